import { isJsonObject, type Json, type JsonObject, type JsonPath } from '@objectsmith/spec';
import { toOption } from '../references/option-mentions.js';
import type { Reference } from '../references/reference.js';

/** The options that a translation has texts for. Its `objects` stand at its top, or under `data` or a locale. */
export function* translatedOptions(body: JsonObject): Generator<Reference> {
  const holders = [[[], body], ...entriesOf(body).map(([key, data]) => [[key], data])] as [
    JsonPath,
    Json,
  ][];
  for (const [start, holder] of holders) {
    for (const [object, texts] of entriesOf(holder, 'objects')) {
      for (const [field, words] of entriesOf(texts, 'fields')) {
        for (const [option] of entriesOf(words, 'options')) {
          const path = [...start, 'objects', object, 'fields', field, 'options', option];
          yield toOption(object, field, option, { path, inKey: true });
        }
      }
    }
  }
}

function entriesOf(value: Json | undefined, key?: string): [string, Json][] {
  if (!isJsonObject(value)) return [];
  return key === undefined ? Object.entries(value) : entriesOf(value[key]);
}
