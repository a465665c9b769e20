import { useQuery } from '@tanstack/react-query';
import { Table2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { addressOf } from '../addresses.js';
import { client } from '../server/client.js';
import { recordCount } from '../text/counts.js';
import { t } from '../words/t.js';

/** A link to an object's records, with how many the user can read. */
export function ObjectTile({ label, object }: { label: string; object: string }): ReactNode {
  const { data, isError } = useQuery({
    queryKey: ['count', object],
    queryFn: () => client.records(object).list({ fields: ['id'], limit: 1 }),
  });
  return (
    <Link className="tile card" to={addressOf.records(object)}>
      <Table2 />
      <span className="clip">
        <strong>{label}</strong>
        <small>
          {data ? recordCount(data.total ?? 0) : isError ? t('Not counted') : t('Counting…')}
        </small>
      </span>
    </Link>
  );
}
