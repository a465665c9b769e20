import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { hasCode } from '../server/refusals.js';
import { Empty } from '../ui/empty.js';
import { Loaded } from '../ui/loaded.js';
import { NextPageButton } from '../ui/next-page-button.js';
import { t } from '../words/t.js';

/** The options of a query that reads the history a page at a time. */
export const BY_CURSOR = {
  initialPageParam: undefined as string | undefined,
  getNextPageParam: ({ nextCursor }: { nextCursor: string | null }) => nextCursor,
};

interface Props<Data> {
  query: UseInfiniteQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

/** What has been read of the history so far, and the way to older pages. */
export function HistoryPages<Data>({ query, children }: Props<Data>): ReactNode {
  if (hasCode(query.error, 'NOT_IN_HISTORY')) {
    return (
      <Empty icon={History} title={t('This server keeps no history')}>
        {t(
          'Changes to records are not listed and cannot be undone, and there is no trash. Whoever runs the server can turn the history on.',
        )}
      </Empty>
    );
  }
  return (
    <>
      <Loaded query={query}>{children}</Loaded>
      <NextPageButton query={query}>{t('Show older')}</NextPageButton>
    </>
  );
}
