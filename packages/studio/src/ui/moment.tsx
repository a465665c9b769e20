import type { ReactNode } from 'react';
import { formatMoment } from '../text/moments.js';

export function Moment({ at }: { at: string }): ReactNode {
  return (
    <time dateTime={at} title={at}>
      {formatMoment(at)}
    </time>
  );
}
