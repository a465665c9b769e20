import type { Json, JsonObject } from '@objectsmith/spec';
import { isObject, memberOf, withMember } from '../text/json.js';

/** A locale's code in its usual spelling. Anything else gives nothing. */
export function codeOf(text: string): string | undefined {
  if (!/^[a-z]{2,3}([-_]|$)/i.test(text)) return undefined;
  try {
    return new Intl.Locale(text.replaceAll('_', '-')).baseName;
  } catch {
    return undefined;
  }
}

/** By its code, where each language of a translation has its texts. */
export function bundlesIn(body: JsonObject): Map<string, string[]> {
  const only = typeof body.locale === 'string' ? codeOf(body.locale) : undefined;
  if (only !== undefined) return new Map([[only, isObject(body.data) ? ['data'] : []]]);
  return new Map(
    Object.entries(body).flatMap(([key, texts]) => {
      const code = isObject(texts) ? codeOf(key) : undefined;
      return code === undefined ? [] : [[code, [key]]];
    }),
  );
}

export function textAt(holder: Json | undefined, [key, ...rest]: readonly string[]): string {
  if (key === undefined) return typeof holder === 'string' ? holder : '';
  return isObject(holder) ? textAt(memberOf(holder, key), rest) : '';
}

/** A copy with a text at a path. An empty text is taken out, with the holders that it leaves empty below the first `kept`. */
export function withText(
  holder: Json | undefined,
  [key = '', ...rest]: readonly string[],
  text: string,
  kept: number,
): JsonObject {
  const members = isObject(holder) ? holder : {};
  if (rest.length === 0) return withMember(members, key, text || undefined);
  const inner = withText(memberOf(members, key), rest, text, kept - 1);
  return withMember(members, key, kept > 0 || Object.keys(inner).length > 0 ? inner : undefined);
}
