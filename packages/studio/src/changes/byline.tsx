import type { ReactNode } from 'react';
import { USERS } from '../fields/model.js';
import { RecordTitle } from '../fields/record-title.js';
import { memberOf } from '../text/json.js';
import { Timestamp } from '../ui/timestamp.js';

/** An ordinary request needs no word. */
const CAUSES: Record<string, string> = {
  import: 'Import',
  archive: 'Moved here with the organization',
  flow: 'Flow',
  form: 'Public form',
  seed: 'Records of a package',
  undo: 'Undo',
  restore: 'From the trash',
  rewind: 'Rewind',
  hook: 'Hook',
  cascade: 'Along with another record',
  release: 'A linked record was deleted',
  relink: 'A linked record came back',
  vacate: 'Made way for another record',
};

interface Props {
  userId: string | null;
  at: string;
  cause?: string;
  /** Follows the cause, as the name of a flow does. */
  detail?: string;
}

/** Who wrote something, when, and what made them. */
export function Byline({ userId, at, cause = '', detail }: Props): ReactNode {
  const why = [memberOf(CAUSES, cause), detail].filter(Boolean).join(' ');
  return (
    <small>
      {userId !== null ? (
        <RecordTitle object={USERS.name} id={userId} />
      ) : cause === 'form' ? (
        'A visitor'
      ) : (
        'The server'
      )}{' '}
      · <Timestamp exact at={at} />
      {why && ` · ${why}`}
    </small>
  );
}
