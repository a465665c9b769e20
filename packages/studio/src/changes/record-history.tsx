import type { HistoryEntry } from '@objectsmith/spec';
import { useInfiniteQuery } from '@tanstack/react-query';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import '../history/history.css';
import { useModel } from '../records/object-layout.js';
import { api } from '../server/client.js';
import { Empty } from '../ui/empty.js';
import { t } from '../words/t.js';
import { Byline } from './byline.js';
import { FieldChange } from './field-change.js';
import { BY_CURSOR, HistoryPages } from './history-pages.js';
import { RECORD_ACTIONS } from './record-actions.js';

const PAGE_SIZE = 25;

/** A record's writes, newest first, each with the fields that it changed. */
export function RecordHistory({ id }: { id: string }): ReactNode {
  const { name: object } = useModel();
  const query = useInfiniteQuery({
    queryKey: ['record-history', object, id],
    queryFn: ({ pageParam: cursor }) =>
      api.recordHistory({ object, id, query: { top: PAGE_SIZE, cursor } }),
    ...BY_CURSOR,
    select: ({ pages }) => pages.flatMap((page) => page.entries),
    meta: { live: true },
  });
  return (
    <HistoryPages query={query}>
      {(entries) =>
        entries.length === 0 ? (
          <Empty icon={History} title={t('No changes')}>
            {t('Nobody has changed this record in the time that the history covers.')}
          </Empty>
        ) : (
          <ol className="timeline" aria-label={t('History')}>
            {entries.map((entry, at) => (
              // One change can write a record several times.
              <Entry key={`${entry.changeId} ${at - firstOf(entries, entry)}`} entry={entry} />
            ))}
          </ol>
        )
      }
    </HistoryPages>
  );
}

function firstOf(entries: readonly HistoryEntry[], { changeId }: HistoryEntry): number {
  return entries.findIndex((entry) => entry.changeId === changeId);
}

function Entry({ entry }: { entry: HistoryEntry }): ReactNode {
  const { action, changes, userId, at, cause } = entry;
  const { byName } = useModel();
  const { label, Icon } = RECORD_ACTIONS[action];
  const shown = changes.flatMap((change) => {
    const field = byName.get(change.field);
    return field && !field.hidden ? [{ ...change, field }] : [];
  });
  return (
    <li>
      <Icon />
      <div className="card">
        <div className="stack tight">
          <div>
            <strong>{label}</strong>
            <Byline {...{ userId, at, cause }} apiKey={entry.key} />
          </div>
          {shown.map((change) => (
            <FieldChange key={change.field.name} {...change} isFirst={action === 'create'} />
          ))}
        </div>
      </div>
    </li>
  );
}
