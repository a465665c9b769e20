import { ApiError } from '@objectsmith/client';
import type { Query } from '@objectsmith/spec';

/** Asks for records in natural order. A list that the server cannot sort so, as one that is too long, is asked for again without. */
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
