import { ANSWER_BYTES, bytesOf, SHARE } from './bounded.js';

/** The rest of an answer is for its cursor and notes. */
const ROOM = ANSWER_BYTES * 0.9;

/** How many of some members one answer holds, if the largest of them are cut. */
export function countThatFits(members: readonly unknown[]): number {
  let left = ROOM;
  const end = members.findIndex(
    (member) => (left -= Math.min(bytesOf(member), ANSWER_BYTES * SHARE) + 1) < 0,
  );
  return end < 0 ? members.length : end;
}

/** A page that fits an answer. One that is too large is read again with fewer, so that its cursor skips nothing. */
export async function fitPage<Key extends string, Page extends Record<Key, unknown[]>>(
  key: Key,
  top: number,
  read: (top: number) => Promise<Page>,
): Promise<Page & { note?: string }> {
  const page = await read(top);
  const count = countThatFits(page[key]);
  if (count === page[key].length) return page;
  const note = `Only ${count} ${key} fit in one answer. For the next ones, repeat the call with nextCursor as cursor.`;
  return { note, ...(await read(count)) };
}
