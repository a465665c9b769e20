import { ObjectsmithError } from '@objectsmith/core';
import type { Mark } from '../log/find-changes.js';

export const DEFAULT_PAGE = 100;

/** Names an entry without its `seq`, which would tell how much other tenants write. */
export function cursorOf({ changeId, place }: Mark): string {
  return `${changeId}.${place}`;
}

export function unknownCursor(): ObjectsmithError {
  return new ObjectsmithError(
    'INVALID_REQUEST',
    'The cursor is not one of this list. Start at its first page.',
  );
}

/** About how many bytes a value takes in an answer. */
export function sizeOf(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value));
}
