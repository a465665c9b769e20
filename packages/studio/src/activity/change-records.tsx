import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { addressOf } from '../addresses.js';
import { ChangedRecord } from '../changes/changed-record.js';
import { RECORD_ACTIONS } from '../changes/record-actions.js';
import { api } from '../server/client.js';
import { useWorkspace } from '../session/workspace.js';
import { Badge } from '../ui/badge.js';
import { Loaded } from '../ui/loaded.js';
import { t } from '../words/t.js';

/** Each title is a request of its own. */
const NAMED = 20;

/** The first of the records that a change wrote, of `total` in all. */
export function ChangeRecords({ id, total }: { id: string; total: number }): ReactNode {
  const workspace = useWorkspace();
  const query = useQuery({
    queryKey: ['change', id],
    queryFn: () => api.getChange({ id }),
    select: ({ records }) => records.slice(0, NAMED),
  });
  return (
    <Loaded query={query}>
      {(records) =>
        records.length === 0 ? (
          <p className="muted">{t('None of its records can be shown.')}</p>
        ) : (
          <ul className="lines card" aria-label={t('Records')}>
            {records.map(({ object, id: recordId, action }, at) => (
              <li key={at} className="line">
                <Badge tone={RECORD_ACTIONS[action].tone}>{RECORD_ACTIONS[action].label}</Badge>
                <span className="grow">
                  <ChangedRecord object={object} id={recordId} />
                </span>
                <span className="muted">{workspace.model(object)?.label}</span>
                {action === 'update' && (
                  <Link to={`${addressOf.record(object, recordId)}?history`}>{t('History')}</Link>
                )}
              </li>
            ))}
            {total > records.length && (
              <li className="line muted">
                {t('and {count} more', { count: total - records.length })}
              </li>
            )}
          </ul>
        )
      }
    </Loaded>
  );
}
