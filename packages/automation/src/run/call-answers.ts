import { isJsonObject } from '@objectsmith/spec';
import type { TranscriptEntry } from '../tables.js';

/** An id of this length, such as a UUID, means one record wherever it stands. A shorter one may be anything's. */
export const DISTINCT_ID_LENGTH = 16;

/** Whether an entry holds what another system or a function has answered, which has no known shape. */
export function isAnswer(entry: TranscriptEntry): boolean {
  if (!('result' in entry) || entry.object !== undefined || entry.role !== undefined) return false;
  return entry.read !== undefined || (isJsonObject(entry.result) && 'body' in entry.result);
}

/** Whether an entry is such an answer, and names one of some records. A short id counts only beside its object's name. */
export function answersWith(
  entry: TranscriptEntry,
  object: string | undefined,
  ids: readonly string[],
): boolean {
  if (!('result' in entry) || !isAnswer(entry)) return false;
  const text = JSON.stringify(entry.result);
  const has = (word: string | undefined): boolean =>
    word !== undefined && text.includes(JSON.stringify(word));
  return ids.some((id) =>
    id.length < DISTINCT_ID_LENGTH
      ? has(id) && has(object)
      : hasWhole(text, JSON.stringify(id).slice(1, -1)),
  );
}

/** An id that goes on is another. What stands before it says nothing, since that may end an escape such as `%2F`. */
function hasWhole(text: string, id: string): boolean {
  const [, ...sequels] = text.split(id);
  return sequels.some((sequel) => !/^[\p{L}\p{N}]/u.test(sequel));
}
