import { keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { History, Rewind } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { BY_CURSOR, HistoryPages } from '../changes/history-pages.js';
import { WayBackDialog } from '../changes/way-back-dialog.js';
import { undo, undoKey, type WayBack } from '../changes/ways-back.js';
import { api } from '../server/client.js';
import { hasCode } from '../server/refusals.js';
import { useWorkspace } from '../session/workspace.js';
import { formatMoment } from '../text/moments.js';
import { Button } from '../ui/button.js';
import { Empty } from '../ui/empty.js';
import { Page } from '../ui/page.js';
import { t } from '../words/t.js';
import { ActivityFilters, useActivityFilter } from './activity-filters.js';
import { ChangeLine } from './change-line.js';
import { RewindDialog } from './rewind-dialog.js';

/** The changes to records, newest first: an organization's for its admins, and a member's own. */
export function ActivityScreen(): ReactNode {
  const [{ isAdmin, viewer }, filter] = [useWorkspace(), useActivityFilter()];
  const [undoing, setUndoing] = useState<WayBack>();
  const [rewinding, setRewinding] = useState<{ before?: string }>();
  const query = useInfiniteQuery({
    queryKey: ['changes', filter],
    queryFn: ({ pageParam: cursor }) => api.listChanges({ query: { ...filter, cursor } }),
    ...BY_CURSOR,
    placeholderData: keepPreviousData,
  });
  const since = query.data?.pages[0]?.since;
  function subtitleOf(time: string): string {
    if (viewer) return t('Changes to records since {time}', { time });
    return isAdmin
      ? t('All changes to records since {time}', { time })
      : t('Your changes to records since {time}', { time });
  }
  return (
    <Page
      title={t('Activity')}
      subtitle={since && subtitleOf(formatMoment(since))}
      actions={
        isAdmin &&
        since && (
          <Button icon={Rewind} onClick={() => setRewinding({})}>
            {t('Rewind')}
          </Button>
        )
      }
    >
      {!hasCode(query.error, 'NOT_IN_HISTORY') && (
        <ActivityFilters keyName={query.data?.pages[0]?.changes[0]?.key?.name} />
      )}
      <HistoryPages query={query}>
        {({ pages }) => {
          const changes = pages.flatMap((page) => page.changes);
          return changes.length === 0 ? (
            <Empty
              icon={History}
              title={
                Object.values(filter).some(Boolean) ? t('No change matches') : t('No changes yet')
              }
            />
          ) : (
            <ul
              className="lines card"
              aria-label={t('Changes')}
              data-stale={query.isPlaceholderData}
            >
              {changes.map((change) => (
                <ChangeLine
                  key={change.id}
                  change={change}
                  onUndo={viewer ? undefined : (what) => setUndoing(undo(change.id, { what }))}
                  onUndoKey={viewer ? undefined : (key) => setUndoing(undoKey(key, change.at))}
                  onRewind={isAdmin ? () => setRewinding({ before: change.at }) : undefined}
                />
              ))}
            </ul>
          );
        }}
      </HistoryPages>
      {undoing && <WayBackDialog way={undoing} onClose={() => setUndoing(undefined)} />}
      {rewinding && since && (
        <RewindDialog {...rewinding} since={since} onClose={() => setRewinding(undefined)} />
      )}
    </Page>
  );
}
