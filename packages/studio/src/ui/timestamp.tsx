import type { ReactNode } from 'react';
import { formatMoment } from '../text/moments.js';

/** A moment, shown in the reader's zone and language. */
export function Timestamp({ at }: { at: string }): ReactNode {
  return (
    <time dateTime={at} title={at}>
      {formatMoment(at)}
    </time>
  );
}
