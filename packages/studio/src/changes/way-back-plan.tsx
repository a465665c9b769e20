import type { ChangeConflict, ChangePlan } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { counted } from '../text/words.js';
import { Badge } from '../ui/badge.js';
import { Notice } from '../ui/notice.js';
import { RECORD_ACTIONS, talliesOf } from './record-actions.js';
import { Remark } from './remark.js';

/** The plan of an undo, a restore or a rewind, with what matters most first. */
export function WayBackPlan({
  plan: { objects, conflicts, warnings },
}: {
  plan: ChangePlan;
}): ReactNode {
  const remarks = (list: ChangeConflict[]): ReactNode =>
    list.map((remark) => <Remark key={remark.message} {...remark} />);
  return (
    <>
      {conflicts.length > 0 && (
        <Notice tone="danger" title="Conflicts">
          {remarks(conflicts)}
          {objects.length > 0 && (
            <p>If you go on, later edits are overwritten, and what cannot come back is left out.</p>
          )}
        </Notice>
      )}
      {warnings.length > 0 && (
        <Notice tone="warning" title="Warnings">
          {remarks(warnings)}
        </Notice>
      )}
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
    </>
  );
}
