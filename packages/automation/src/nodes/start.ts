import { inFilter, toField, toFields, toObject, type Reference } from '@objectsmith/registry';
import type { NodeConfigs } from '@objectsmith/spec';
import { expandLookups } from './expand-lookups.js';
import { none, type NodeKind } from './node-kind.js';

type Config = NodeConfigs['start'];

/** Where a flow begins. Its config is the trigger, and its only work is to load the records that it expands. */
export const start: NodeKind<Config> = {
  templates: [],
  references: referencesOf,
  sets: none,
  regions: none,
  calls: none,
  cautions: none,
  records: none,
  async run(config, frame) {
    const object = objectOf(config);
    if (object !== undefined) await expandLookups(frame, object, config.expand ?? []);
    return null;
  },
};

/** The object whose records start a flow, as its start node names it. */
export function objectOf({ timeRelative, objectName }: Config): string | undefined {
  return timeRelative?.object ?? objectName;
}

function* referencesOf(config: Config): Generator<Reference> {
  const { objectName, timeRelative, expand } = config;
  const object = objectOf(config);
  if (object === undefined) return;
  if (objectName !== undefined) yield toObject(objectName, ['objectName']);
  yield* toFields(object, expand, ['expand']);
  if (!timeRelative) return;
  yield toObject(object, ['timeRelative', 'object']);
  yield toField(object, timeRelative.dateField, ['timeRelative', 'dateField']);
  yield* inFilter(object, timeRelative.filter, ['timeRelative', 'filter']);
}
