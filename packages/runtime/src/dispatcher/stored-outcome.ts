import { column, not, or, type Predicate } from '@objectsmith/driver-sql';

/** A run that failed may have made calls, and a repeat must not start a cancelled change again. */
export const KEPT_FAILURES = ['FLOW_FAILED', 'CHANGE_CANCELLED'] as const;

export type KeptFailure = (typeof KEPT_FAILURES)[number];

/** How a write ended. The server does not keep the key to its answer, so what an erasure has to know stands in clear. */
export interface StoredOutcome {
  /** The ids of all records, users and organizations of which the answer holds something. Absent where that is not known. */
  holds?: readonly string[] | undefined;
  /** The answer, encrypted. Absent once it has been erased. */
  sealed?: string;
  failure?: KeptFailure | undefined;
  /** For a write that an erasure has overtaken. Its answer will not be stored. */
  isUnderWay?: true;
}

/** Finds the receipts that say what their answers hold. */
export const TELLS_WHAT_IT_HOLDS = startsWith('{"holds":');

/** Finds those with an answer that may hold anything, or with one to come. */
export const MAY_HOLD_ANYTHING = or(
  startsWith('{"sealed":'),
  // Under way, or from an earlier version.
  not(startsWith('{')),
);

/** The first key is what the two predicates go by. */
export function outcomeText({ holds, sealed, failure, isUnderWay }: StoredOutcome): string {
  return JSON.stringify({ holds, sealed, failure, isUnderWay });
}

/** Earlier versions stored the encrypted answer alone. */
export function outcomeOf(text: string | null): StoredOutcome {
  if (text === null) return { isUnderWay: true };
  return text.startsWith('{') ? (JSON.parse(text) as StoredOutcome) : { sealed: text };
}

/** What an erasure leaves of an outcome. */
export function withoutAnswer({ failure, isUnderWay }: StoredOutcome): string {
  return outcomeText({ failure, isUnderWay });
}

function startsWith(text: string): Predicate {
  return { kind: 'text', subject: column('outcome'), match: 'startsWith', text };
}
