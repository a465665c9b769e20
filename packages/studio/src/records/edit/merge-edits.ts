import type { Json, JsonObject } from '@objectsmith/spec';
import { applyPatch, structuredPatch } from 'diff';
import { plainValueOf, type Field } from '../../fields/model.js';
import { asText } from '../../text/json.js';

/** A field that someone else has changed since the user began. */
export interface TheirChange {
  field: Field;
  was: Json;
  theirs: Json;
  /** Present where the user has edited it too, and to another value. */
  mine?: Json;
}

/** What differs between the record that an edit began from, and the one that is stored now. */
export function theirChanges(
  fields: readonly Field[],
  { base, edits }: { base: JsonObject; edits: JsonObject },
  current: JsonObject,
): TheirChange[] {
  return fields.flatMap((field) => {
    const [was = '', theirs = '', mine = ''] = [base, current, edits].map((record) =>
      asText(plainValueOf(record, field)),
    );
    if (was === theirs) return [];
    const isContested = Object.hasOwn(edits, field.name) && mine !== was && mine !== theirs;
    const [before = null, now = null, edit = null] = [base, current, edits].map(
      (record) => record[field.name],
    );
    return [{ field, was: before, theirs: now, ...(isContested && { mine: edit }) }];
  });
}

/** A text with both sides' changes. Where those overlap, it has both versions, so that nothing is lost. */
export function combine(was: string, theirs: string, mine: string): string {
  if (theirs.startsWith(was) && mine.startsWith(was)) {
    const added = mine.slice(was.length);
    return theirs + (/^\s/.test(added) ? '' : '\n') + added;
  }
  const patch = structuredPatch('', '', `${was}\n`, `${mine}\n`, '', '', {
    context: 1,
    maxEditLength: 2000,
  });
  const merged = patch && applyPatch(`${theirs}\n`, patch);
  return merged ? merged.slice(0, -1) : `${theirs}\n\n${mine}`;
}
