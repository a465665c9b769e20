import type { Reference } from '@objectsmith/registry';
import type { Json, JsonObject, JsonPath, Region } from '@objectsmith/spec';
import type { Frame } from '../run/frame.js';
import { NodeFailure } from '../run/signals.js';

/** A remark on a place in a flow, or in a node's config. */
export type Note = [path: JsonPath, code: string, message: string];

/** A variable that a node sets, and where its value comes from, if that may be a record or hold one. */
export interface SetVariable {
  name: string | undefined;
  from?:
    | { recordsOf: string }
    | { template: Json }
    | { memberOf: Json }
    | { outputOf: string; isList?: boolean };
}

/** What a node does to an object's records. To `change` is to update or to delete. */
export interface RecordUse {
  object: string;
  action: 'read' | 'create' | 'change';
  /** For a create: whether it says in which organization. */
  namesOrganization?: boolean;
}

/**
 * One type of node. Its config's schema is in `NODE_CONFIGS`, where authors get their types from.
 * Paths start at the config. Nothing here is optional, so that nothing is forgotten.
 */
export interface NodeKind<Config> {
  /** The keys whose texts are templates. */
  templates: readonly (keyof Config & string)[];
  /** The objects, fields and items that it names, outside its templates. */
  references(config: Config): Iterable<Reference>;
  sets(config: Config, nodeId: string): Iterable<SetVariable>;
  /** The nodes inside it. */
  regions(config: Config): Iterable<{ region: Region; path: JsonPath }>;
  /** The flows that it runs. */
  calls(config: Config): Iterable<{ flowName: string; input: JsonObject }>;
  /** What its author is warned of. */
  cautions(config: Config): Iterable<Note>;
  /** The objects whose records it works on. */
  records(config: Config): Iterable<RecordUse>;
  /** Its work. What it gives goes into its `outputVariable`. */
  run(config: Config, frame: Frame): Json | Promise<Json>;
}

/** For a member that has nothing to state. */
export const none = (): [] => [];

/** The `sets` of a node that gives records of its object. */
export function recordsGiven(config: {
  objectName: string;
  outputVariable?: string | undefined;
}): SetVariable[] {
  return [{ name: config.outputVariable, from: { recordsOf: config.objectName } }];
}

/** The `run` of a kind whose work a `NodeSupplier` does. It is reached only where the runtime lacks that feature. */
export function supplied(): never {
  throw new NodeFailure('This runtime cannot run nodes of this type.');
}
