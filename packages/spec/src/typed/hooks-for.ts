import type { FunctionUser } from '../schemas/app-function.js';
import type { ConfigHook, HookEvent } from '../schemas/hook.js';
import type { ObjectMap } from './object-types.js';
import type { HookValues, TypedRecords } from './typed-records.js';

/** Any value can be null, since a before-hook runs before `required` is checked. */
type Input<Values> = {
  [Field in Exclude<keyof Values, 'id' | 'organization_id'>]?: Values[Field] | null;
};

/** What a config hook sees of a write to one object. With several events, test `event` to tell them apart. */
export type HookContextOf<
  Objects extends ObjectMap<Objects>,
  Name extends keyof Objects,
  Event extends HookEvent = HookEvent,
> = Event extends unknown
  ? {
      event: Event;
      /** The values being written; for a delete, the id. Changes count in a before-hook. */
      input: Event extends `${string}Delete` ? { id: string } : Input<HookValues<Objects[Name]>>;
      /** The record before the write. */
      previous: Event extends `${string}Insert` ? null : Objects[Name]['record'];
      /** The record as it was stored. */
      record: Event extends 'afterInsert' | 'afterUpdate' ? Objects[Name]['record'] : null;
      /** Null where no user writes: in a seed, a public form or a system flow. */
      user: FunctionUser | null;
      records: TypedRecords<Objects>;
    }
  : never;

/** Describes a config hook on one of an app's objects. */
export type HookDefiner<Objects extends ObjectMap<Objects>> = <
  Name extends keyof Objects & string,
  Event extends HookEvent,
>(
  hook: Pick<ConfigHook, 'name' | 'priority'> & {
    object: Name;
    events: readonly Event[];
    handler: (context: NoInfer<HookContextOf<Objects, Name, Event>>) => unknown;
  },
) => ConfigHook;

/** Give it the `Objects` that `objectsmith types` writes. The function that it returns checks each hook against them. */
export function hooksFor<Objects extends ObjectMap<Objects>>(): HookDefiner<Objects> {
  return (hook) => hook as unknown as ConfigHook;
}
