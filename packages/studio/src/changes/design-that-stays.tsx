import type { ChangePlan } from '@objectsmith/spec';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { nameOf } from '../packages/package-changes.js';
import { api } from '../server/client.js';
import { formatList } from '../text/lists.js';
import { Notice } from '../ui/notice.js';
import { plural, t } from '../words/t.js';

/** The drafts and commits of an API key, which the undo of its records leaves alone, with the way to each package. */
export function DesignThatStays({
  counts,
}: {
  counts: NonNullable<ChangePlan['metadata']>;
}): ReactNode {
  const { data: packages } = useQuery({
    queryKey: ['package-names'],
    queryFn: async () => (await api.listPackages()).packages,
  });
  return (
    <Notice tone="warning" title={t('The key’s changes to the app stay')}>
      <p>{t('In each package you can discard its drafts, and revert what it has published.')}</p>
      {counts.map(({ packageId, drafts, commits }) => {
        const target = packages?.find(({ manifest }) => manifest.id === packageId);
        const what = formatList([
          ...(drafts > 0 ? [plural(drafts, '{count} draft', '{count} drafts')] : []),
          ...(commits > 0
            ? [plural(commits, '{count} published change', '{count} published changes')]
            : []),
        ]);
        return (
          <p key={packageId}>
            {target ? (
              <Link to={`/packages/${target.manifest.id}${drafts > 0 ? '' : '/history'}`}>
                {nameOf(target)}
              </Link>
            ) : (
              (packageId ?? t('Outside packages'))
            )}
            : {what}
          </p>
        );
      })}
    </Notice>
  );
}
