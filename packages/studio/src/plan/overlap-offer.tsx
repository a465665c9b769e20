import type { ItemKey } from '@objectsmith/spec';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { loadItem, type StoredItem } from '../editors/stored-item.js';
import { api } from '../server/client.js';
import { useAction } from '../server/use-action.js';
import { pretty } from '../text/json.js';
import { formatList } from '../text/lists.js';
import { Button } from '../ui/button.js';
import { Failure } from '../ui/failure.js';
import { Loaded } from '../ui/loaded.js';
import { Notice } from '../ui/notice.js';
import { t } from '../words/t.js';
import { TextDiff } from './text-diff.js';

interface Props {
  item: ItemKey;
  /** Where both sides have changed it. The empty path is the whole item. */
  paths: string[];
  replan: () => Promise<unknown>;
}

/** Shows where a draft overlaps what has been published since it began, and lets one side stay. */
export function OverlapOffer({ item: { type, name }, paths, replan }: Props): ReactNode {
  const query = useQuery({
    queryKey: ['overlap', type, name],
    queryFn: () => loadItem({ type, name }, true),
  });
  const merge = useAction(
    async ({ stored, keep }: { stored: StoredItem; keep: 'mine' | 'theirs' }) => {
      await api.saveMetaItem({
        type,
        name,
        body: stored.body,
        ifMatch: stored.version,
        query: { mode: 'draft', keep },
      });
      await replan();
    },
  );
  const places = formatList(paths.filter(Boolean));
  return (
    <Notice
      tone="warning"
      title={t('Someone has published a change to {name} since this draft began', { name })}
    >
      <p>
        {places ? t('Both change {places}.', { places }) : t('Both change the whole item.')}{' '}
        {t('Choose which stays there. The other changes of both sides are kept.')}
      </p>
      <Loaded query={query}>
        {(stored) => {
          if (!stored) return null;
          const { _packageId, ...published } = stored.published ?? {};
          return (
            <>
              <TextDiff
                title={t('From what is published to the draft')}
                from={stored.published ? pretty(published) : ''}
                to={pretty(stored.body)}
              />
              <div className="row">
                <Button
                  busy={merge.isPending}
                  onClick={() => merge.mutate({ stored, keep: 'mine' })}
                >
                  {t('Keep the draft’s')}
                </Button>
                <Button
                  busy={merge.isPending}
                  onClick={() => merge.mutate({ stored, keep: 'theirs' })}
                >
                  {t('Keep the published')}
                </Button>
              </div>
            </>
          );
        }}
      </Loaded>
      <Failure error={merge.error} />
    </Notice>
  );
}
