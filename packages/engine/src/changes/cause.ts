/** Why rows are written. A feature adds its own kinds, with what it needs to know again. */
export interface Cause {
  /** The engine's own are `request`, `hook`, `cascade`, `release` (a cleared lookup) and `metadata`. */
  kind: string;
  /** The cause of the write that led to this one. */
  parent?: Cause;
  /** What the kind needs to be told apart, such as a name. */
  subject?: string;
  /** For the undo of one change: when that was made. */
  undoneAt?: string | undefined;
  /** The id that a request has told its caller for all that it writes. */
  changeId?: string;
  /** The user who asked for it. They answer for it even where the system makes every write. */
  askedBy?: string;
  /** The API key that it was asked for with. */
  keyId?: string | undefined;
  /** It stores records as they stand, and is no event that business logic should answer. */
  isQuiet?: boolean;
}

/** A cause, and those that led to it. */
export function causesOf(cause: Cause): Cause[] {
  return cause.parent ? [cause, ...causesOf(cause.parent)] : [cause];
}

/** The API key at the start of some causes, if there is one. */
export function keyIdOf(cause: Cause): string | undefined {
  return cause.keyId ?? (cause.parent && keyIdOf(cause.parent));
}

/** The same work, for a write that follows from it. */
export function causedBy<Context extends { cause: Cause }>(
  context: Context,
  kind: string,
): Context {
  return { ...context, cause: { kind, parent: context.cause } };
}
