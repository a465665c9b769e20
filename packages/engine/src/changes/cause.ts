/** Why rows are written. A feature adds its own kinds, with what it needs to know again. */
export interface Cause {
  /** The engine's own are `request`, `hook`, `cascade`, `release` (a cleared lookup) and `metadata`. */
  kind: string;
  /** The cause of the write that led to this one. */
  parent?: Cause;
  /** It stores records as they stand, and is no event that business logic should answer. */
  isQuiet?: boolean;
}

/** A cause, and those that led to it. */
export function causesOf(cause: Cause): Cause[] {
  return cause.parent ? [cause, ...causesOf(cause.parent)] : [cause];
}
