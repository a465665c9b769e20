import { useEffect } from 'react';

const holds = new Set<object>();
const waiting = new Set<() => void>();

/** Keeps live updates from moving the screen while the user decides on something, or has hold of it. */
export function useStillness(isNeeded = true): void {
  useEffect(() => {
    if (!isNeeded) return;
    const hold = {};
    holds.add(hold);
    return () => {
      holds.delete(hold);
      waiting.forEach((wake) => wake());
      waiting.clear();
    };
  }, [isNeeded]);
}

/** Resolves once nothing needs the screen to keep still. */
export async function whenFreeToMove(): Promise<void> {
  while (holds.size > 0) await new Promise<void>((resolve) => waiting.add(resolve));
}
