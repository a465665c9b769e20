import { useState, type ReactNode } from 'react';
import { detailOf } from '../server/refusals.js';
import { Button } from '../ui/button.js';
import { Checkbox } from '../ui/checkbox.js';
import { Dialog } from '../ui/dialog.js';
import { Failure } from '../ui/failure.js';
import { Loaded } from '../ui/loaded.js';
import { Notice } from '../ui/notice.js';
import { plural, t } from '../words/t.js';
import { Remark } from './remark.js';
import { useWayBack } from './use-way-back.js';
import { WayBackPlan } from './way-back-plan.js';
import type { WayBack } from './ways-back.js';

interface Props {
  way: WayBack;
  onClose: () => void;
}

/** The plan dialog for records: it shows what an undo, a restore or a rewind will do, and does it. */
export function WayBackDialog({ way, onClose }: Props): ReactNode {
  const { plan: query, apply, isReplaced } = useWayBack(way, onClose);
  // The tick is for one plan. Another plan needs its own.
  const [accepted, setAccepted] = useState<string>();
  const [takesLater, setTakesLater] = useState(false);
  const plan = query.data;
  const isSound = plan !== undefined && plan.objects.length > 0;
  const despite = plan?.conflicts.length
    ? plural(
        plan.conflictCount,
        'Go on in spite of {count} conflict.',
        'Go on in spite of {count} conflicts.',
      )
    : undefined;
  const caution = [way.caution, despite].filter(Boolean).join(' ');
  const takesTick = isSound && (caution !== '' || isReplaced);
  const isReady = isSound && (!takesTick || accepted === plan.digest);
  return (
    <Dialog
      wide
      title={way.title}
      description={way.description}
      onClose={() => apply.isPending || onClose()}
      onSubmit={() =>
        isReady && apply.mutate({ ...plan, digest: takesLater ? undefined : plan.digest })
      }
      footer={
        <>
          {refusalOf(apply.error) ?? <Failure error={apply.error} />}
          {isSound && isReplaced && way.isOpenEnded && (
            <Checkbox checked={takesLater} onChange={setTakesLater}>
              {t(
                'Also take back whatever is written until I press {verb}, though no plan shows it.',
                { verb: way.verb },
              )}
            </Checkbox>
          )}
          {takesTick && (
            <div className="notice" data-tone={caution ? 'danger' : 'warning'}>
              <Checkbox
                checked={accepted === plan.digest}
                onChange={(isTicked) => setAccepted(isTicked ? plan.digest : undefined)}
              >
                <strong>
                  {isReplaced && `${t('I have read the new plan.')} `}
                  {caution}
                </strong>
              </Checkbox>
            </div>
          )}
        </>
      }
      actions={
        <Button
          type="submit"
          variant={caution ? 'danger' : 'primary'}
          disabled={!isReady}
          busy={apply.isPending}
        >
          {way.verb}
        </Button>
      }
    >
      {refusalOf(query.error) ?? (
        <Loaded query={query}>{(shown) => <WayBackPlan plan={shown} />}</Loaded>
      )}
    </Dialog>
  );
}

/** A refusal that is about a record, with that record by its title. */
function refusalOf(error: Error | null): ReactNode {
  const [object, id] = [detailOf(error, 'object'), detailOf(error, 'id')];
  if (!error || typeof object !== 'string') return undefined;
  return (
    <Notice tone="danger">
      <Remark
        object={object}
        id={typeof id === 'string' ? id : undefined}
        message={error.message}
      />
    </Notice>
  );
}
