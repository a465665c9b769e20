import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { isSettled } from '../server/refusals.js';
import { t } from '../words/t.js';
import { Button } from './button.js';
import { Failure } from './failure.js';
import { Loading } from './loading.js';

interface Props<Data> {
  query: Pick<UseQueryResult<Data>, 'data' | 'error' | 'isFetching'> & {
    refetch: () => Promise<unknown>;
  };
  children: (data: Data) => ReactNode;
}

/** The loading and error states of a query. When a refresh fails, what was read before stays below the error. */
export function Loaded<Data>({ query, children }: Props<Data>): ReactNode {
  const { data, error, isFetching, refetch } = query;
  const retry = (
    <Button busy={isFetching} onClick={() => void refetch()}>
      {t('Try again')}
    </Button>
  );
  return (
    <>
      <Failure error={error} action={!isSettled(error) && retry} />
      {data === undefined ? !error && <Loading /> : children(data)}
    </>
  );
}
