import { quoted } from '@objectsmith/cells';
import { ObjectsmithError } from '@objectsmith/core';
import { LIMITS, type ImportOptions } from '@objectsmith/spec';

/** The refusal of a whole file. `option` is the one that would settle the matter. */
export function unreadable(
  message: string,
  details?: { option?: keyof ImportOptions; column?: string; line?: number; headers?: string[] },
  cause?: unknown,
): ObjectsmithError {
  return new ObjectsmithError('INVALID_REQUEST', message, details, { cause });
}

/** The refusal of a column whose amounts are not all in its `first` currency. */
export function twoCurrencies(
  column: string,
  [first, second]: [string, string],
  place: string,
): ObjectsmithError {
  return unreadable(
    `The column ${quoted(column)} holds amounts in ${first} and, in ${place}, in ${second}. Convert them to one currency.`,
    { column },
  );
}

/** The refusal of a row that has no end in sight. */
export function rowTooLarge(place: string): ObjectsmithError {
  return new ObjectsmithError(
    'PAYLOAD_TOO_LARGE',
    `${place} is longer than ${LIMITS.bodyBytes / 1024 / 1024} MB. Look for a quote that is not closed.`,
  );
}
