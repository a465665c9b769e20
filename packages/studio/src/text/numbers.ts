import { formatBytes } from '@objectsmith/spec';
import { LOCALE } from '../words/language.js';
import { plural, t } from '../words/t.js';
import { Notation } from './notation.js';
import { keepsDigits } from './read-json.js';

/** How the reader types numbers. */
export const NOTATION = new Notation(LOCALE);

export function formatNumber(value: number): string {
  return value.toLocaleString(LOCALE);
}

/** A file's size: "1.5 MB". */
export function formatSize(bytes: number): string {
  return bytes < 1024
    ? plural(bytes, '{count} byte', '{count} bytes')
    : formatBytes(bytes).replace('.', NOTATION.decimal);
}

/** The number that the reader has typed. It throws rather than guess. */
export function readNumber(text: string): number {
  const plain = NOTATION.read(text);
  if (plain === undefined) {
    throw new Error(t('Type a number, such as {example}.', { example: 1234.5 }));
  }
  if (!keepsDigits(plain)) throw new Error(t('This has more digits than a number holds.'));
  return Number(plain);
}
