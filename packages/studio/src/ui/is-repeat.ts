import type { MouseEvent } from 'react';

/** Whether a click is the second of a double click. The first may have been answered by then, and have put another button in its place. */
export function isRepeat({ detail }: MouseEvent): boolean {
  return detail > 1;
}
