import { ObjectsmithError } from '@objectsmith/core';
import { fieldTraits, isVirtual, type RouteAnswer } from '@objectsmith/spec';
import { summarizePermissions } from '../access/summarize-permissions.js';
import type { Hop } from '../model/schema.js';
import type { ReadContext } from '../record-context.js';
import { SeenTerms } from './seen-terms.js';

export type ComputedResults = RouteAnswer<'getMyPermissions'>['computed'];

/** What a query makes of each formula and roll-up that is not hidden from a caller. */
export function computedResults(context: ReadContext): ComputedResults {
  const { objects, fields } = summarizePermissions(context.policies);
  const results: ComputedResults = {};
  for (const name of Object.keys(objects)) {
    const model = context.schema.known(name);
    for (const field of model.allFields.values()) {
      const key = `${name}.${field.name}`;
      if (!isVirtual(field) || fields[key]?.readable === false) continue;
      results[key] = resultOf({ model, field }, context);
    }
  }
  return results;
}

/** The lowest of some options or lookups is only their text. */
function resultOf(hop: Hop, { policies, now }: ReadContext): ComputedResults[string] {
  try {
    const { type, scale } = new SeenTerms(policies, now).of([hop], 'INVALID_SORT').rules;
    const { kind } = fieldTraits({ type });
    return { type: kind === 'option' || kind === 'reference' ? 'text' : type, scale };
  } catch (error) {
    if (!(error instanceof ObjectsmithError)) throw error;
    return { refusal: error.message };
  }
}
