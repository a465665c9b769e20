import type { ChangeConflict, ChangePlan } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { useWorkspace } from '../session/workspace.js';
import { recordCount } from '../text/counts.js';
import { Badge } from '../ui/badge.js';
import { Notice } from '../ui/notice.js';
import { plural, t } from '../words/t.js';
import { DesignThatStays } from './design-that-stays.js';
import { RECORD_ACTIONS, talliesOf } from './record-actions.js';
import { Remark } from './remark.js';

/** The plan of an undo, a restore or a rewind. Its effects come first, since the rest can be long. */
export function WayBackPlan({ plan }: { plan: ChangePlan }): ReactNode {
  const workspace = useWorkspace();
  const { objects, conflicts, conflictCount, warnings, warningCount, metadata } = plan;
  return (
    <>
      {objects.length === 0 ? (
        <p className="muted">
          {t('Nothing changes: this has been done already, or there is nothing to take back.')}
        </p>
      ) : (
        <ul className="lines card" aria-label={t('Effects')}>
          {talliesOf(objects, workspace).map(({ key, label, action, count }) => (
            <li key={key} className="line">
              <Badge tone={RECORD_ACTIONS[action].tone}>{RECORD_ACTIONS[action].label}</Badge>
              <span className="grow">{label}</span>
              <span>{recordCount(count)}</span>
            </li>
          ))}
        </ul>
      )}
      {metadata && <DesignThatStays counts={metadata} />}
      <Remarks
        title={plural(conflictCount, '{count} conflict', '{count} conflicts')}
        first={conflicts}
        total={conflictCount}
      >
        {objects.length > 0 && (
          <p>
            {t('If you go on, later edits are overwritten, and what cannot come back is left out.')}
          </p>
        )}
      </Remarks>
      <Remarks
        title={plural(warningCount, '{count} warning', '{count} warnings')}
        first={warnings}
        total={warningCount}
      />
    </>
  );
}

interface RemarksProps {
  title: string;
  first: readonly ChangeConflict[];
  total: number;
  children?: ReactNode;
}

function Remarks({ title, first, total, children }: RemarksProps): ReactNode {
  if (first.length === 0) return null;
  return (
    <Notice tone="warning" title={title}>
      {children}
      {first.map((remark) => (
        <Remark key={remark.message} {...remark} />
      ))}
      {total > first.length && <p>{t('and {count} more', { count: total - first.length })}</p>}
    </Notice>
  );
}
