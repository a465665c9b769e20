import type { Client } from '@objectsmith/client';
import { listCommits } from './list-commits.js';

/** How many of an id's last characters `log` shows. Ids begin with the time, so their ends differ most. */
export const SHORT_ID = 8;

/** A commit's full id, from that or from the end of it. */
export async function findCommit(
  client: Client,
  packageId: string,
  given: string,
): Promise<string> {
  const commits = await listCommits(client, packageId);
  const matches = given.length < SHORT_ID ? [] : commits.filter(({ id }) => id.endsWith(given));
  return matches.length === 1 ? (matches[0]?.id ?? given) : given;
}
