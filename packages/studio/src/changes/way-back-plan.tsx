import type { ChangeConflict, ChangePlan } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { counted } from '../text/words.js';
import { Badge } from '../ui/badge.js';
import { Notice } from '../ui/notice.js';
import { RECORD_ACTIONS, talliesOf } from './record-actions.js';
import { Remark } from './remark.js';

/** The plan of an undo, a restore or a rewind. Its effects come first, since the rest can be long. */
export function WayBackPlan({ plan }: { plan: ChangePlan }): ReactNode {
  const { objects, conflicts, conflictCount, warnings, warningCount } = plan;
  return (
    <>
      {objects.length === 0 ? (
        <p className="muted">
          Nothing changes: this has been done already, or there is nothing to take back.
        </p>
      ) : (
        <ul className="lines card" aria-label="Effects">
          {talliesOf(objects).map(({ key, label, action, count }) => (
            <li key={key} className="line">
              <Badge tone={RECORD_ACTIONS[action].tone}>{RECORD_ACTIONS[action].label}</Badge>
              <span className="grow">{label}</span>
              <span>{counted(count, 'record')}</span>
            </li>
          ))}
        </ul>
      )}
      <Remarks noun="conflict" first={conflicts} total={conflictCount}>
        {objects.length > 0 && (
          <p>If you go on, later edits are overwritten, and what cannot come back is left out.</p>
        )}
      </Remarks>
      <Remarks noun="warning" first={warnings} total={warningCount} />
    </>
  );
}

interface RemarksProps {
  noun: string;
  first: readonly ChangeConflict[];
  total: number;
  children?: ReactNode;
}

function Remarks({ noun, first, total, children }: RemarksProps): ReactNode {
  if (first.length === 0) return null;
  return (
    <Notice tone="warning" title={counted(total, noun)}>
      {children}
      {first.map((remark) => (
        <Remark key={remark.message} {...remark} />
      ))}
      {total > first.length && <p>and {(total - first.length).toLocaleString()} more</p>}
    </Notice>
  );
}
