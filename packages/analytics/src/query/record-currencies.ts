import { chunks } from '@objectsmith/core';
import type { Figure, Plain } from '@objectsmith/engine';
import type { Json } from '@objectsmith/spec';
import type { Currency } from '../definition/currencies.js';

/**
 * For each field that names a currency: its lowest and its highest code, and an amount without any.
 * Last comes an amount whose master names its currency, and is closed to the caller.
 */
export function currencyFigures(
  { paths, master }: Currency,
  amount: string,
  where: Json | undefined,
): Figure[] {
  const among = (test: Json): Json => ({ $and: [where ?? {}, test] });
  const priced = among({ [amount]: { $null: false } });
  const codes = paths.flatMap((field): Figure[] => [
    { function: 'min', field, where: priced },
    { function: 'max', field, where: priced },
    { function: 'max', field: amount, where: among({ [field]: null }) },
  ]);
  if (master === undefined) return codes;
  const isClosed = { [master]: { $null: false }, [`${master}.id`]: null };
  return [...codes, { function: 'max', field: amount, where: among(isClosed) }];
}

/** What those figures say of a group: its one currency, an empty text where no record names one, or nothing where there may be several. */
export function currencyIn(
  { master, usual = '' }: Currency,
  figures: readonly Plain[],
): string | undefined {
  if (master !== undefined && figures.at(-1) !== null) return undefined;
  const named = new Set<string>();
  for (const [lowest = null, highest, unnamed] of chunks(figures, 3)) {
    if (lowest === null) continue;
    const code = String(lowest).toUpperCase();
    if (lowest !== highest || (unnamed !== null && code !== usual.toUpperCase())) return undefined;
    named.add(code);
  }
  const [only = '', ...others] = named;
  return others.length === 0 ? only : '';
}
