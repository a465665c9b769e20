import { DAY_MS } from '@objectsmith/core';
import { toObject, type Reference } from '@objectsmith/registry';
import { isJsonObject, LIMITS, own, toJson, type NodeConfigs } from '@objectsmith/spec';
import { NodeFailure, RunCancelled } from '../run/signals.js';
import { fillScreen, typeOf } from '../screens/fill-screen.js';
import { none, type NodeKind, type Note } from './node-kind.js';
import { recordReferences } from './record-references.js';

type Config = NodeConfigs['screen'];

/** Pauses for the run's own user. What they enter becomes variables. */
export const screen: NodeKind<Config> = {
  templates: ['title', 'description', 'fields', 'recordId', 'defaults'],
  references: referencesOf,
  sets: (config) => inputsOf(config).map((name) => ({ name })),
  regions: none,
  calls: none,
  cautions: cautionsOf,
  records: none,
  async run(config, frame) {
    const { values, nodeId } = frame;
    const { fields = [], objectName, waitForInput } = config;
    if (!(waitForInput ?? (fields.length > 0 || objectName !== undefined))) return null;
    const inputs = await frame.wait(
      ({ run: { userId, trigger }, waitId: id, snapshot: { revision } }) => {
        if (userId === null) {
          throw new NodeFailure('No user started this run, so nobody would see its screen.');
        }
        const conditions = Object.fromEntries(
          fields.flatMap(({ name, visibleWhen }) =>
            visibleWhen ? [[name, values.capture(visibleWhen)]] : [],
          ),
        );
        return {
          userId,
          detail: toJson({
            screen: { id, nodeId, mayCancel: trigger === 'manual', ...fillScreen(config, values) },
            conditions,
            revision,
          }),
          dueAt: new Date(Date.now() + LIMITS.screenDays * DAY_MS),
        };
      },
    );
    if (!isJsonObject(inputs)) {
      throw new RunCancelled(`Nobody answered its screen within ${LIMITS.screenDays} days.`);
    }
    for (const name of inputsOf(config)) {
      const value = own(inputs, name);
      values.set(name, value === undefined ? values.initial(name) : value);
    }
    return inputs;
  },
};

function inputsOf({ objectName, idVariable, fields = [] }: Config): string[] {
  return objectName === undefined ? fields.map(({ name }) => name) : [idVariable ?? []].flat();
}

function* referencesOf({ objectName, defaults, fields = [] }: Config): Generator<Reference> {
  if (objectName !== undefined) {
    for (const each of recordReferences({ objectName, fields: defaults })) {
      yield {
        ...each,
        path: each.path[0] === 'fields' ? each.path.with(0, 'defaults') : each.path,
      };
    }
  }
  for (const [at, { reference }] of fields.entries()) {
    if (reference !== undefined) yield toObject(reference, ['fields', at, 'reference']);
  }
}

function* cautionsOf({ objectName, fields = [] }: Config): Generator<Note> {
  if (objectName !== undefined && fields.length > 0) {
    yield [['fields'], 'not_used', 'The form of "objectName" takes the place of the "fields".'];
  }
  for (const [at, field] of fields.entries()) {
    if (typeOf(field) !== undefined) continue;
    const message = `A screen has no fields of the type "${field.type ?? ''}", so this one takes text.`;
    yield [['fields', at, 'type'], 'unknown_type', message];
  }
}
