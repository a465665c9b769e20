/** Hears how write transactions fare. It must be quick, and never throw. */
export interface LockWatcher {
  /** A transaction has got its connection and the write lock, or has given up on them. */
  waited(isExclusive: boolean, milliseconds: number): void;
  /** It has let go of them, committed or not. */
  held(isExclusive: boolean, milliseconds: number): void;
  /** The database has undone a transaction or a view, which now runs again. */
  retried(): void;
}

/** Runs one try at a transaction, which is to call `entered` when its work begins. */
export async function watched<Result>(
  watcher: LockWatcher | undefined,
  isExclusive: boolean,
  attempt: (entered: () => void) => Promise<Result>,
): Promise<Result> {
  const askedAt = performance.now();
  const times: { enteredAt?: number } = {};
  try {
    return await attempt(() => {
      // SQLite begins the work again when it moves it to a thread.
      if (times.enteredAt !== undefined) return;
      times.enteredAt = performance.now();
      watcher?.waited(isExclusive, times.enteredAt - askedAt);
    });
  } finally {
    if (times.enteredAt === undefined) watcher?.waited(isExclusive, performance.now() - askedAt);
    else watcher?.held(isExclusive, performance.now() - times.enteredAt);
  }
}
