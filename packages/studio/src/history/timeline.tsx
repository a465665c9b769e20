import type { RouteAnswer } from '@objectsmith/spec';
import { useInfiniteQuery } from '@tanstack/react-query';
import { GitCommitHorizontal, History, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { ByKey } from '../changes/by-key.js';
import { USERS } from '../fields/model.js';
import { RecordTitle } from '../fields/record-title.js';
import { keyOf } from '../packages/package-contents.js';
import { ACTIONS } from '../plan/item-changes.js';
import { usePlanDialog } from '../plan/use-plan-dialog.js';
import { api } from '../server/client.js';
import { hasCode } from '../server/refusals.js';
import { useWorkspace } from '../session/workspace.js';
import { Badge } from '../ui/badge.js';
import { Button } from '../ui/button.js';
import { Empty } from '../ui/empty.js';
import { Loaded } from '../ui/loaded.js';
import { NextPageButton } from '../ui/next-page-button.js';
import { Timestamp } from '../ui/timestamp.js';
import { t } from '../words/t.js';
import { revert, rollBack, type Commit } from './commit-changes.js';
import './history.css';

const STEP = 50;
const NAMED_ITEMS = 8;

/** A package's commits, newest first, each with its two ways back. */
export function Timeline({ id }: { id: string }): ReactNode {
  const isAuthor = useWorkspace().holds('manage_metadata');
  const [planDialog, plan] = usePlanDialog();
  const query = useInfiniteQuery({
    queryKey: ['commits', id],
    initialPageParam: undefined as string | undefined,
    queryFn: ({ pageParam }) => loadCommits(id, pageParam),
    getNextPageParam: ({ nextCursor }) => nextCursor,
    select: ({ pages }) => pages.flatMap((page) => page.commits),
  });
  return (
    <Loaded query={query}>
      {(commits) =>
        commits.length === 0 ? (
          <Empty icon={History} title={t('No commits')}>
            {t('Each publish is listed here, and can be undone.')}
          </Empty>
        ) : (
          <>
            <ol className="timeline" aria-label={t('Commits')}>
              {commits.map((commit, at) => (
                <li key={commit.id}>
                  {commit.operation === 'revert' ? <Undo2 /> : <GitCommitHorizontal />}
                  <div className="card">
                    <Summary commit={commit} />
                    {isAuthor && (
                      <div className="row">
                        {at > 0 && (
                          <Button variant="quiet" onClick={() => plan(rollBack(id, commit))}>
                            {t('Roll back to here')}
                          </Button>
                        )}
                        <Button icon={Undo2} onClick={() => plan(revert(id, commit))}>
                          {t('Revert')}
                        </Button>
                      </div>
                    )}
                  </div>
                </li>
              ))}
            </ol>
            <NextPageButton query={query}>{t('Show older commits')}</NextPageButton>
            {planDialog}
          </>
        )
      }
    </Loaded>
  );
}

function Summary({ commit }: { commit: Commit }): ReactNode {
  const { id, message, actor, key, createdAt, items, itemCount } = commit;
  return (
    <div className="stack tight">
      <div>
        <strong>{message}</strong>
        <small>
          {actor === null ? t('The server') : <RecordTitle object={USERS.name} id={actor} />}
          <ByKey apiKey={key} /> · <Timestamp at={createdAt} /> · <code>{id}</code>
        </small>
      </div>
      <div className="row">
        {items.slice(0, NAMED_ITEMS).map((item) => (
          <Badge key={keyOf(item)} tone={ACTIONS[item.action].tone}>
            {ACTIONS[item.action].label} {item.name}
          </Badge>
        ))}
        {itemCount > NAMED_ITEMS && (
          <small>{t('and {count} more', { count: itemCount - NAMED_ITEMS })}</small>
        )}
      </div>
    </div>
  );
}

async function loadCommits(id: string, cursor?: string): Promise<RouteAnswer<'listCommits'>> {
  try {
    return await api.listCommits({ id, query: { limit: STEP, cursor } });
  } catch (error) {
    if (hasCode(error as Error, 'RESOURCE_NOT_FOUND')) return { commits: [], hasMore: false };
    throw error;
  }
}
