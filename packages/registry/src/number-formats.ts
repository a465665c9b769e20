import { NumberFormat, remember } from '@objectsmith/core';
import { issueAt, type Issue, type ItemKey } from '@objectsmith/spec';
import { UNKNOWN_TOKEN } from './check/check-tokens.js';
import type { ResolvedField } from './resolved-object.js';

const formats = new WeakMap<ResolvedField, NumberFormat>();

/** The format of a field that a counter fills. */
export function numberFormatOf(field: ResolvedField): NumberFormat {
  return remember(formats, field, () => new NumberFormat(field.autonumberFormat));
}

/** What stands in braces in an autonumber's format, and is no token. */
export function numberFormatIssues(item: ItemKey, field: ResolvedField): Issue[] {
  if (field.autonumberFormat === undefined) return [];
  return numberFormatOf(field).unknown.map((text) =>
    issueAt(
      item,
      ['fields', field.name, 'autonumberFormat'],
      UNKNOWN_TOKEN,
      `"${text}" is not a token of a number's format. Use one counter such as {000}, and any of {YYYY}, {YY}, {MM} and {DD}.`,
    ),
  );
}
