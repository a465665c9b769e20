import type { Plan } from '@objectsmith/spec';
import { useState, type ReactNode } from 'react';
import { keyOf } from '../packages/package-contents.js';
import { overlapsOf } from '../server/refusals.js';
import { Button } from '../ui/button.js';
import { Checkbox } from '../ui/checkbox.js';
import { Dialog } from '../ui/dialog.js';
import { Failure } from '../ui/failure.js';
import { Loaded } from '../ui/loaded.js';
import { Notice } from '../ui/notice.js';
import { t } from '../words/t.js';
import { ChangeProgress } from './change-progress.js';
import type { Change } from './change.js';
import { describeLoss, isEmpty } from './describe-step.js';
import { DraftAuthors } from './draft-authors.js';
import { MendOffer } from './mend-offer.js';
import { OverlapOffer } from './overlap-offer.js';
import { PlanView } from './plan-view.js';
import { useChange } from './use-change.js';

/** Shows what a change will do, and applies it. Every change to published metadata goes through here. */
export function PlanDialog({
  change,
  onClose,
}: {
  change: Change;
  onClose: () => void;
}): ReactNode {
  const {
    plan: query,
    apply,
    progress,
    giveUp,
    isReplaced,
    isUnannounced,
  } = useChange(change, onClose);
  const [message, setMessage] = useState('');
  // The tick is for one plan. Another plan needs its own.
  const [accepted, setAccepted] = useState<Plan>();
  const plan = query.error ? undefined : query.data;
  const isSound = plan?.problems.length === 0 && !isEmpty(plan);
  const takesTick = isSound && (plan.destructive || isReplaced);
  const isReady = isSound && (!takesTick || accepted === plan);
  const overlaps = change.draftsOf ? overlapsOf(query.error) : [];
  return (
    <Dialog
      wide
      title={change.title}
      description={change.description}
      onClose={() => apply.isPending || onClose()}
      isHeld={apply.isPending && progress !== undefined}
      onSubmit={() => isReady && apply.mutate({ shown: plan, message })}
      footer={
        <>
          <Failure error={apply.error} />
          {apply.isPending && progress && <ChangeProgress progress={progress} giveUp={giveUp} />}
          {plan && change.draftsOf && change.editIn && (
            <MendOffer packageId={change.editIn} problems={plan.problems} replan={query.refetch} />
          )}
          {takesTick && (
            <div className="notice" data-tone={plan.destructive ? 'danger' : 'warning'}>
              <Checkbox
                checked={accepted === plan}
                onChange={(isTicked) => setAccepted(isTicked ? plan : undefined)}
              >
                {isReplaced && <strong>{t('I have read the new plan.')} </strong>}
                {plan.destructive && (
                  <>
                    <strong>
                      {t('I understand that this {loss}.', { loss: describeLoss(plan) })}
                    </strong>{' '}
                    {change.isFinal
                      ? t('Nothing brings that back.')
                      : t('The data is kept, and reverting this commit brings it back.')}
                  </>
                )}
              </Checkbox>
            </div>
          )}
          {isSound && change.takesMessage && (
            <input
              aria-label={t('Message')}
              placeholder={t('Message for the history (optional)')}
              maxLength={2000}
              disabled={apply.isPending && progress !== undefined}
              value={message}
              onChange={(event) => setMessage(event.target.value)}
            />
          )}
        </>
      }
      actions={
        <Button
          type="submit"
          variant={plan?.destructive || change.isFinal ? 'danger' : 'primary'}
          disabled={!isReady}
          busy={apply.isPending}
        >
          {change.verb}
        </Button>
      }
    >
      {isUnannounced && (
        <Notice tone="warning" title={t('The drafts have changed since this link was made')}>
          {t('This is what they would do now. It may not be what you were told.')}
        </Notice>
      )}
      {plan && change.draftsOf && <DraftAuthors packageId={change.draftsOf} digest={plan.digest} />}
      {overlaps.length > 0 ? (
        overlaps.map((item) => (
          <OverlapOffer key={keyOf(item)} item={item} paths={item.paths} replan={query.refetch} />
        ))
      ) : (
        <Loaded query={{ ...query, data: plan }}>
          {(shown) => (
            <PlanView
              plan={shown}
              editIn={change.editIn}
              unfoldsNew={change.isReview === true}
              onLeave={onClose}
            />
          )}
        </Loaded>
      )}
    </Dialog>
  );
}
