import { LIMITS, type Page, type Query } from '@objectsmith/spec';

/** Without a limit it gives every match or refuses, so that a hook never sums up a part. */
export async function wholePage(
  find: (query: Query) => Promise<Page>,
  object: string,
  query: Query,
  refusal: (message: string) => Error,
): Promise<Page> {
  const page = await find({ ...query, limit: query.limit ?? LIMITS.records });
  if (!page.hasMore || query.limit !== undefined) return page;
  throw refusal(
    `More than ${LIMITS.records} records of "${object}" match. Give a "limit", or ask for "aggregations".`,
  );
}
