import { parseTimestamp } from '@objectsmith/core';
import { expected, type ValueKind } from '../value-kind.js';

function temporal(example: string, read: (text: string) => string | undefined): ValueKind {
  return {
    column: 'key',
    parse(input) {
      if (input === '') return null;
      return (typeof input === 'string' ? read(input) : undefined) ?? expected(example);
    },
    check: () => undefined,
    fromText: (text) => text,
    matchesParts: false,
    takesNullAsWord: false,
  };
}

/** Of a timestamp it takes the day that was written, whatever its offset. */
export const DAY = temporal(
  'a date such as 2024-03-10',
  (text) => parseTimestamp(text) && text.slice(0, 'yyyy-mm-dd'.length),
);

export const MOMENT = temporal('a timestamp such as 2024-03-10T13:45:00Z', (text) =>
  parseTimestamp(text)?.toISOString(),
);

export const TIME = temporal('a time such as 13:45:00', (text) => {
  const [, minutes, seconds = ':00'] =
    /^((?:[01]\d|2[0-3]):[0-5]\d)(:[0-5]\d)?(?:\.0{1,3})?$/.exec(text) ?? [];
  return minutes && minutes + seconds;
});
