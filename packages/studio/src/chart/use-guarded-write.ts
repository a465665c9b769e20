import { useQueryClient, type UseMutationResult } from '@tanstack/react-query';
import { hasCode } from '../server/refusals.js';
import { useAction } from '../server/use-action.js';
import { t } from '../words/t.js';

const OVERTAKEN = t('Someone else has just changed this. Check it, and save again.');

/**
 * A write that rests on what is on screen. If someone else got there first, nothing is written, and the screen is
 * read again so that the user decides on what is true now. `whenTaken` is what to say if the record exists already.
 */
export function useGuardedWrite(
  write: () => Promise<unknown>,
  done: () => void,
  { whenTaken = OVERTAKEN } = {},
): UseMutationResult<unknown, Error, void> {
  const queries = useQueryClient();
  return useAction(async () => {
    try {
      return await write();
    } catch (error) {
      const cause = error as Error;
      const isTaken = hasCode(cause, 'UNIQUE_VIOLATION');
      const isStale = hasCode(cause, 'CONCURRENT_UPDATE') || hasCode(cause, 'RECORD_NOT_FOUND');
      if (!isTaken && !isStale) throw error;
      await queries.invalidateQueries();
      throw new Error(isTaken ? whenTaken : OVERTAKEN, { cause: error });
    }
  }, done);
}
