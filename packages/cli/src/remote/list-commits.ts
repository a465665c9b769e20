import type { Client } from '@objectsmith/client';
import { LIMITS, type RouteAnswer } from '@objectsmith/spec';

type Commits = RouteAnswer<'listCommits'>['commits'];

/** A package's commits, newest first, page after page up to a count. */
export async function listCommits(client: Client, id: string, count = Infinity): Promise<Commits> {
  const commits: Commits = [];
  let cursor: string | undefined;
  do {
    const limit = Math.min(count - commits.length, LIMITS.records);
    const page = await client.api.listCommits({ id, query: { limit, cursor } });
    commits.push(...page.commits);
    cursor = page.nextCursor;
  } while (cursor !== undefined && commits.length < count);
  return commits;
}
