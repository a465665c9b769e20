import { merge } from '@objectsmith/registry';
import { own, sameJson, type Json, type JsonObject } from '@objectsmith/spec';

/** Each member of these stands for itself. */
const LISTS = ['validations', 'indexes'];

/** Today's body, with what it lost when `whole` became `rest`. Nothing, if a later edit collides with that. */
export function withLostParts(
  now: JsonObject | undefined,
  whole: JsonObject,
  rest: JsonObject | undefined,
): JsonObject | undefined {
  const { value, conflicts } = merge(rest, now, whole);
  if (!value || conflicts.some((path) => !LISTS.includes(path))) return undefined;
  const joined = conflicts.map((key): [string, Json[]] => {
    const known = [...listIn(rest, key), ...listIn(now, key)];
    const lost = listIn(whole, key).filter((each) => !known.some((it) => sameJson(it, each)));
    return [key, [...listIn(now, key), ...lost]];
  });
  return { ...value, ...Object.fromEntries(joined) };
}

function listIn(body: JsonObject | undefined, key: string): Json[] {
  const list = own(body, key);
  return Array.isArray(list) ? list : [];
}
