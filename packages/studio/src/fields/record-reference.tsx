import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { addressOf } from '../addresses.js';
import { RecordTitle } from './record-title.js';

/** A link to a record of which only the id is at hand. It opens a tab, so that what is on screen stays. */
export function RecordReference({ object, id }: { object: string; id: string }): ReactNode {
  return (
    <Link to={addressOf.record(object, id)} target="_blank">
      <RecordTitle object={object} id={id} />
    </Link>
  );
}
