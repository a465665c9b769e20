import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ByKey } from '../changes/by-key.js';
import { USERS } from '../fields/model.js';
import { RecordTitle } from '../fields/record-title.js';
import { api } from '../server/client.js';
import { useWorkspace } from '../session/workspace.js';
import { formatList } from '../text/lists.js';
import { Notice } from '../ui/notice.js';
import { t } from '../words/t.js';

/** Names the drafts of a package that someone else, or an API key, saved last, since a change to all drafts takes theirs along. */
export function DraftAuthors({
  packageId,
  digest,
}: {
  packageId: string;
  digest: string;
}): ReactNode {
  const { user } = useWorkspace();
  const { data = [] } = useQuery({
    queryKey: ['draft-authors', packageId, digest],
    queryFn: async () => (await api.listDrafts({ query: { packageId } })).drafts,
  });
  const others = Map.groupBy(
    data.filter(({ updatedBy, key }) => key !== undefined || updatedBy !== user.id),
    ({ updatedBy, key }) => key?.id ?? updatedBy,
  );
  if (others.size === 0) return null;
  return (
    <Notice title={t('This includes drafts that others have saved')}>
      {[...others].map(([id, drafts]) => {
        const { updatedBy: author = null, key } = drafts[0] ?? {};
        return (
          <p key={id}>
            {author === null ? t('The server') : <RecordTitle object={USERS.name} id={author} />}
            <ByKey apiKey={key} />: {formatList(drafts.map(({ name }) => name))}
          </p>
        );
      })}
    </Notice>
  );
}
