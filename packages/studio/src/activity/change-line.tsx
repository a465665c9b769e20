import type { Change, KeyName } from '@objectsmith/spec';
import { KeyRound, Rewind, Undo2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Byline } from '../changes/byline.js';
import { RECORD_ACTIONS, talliesOf } from '../changes/record-actions.js';
import { useWorkspace } from '../session/workspace.js';
import { formatList } from '../text/lists.js';
import { formatExactMoment } from '../text/moments.js';
import { humanize } from '../text/words.js';
import { Badge } from '../ui/badge.js';
import { Button } from '../ui/button.js';
import { t } from '../words/t.js';
import { ChangeRecords } from './change-records.js';

interface Props {
  change: Change;
  /** Hears what the change did, in a few words. */
  onUndo: ((what: string) => void) | undefined;
  onUndoKey: ((key: KeyName) => void) | undefined;
  /** Absent for those who may not. */
  onRewind: (() => void) | undefined;
}

/** One change in a line, which unfolds into its records and the ways back. */
export function ChangeLine({ change, onUndo, onUndoKey, onRewind }: Props): ReactNode {
  const { key: apiKey, userId, at, cause } = change;
  const [isOpen, setOpen] = useState(false);
  const tallies = talliesOf(change.objects, useWorkspace());
  const what = formatList(
    tallies.map(({ label, action, count }) => `${RECORD_ACTIONS[action].tally(count)} ${label}`),
  );
  return (
    <li>
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary className="line">
          <div className="grow stack tight">
            <div className="row loose">
              {tallies.map(({ key, label, action, count }) => (
                <span key={key}>
                  <Badge tone={RECORD_ACTIONS[action].tone}>
                    {RECORD_ACTIONS[action].tally(count)}
                  </Badge>{' '}
                  {label}
                </span>
              ))}
              {tallies.length === 0 && t('Records that can no longer be shown')}
            </div>
            <Byline {...{ userId, apiKey, at, cause }} detail={detailOf(change)} />
          </div>
        </summary>
        {isOpen && (
          <div className="line-details stack">
            <div className="row">
              {onUndo && (
                <Button icon={Undo2} onClick={() => onUndo(what)}>
                  {t('Undo')}
                </Button>
              )}
              {apiKey && onUndoKey && (
                <Button icon={KeyRound} variant="quiet" onClick={() => onUndoKey(apiKey)}>
                  {t('Undo this and all that the key did later')}
                </Button>
              )}
              {onRewind && (
                <Button icon={Rewind} variant="quiet" onClick={onRewind}>
                  {t('Rewind to just before')}
                </Button>
              )}
            </div>
            <ChangeRecords
              id={change.id}
              total={tallies.reduce((sum, { count }) => sum + count, 0)}
            />
          </div>
        )}
      </details>
    </li>
  );
}

function detailOf({ cause, subject }: Change): string | undefined {
  if (subject === null) return undefined;
  if (cause === 'rewind') return t('to {time}', { time: formatExactMoment(subject) });
  if (subject.startsWith('key:')) return t('(the changes of an API key)');
  return ['flow', 'action', 'endpoint'].includes(cause)
    ? t('“{name}”', { name: humanize(subject) })
    : undefined;
}
