import type { Issue } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { useAction } from '../server/use-action.js';
import { Button } from '../ui/button.js';
import { Failure } from '../ui/failure.js';
import { Notice } from '../ui/notice.js';
import { t } from '../words/t.js';
import { dropMentions, mentionsIn } from './drop-mentions.js';

interface Props {
  packageId: string;
  problems: readonly Issue[];
  replan: () => Promise<unknown>;
}

/** Offers to take a removed field out of the views and permission sets that list it. */
export function MendOffer({ packageId, problems, replan }: Props): ReactNode {
  const mentions = mentionsIn(problems);
  const mend = useAction(async () => {
    try {
      await dropMentions(packageId, mentions);
    } finally {
      // The places in the old plan no longer hold.
      await replan();
    }
  });
  return (
    <>
      <Failure error={mend.error} />
      {mentions.length > 0 && (
        <Notice
          action={
            <Button busy={mend.isPending} onClick={() => mend.mutate()}>
              {t('Take them out')}
            </Button>
          }
        >
          {t(
            'Views or permission sets list fields that will be gone. Taking them out saves drafts, and plans again.',
          )}
        </Notice>
      )}
    </>
  );
}
