import { createContext, use } from 'react';
import type { Model } from '../fields/model.js';
import { t } from '../words/t.js';

/** For each name that the server's messages put in quotes, what a screen calls it. */
export type Vocabulary = ReadonlyMap<string, string>;

export const VocabularyContext = createContext<Vocabulary>(new Map());

/** The labels of some objects, and of the fields and options of one. Its own come last, and so count. */
export function vocabularyOf(models: readonly Model[], own: Model): Vocabulary {
  const fieldsOf = ({ byName }: Model): [string, string][] =>
    [...byName.values()].map(({ name, label }) => [name, label]);
  return new Map([
    ...models.flatMap(fieldsOf),
    ...models.map(({ name, label }): [string, string] => [name, label]),
    ...own.fields.flatMap(({ options = [] }) =>
      options.map(({ value, label = value }): [string, string] => [
        value,
        t('“{name}”', { name: label }),
      ]),
    ),
    ...fieldsOf(own),
  ]);
}

/** A message of the server's without what only a program needs. */
export function plainWords(message: string, vocabulary: Vocabulary): string {
  return message
    .replace(/^At index \d+: /, '')
    .replace(/ without "allow\w+"/, '')
    .replace(/(?<=Set "\w+") to \w+ or \w+/, '')
    .replace(/"([^"\s]+)"/g, (quoted, name: string) => vocabulary.get(name) ?? quoted);
}

/** Puts the server's messages into the words of the screen. */
export function usePlainWords(): (message: string) => string {
  const vocabulary = use(VocabularyContext);
  return (message) => plainWords(message, vocabulary);
}
