import { toField, toObject, type Reference } from '@objectsmith/registry';
import type { Json, JsonObject, JsonPath } from '@objectsmith/spec';
import { entriesAt } from './bundles.js';

const LOOSE = { inKey: true, isLoose: true };

/** The objects, fields and options that the texts of a language are about. They stand at `start` in their item. */
export function* mentionsIn(data: JsonObject, start: JsonPath = []): Generator<Reference> {
  for (const [object, texts] of entriesAt(data, 'objects')) {
    const path = [...start, 'objects', object];
    yield toObject(object, path, LOOSE);
    yield* fieldsIn(object, texts, path);
    for (const [view, ofView] of entriesAt(texts, '_views')) {
      yield* fieldsIn(object, ofView, [...path, '_views', view]);
    }
  }
}

function* fieldsIn(object: string, holder: Json, start: JsonPath): Generator<Reference> {
  for (const [field, texts] of entriesAt(holder, 'fields')) {
    const path = [...start, 'fields', field];
    yield toField(object, field, path, LOOSE);
    for (const [option] of entriesAt(texts, 'options')) {
      yield toField(object, field, [...path, 'options', option], { ...LOOSE, option });
    }
  }
}
