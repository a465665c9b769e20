import { ApiError } from '@objectsmith/client';
import type { Query } from '@objectsmith/spec';

/** Asks for records in natural order. A list that is too long for that still opens, in the database's order. */
export async function inNaturalOrder<Answer>(
  ask: (collation: Query['collation']) => Promise<Answer>,
): Promise<Answer> {
  try {
    return await ask('natural');
  } catch (error) {
    if (!(error instanceof ApiError) || error.code !== 'INVALID_SORT') throw error;
    return ask(undefined);
  }
}
