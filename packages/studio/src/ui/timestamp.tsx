import type { ReactNode } from 'react';
import { formatExactMoment, formatMoment } from '../text/moments.js';

/** A moment, shown in the reader's zone and language. An `exact` one has its seconds. */
export function Timestamp({ at, exact }: { at: string; exact?: boolean }): ReactNode {
  return (
    <time dateTime={at} title={at}>
      {exact ? formatExactMoment(at) : formatMoment(at)}
    </time>
  );
}
