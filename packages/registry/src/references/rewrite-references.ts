import { groupBy } from '@objectsmith/core';
import { isJsonObject, type Json, type JsonObject } from '@objectsmith/spec';
import { itemRow, type ItemRow } from '../item-row.js';
import type { Reference } from './reference.js';

interface Edit extends Reference {
  newName: string;
}

/** An item in which each of its references has the name that `rename` gives, if that gives one. */
export function rewriteReferences(
  row: ItemRow,
  references: readonly Reference[],
  rename: (reference: Reference) => string | undefined,
): ItemRow {
  const edits = references.flatMap((reference) => {
    const newName = reference.isShared ? undefined : rename(reference);
    return newName === undefined ? [] : [{ ...reference, newName }];
  });
  if (edits.length === 0) return row;
  const body = rewrite(row.body, edits, 0) as JsonObject;
  for (const { implied, path, newName } of edits) if (implied) body[path.join()] = newName;
  const name = typeof body.name === 'string' ? body.name : row.name;
  return itemRow({ type: row.type, name }, row.packageId, body);
}

function rewrite(value: Json, edits: Edit[], depth: number): Json {
  if (typeof value === 'string') return splice(value, edits);
  const byStep = groupBy(edits, (edit) => String(edit.path[depth]));
  const endsInKey = (edit: Edit): boolean => edit.inKey === true && edit.path.length === depth + 1;
  const member = (step: string, child: Json): Json => {
    const inside = byStep.get(step)?.filter((edit) => !endsInKey(edit)) ?? [];
    return inside.length > 0 ? rewrite(child, inside, depth + 1) : child;
  };
  if (Array.isArray(value)) {
    const members = value.map((child, index) => member(String(index), child));
    return edits.some(({ isListed, path }) => isListed && path.length === depth + 1)
      ? [...new Set(members)]
      : members;
  }
  if (!isJsonObject(value)) return value;
  // Words about what has had a name before give way to those about what gets it now.
  const taken = new Set(
    edits.flatMap((edit) =>
      endsInKey(edit) && edit.isLoose && edit.option === undefined ? edit.newName : [],
    ),
  );
  const members = new Map<string, Json>();
  for (const [key, child] of Object.entries(value)) {
    const name = splice(key, byStep.get(key)?.filter(endsInKey) ?? []);
    if (name === key && taken.has(key)) continue;
    members.set(name, merged(members.get(name), member(key, child), name === key));
  }
  return Object.fromEntries(members);
}

/** Where options become one, their lists are joined. Of other values, that of the one which stays does. */
function merged(first: Json | undefined, second: Json, stays: boolean): Json {
  if (Array.isArray(first) && Array.isArray(second)) return [...new Set([...first, ...second])];
  return first === undefined || stays ? second : first;
}

/** Replaces from the right, so that the places to the left stay where they are. */
function splice(text: string, edits: Edit[]): string {
  const places = new Map(edits.map((edit) => [edit.at ?? 0, edit]));
  return [...places]
    .sort(([a], [b]) => b - a)
    .reduce((result, [at, edit]) => {
      const { option, field, target, newName } = edit;
      const isQuoted = option !== undefined && edit.at !== undefined;
      const name = isQuoted ? newName.replace(/["'\\]/g, '\\$&') : newName;
      return (
        result.slice(0, at) + name + result.slice(at + (option ?? field ?? target.name).length)
      );
    }, text);
}
