import type { KeyName } from '@objectsmith/spec';
import type { ReactNode } from 'react';
import { USERS } from '../fields/model.js';
import { RecordTitle } from '../fields/record-title.js';
import { memberOf } from '../text/json.js';
import { Timestamp } from '../ui/timestamp.js';
import { t } from '../words/t.js';
import { ByKey } from './by-key.js';

/** An ordinary request needs no word. */
const CAUSES: Record<string, string> = {
  import: t('noun::Import'),
  archive: t('Moved here with the organization'),
  flow: t('Flow'),
  action: t('Action'),
  endpoint: t('Endpoint'),
  form: t('Public form'),
  seed: t('Records of a package'),
  undo: t('Undo'),
  restore: t('From the trash'),
  rewind: t('Rewind'),
  hook: t('Hook'),
  cascade: t('Along with another record'),
  release: t('A linked record was deleted'),
  relink: t('A linked record came back'),
  vacate: t('Made way for another record'),
};

interface Props {
  userId: string | null;
  apiKey?: KeyName | undefined;
  at: string;
  cause?: string;
  /** Follows the cause, as the name of a flow does. */
  detail?: string;
}

/** Who wrote something, when, and what made them. */
export function Byline({ userId, apiKey, at, cause = '', detail }: Props): ReactNode {
  const why = [memberOf(CAUSES, cause), detail].filter(Boolean).join(' ');
  return (
    <small>
      {userId !== null ? (
        <RecordTitle object={USERS.name} id={userId} />
      ) : cause === 'form' || cause === 'endpoint' ? (
        t('A visitor')
      ) : (
        t('The server')
      )}
      <ByKey apiKey={apiKey} /> · <Timestamp exact at={at} />
      {why && ` · ${why}`}
    </small>
  );
}
