import { groupBy, remember } from '@objectsmith/core';
import {
  isJsonObject,
  own,
  TranslationDataSchema,
  TranslationSchema,
  withoutPaths,
  type Json,
  type JsonObject,
  type JsonPath,
} from '@objectsmith/spec';
import { readLocale, type Locale } from './locales.js';

/** The keys of a translation that hold no texts. */
export const OWN_KEYS = [...Object.keys(TranslationSchema.shape), '_legacy'];

/** The texts of one language in a translation. */
export interface Bundle {
  locale: Locale;
  data: JsonObject;
  /** Where they stand in the item. */
  path: JsonPath;
}

/** A translation has texts under each locale's code. One with a `locale` has them at its top, or under `data`. */
export function bundlesOf(body: JsonObject): Bundle[] {
  const members = Object.entries(body).filter(([key]) => !OWN_KEYS.includes(key));
  const only = readLocale(body.locale);
  if (only) {
    return isJsonObject(body.data)
      ? [{ locale: only, data: body.data, path: ['data'] }]
      : [{ locale: only, data: Object.fromEntries(members), path: [] }];
  }
  return members.flatMap(([key, data]) => {
    const locale = readLocale(key);
    return locale && isJsonObject(data) ? { locale, data, path: [key] } : [];
  });
}

const sound = new WeakMap<JsonObject, JsonObject>();

/** Texts without the faulty ones, which would otherwise cover what another translation has in their place. */
export function soundTexts(data: JsonObject): JsonObject {
  return remember(sound, data, () => {
    const { issues = [] } = TranslationDataSchema.safeParse(data).error ?? {};
    return withoutPaths(
      data,
      issues.map(({ path }) => path.map(String)),
    );
  });
}

/** What stands at a path of a document. */
export function valueAt(value: Json | undefined, path: JsonPath): Json | undefined {
  return path.reduce<Json | undefined>((at, key) => {
    if (Array.isArray(at)) return at[Number(key)];
    return isJsonObject(at) ? own(at, String(key)) : undefined;
  }, value);
}

/** The members of the object at a path, if one stands there. */
export function entriesAt(value: Json | undefined, ...path: string[]): [string, Json][] {
  const found = valueAt(value, path);
  return isJsonObject(found) ? Object.entries(found) : [];
}

/** Texts laid over each other, so that the last one counts. What is blank, or no text, is left out. */
export function mergeTexts(layers: readonly JsonObject[]): JsonObject {
  const members = groupBy(
    layers.flatMap((layer) => Object.entries(layer)),
    ([key]) => key,
  );
  return Object.fromEntries(
    [...members].flatMap(([key, entries]): [string, Json][] => {
      const values = entries.map(([, value]) => value);
      const last = values.findLast((value) => isJsonObject(value) || isText(value));
      if (last === undefined) return [];
      return [[key, isJsonObject(last) ? mergeTexts(values.filter(isJsonObject)) : last]];
    }),
  );
}

/** Whether a value says anything. */
export function isText(value: Json | undefined): value is string {
  return typeof value === 'string' && value.trim() !== '';
}
