import type { Json } from '@objectsmith/spec';
import { isRefusal } from './objectsmith-error.js';
import { parseFilter } from './parse-filter.js';

/** Why a filter cannot be read, if it cannot. */
export function filterFault(filter: Json | undefined): string | undefined {
  try {
    parseFilter(filter ?? {});
    return undefined;
  } catch (error) {
    if (isRefusal(error)) return error.message;
    throw error;
  }
}
