import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Button } from './button.js';

interface Props {
  query: UseInfiniteQueryResult;
  variant?: 'quiet';
  children: ReactNode;
}

/** Reads one more page of a query. After the last, it is not shown. */
export function NextPageButton({ query, ...button }: Props): ReactNode {
  if (!query.hasNextPage) return null;
  return (
    <Button
      busy={query.isFetchingNextPage}
      onClick={() => void query.fetchNextPage()}
      {...button}
    />
  );
}
