import { createContext, use } from 'react';

/** A write that has landed, as a toast tells of it. */
export interface Outcome {
  /** What was done at first, such as "2 rows imported". */
  what: string;
  /** This write took that back. */
  isUndone?: boolean;
  /** Hears whether it is undone, each time that this is told. */
  onTurn?: (isUndone: boolean) => void;
}

export type Announce = (
  outcome: Outcome,
  changeId: string | null | undefined,
  note?: string,
) => void;

export const AnnounceContext = createContext<Announce>(() => undefined);

/** Says that a write worked, and offers to undo it. A server that keeps no history gives no change id, and then there is no offer. */
export function useUndoToast(): Announce {
  return use(AnnounceContext);
}
