import { createContext } from 'react';
import type { Model } from '../fields/model.js';
import { offeredFields } from '../fields/paths.js';
import { t } from '../words/t.js';

/** A name that an expression may use. */
export interface Word {
  name: string;
  label: string;
  /** It is offered only once its lookup and the dot are typed. */
  isPath?: boolean;
}

/** The names that the expressions of an editor may use. */
export const WordsContext = createContext<readonly Word[]>([]);

const SHOWN = 8;

export const USER_WORDS: Word[] = [
  { name: 'current_user.id', label: t('The user') },
  { name: 'current_user.email', label: t('The user’s email') },
  { name: 'today()', label: t('Today') },
  { name: 'now()', label: t('Now') },
];

/** An object's fields, each behind a prefix such as `record.`. */
export function fieldWords(
  model: Model | undefined,
  prefix = '',
  remark = (label: string): string => label,
): Word[] {
  return [...(model?.byName.values() ?? [])].map(({ name, label }) => ({
    name: prefix + name,
    label: remark(label),
  }));
}

/** The fields that are one lookup away. */
export function pathWords(model: Model | undefined): Word[] {
  return (model ? offeredFields(model) : []).flatMap(({ name, label, behind }) =>
    behind ? [{ name, label, isPath: true }] : [],
  );
}

/** The words that could finish the one before the caret, and where that begins. Inside quotes there are none. */
export function completionsAt(
  before: string,
  words: readonly Word[],
  isTemplate: boolean,
): { start: number; matches: Word[] } {
  const code = isTemplate ? (/\{[^{}]*$/.exec(before)?.[0] ?? '') : before;
  const isQuoted = /["']/.test(code.replace(/"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/g, ''));
  const typed = (/[\w.]*$/.exec(code)?.[0] ?? '').toLowerCase();
  const isOpen = !isQuoted && (typed !== '' || code === '{');
  const fits = ({ name, label, isPath }: Word): boolean =>
    name !== typed &&
    (!isPath || typed.includes('.')) &&
    [name, name.replace(/^.*\./, ''), label].some((each) => each.toLowerCase().startsWith(typed));
  const isWhole = words.some(({ name }) => name === typed);
  return {
    start: before.length - typed.length,
    matches: isOpen && !isWhole ? words.filter(fits).slice(0, SHOWN) : [],
  };
}
