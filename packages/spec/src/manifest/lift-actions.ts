import { isJsonObject, type Json, type JsonObject } from '../json.js';
import { invokedName } from '../schemas/action.js';

/** A flat manifest in which each action stands once, in `actions`. Protocol 17's compiler repeats them under their objects. */
export function liftActions(manifest: JsonObject): JsonObject {
  const { objects, actions: listed = [] } = manifest;
  if (!Array.isArray(objects) || !Array.isArray(listed)) return manifest;
  const known = new Set(listed.map(identityOf));
  const lifted: Json[] = [];
  const bare = objects.map((object) => {
    if (!isJsonObject(object) || !Array.isArray(object.actions)) return object;
    const { actions, ...rest } = object;
    for (const action of actions) {
      const own = isJsonObject(action) ? { objectName: object.name ?? null, ...action } : action;
      if (!known.has(identityOf(own))) lifted.push(own);
    }
    return rest;
  });
  return { ...manifest, objects: bare, actions: [...listed, ...lifted] };
}

function identityOf(action: Json): string {
  const { objectName, name } = isJsonObject(action) ? action : ({} as JsonObject);
  return JSON.stringify([objectName, typeof name === 'string' ? invokedName(name) : name]);
}
