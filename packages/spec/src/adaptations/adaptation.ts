import { isJsonObject, type Json, type JsonObject } from '../json.js';

/** One step from protocol 17 to this one. It leaves an item that needs nothing as it is. */
export interface Adaptation {
  id: string;
  /** For a step that loses something: what its author should know. */
  warning?: string;
  /** Changes a copy of the item in place. */
  apply(type: string, item: JsonObject): void;
}

/** The objects among the members of a list or a map. */
export function objectsIn(value: Json | undefined): JsonObject[] {
  return typeof value === 'object' && value !== null
    ? Object.values(value).filter(isJsonObject)
    : [];
}

/** The fields that an item declares. */
export function fieldsIn(type: string, item: JsonObject): JsonObject[] {
  return type === 'object' || type === 'object_extension' ? objectsIn(item.fields) : [];
}

/** Whether a declared field points at a user, in either spelling. */
export function holdsUser({ type, reference }: JsonObject): boolean {
  return type === 'user' || reference === 'sys_user';
}

/** Whether a declared field holds a timestamp. */
export function holdsMoment({ type }: JsonObject): boolean {
  return type === 'datetime';
}

export function dropKeys(target: JsonObject, keys: readonly string[]): void {
  for (const key of keys) Reflect.deleteProperty(target, key);
}
