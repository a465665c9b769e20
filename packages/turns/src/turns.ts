/** Whose work something is: an organization's id, or nobody's for the node's own work. */
export type Party = string | null | undefined;

/** How long to wait for a place, and what to fail with after that. */
export interface Patience {
  milliseconds: number;
  failure(): Error;
}

/** How some places are used now, and what waiting for them has come to so far. */
export interface Load {
  places: number;
  busy: number;
  waiting: number;
  /** The waits that have ended, the `timeouts` among them. */
  waits: number;
  waitedMs: number;
  timeouts: number;
}

interface Share {
  held: number;
  waiting: (() => void)[];
}

/**
 * Gives out a fixed number of places. A party gets about two thirds of those that the others leave,
 * so some stay free for whoever comes next. A freed place goes to the waiting party that holds the
 * fewest, and among equals to the one whose last turn is longest ago.
 */
export class Turns {
  /** In the order of their last turns. */
  readonly #shares = new Map<string, Share>();
  readonly #past = { waits: 0, waitedMs: 0, timeouts: 0 };
  #free: number;

  constructor(
    private readonly places: number,
    private readonly patience?: Patience,
  ) {
    this.#free = places;
  }

  /** Whether anybody waits for a place. */
  get isWanted(): boolean {
    for (const { waiting } of this.#shares.values()) if (waiting.length > 0) return true;
    return false;
  }

  get load(): Load {
    let waiting = 0;
    for (const share of this.#shares.values()) waiting += share.waiting.length;
    return { places: this.places, busy: this.places - this.#free, waiting, ...this.#past };
  }

  /** Runs work on a place. One party's work starts in the order in which it came. */
  async use<Result>(party: Party, work: () => Promise<Result>): Promise<Result> {
    const key = party ?? '';
    const share = this.#shares.get(key) ?? { held: 0, waiting: [] };
    this.#shares.set(key, share);
    if (share.waiting.length === 0 && this.#admits(share)) this.#give(share);
    else await this.#wait(key, share);
    try {
      return await work();
    } finally {
      share.held--;
      this.#free++;
      this.#moveToBack(key, share);
      this.#passOn();
    }
  }

  #admits({ held }: Share): boolean {
    return this.#free > 0 && (held === 0 || held < 2 * this.#free - 1);
  }

  #give(share: Share): void {
    share.held++;
    this.#free--;
  }

  #wait(key: string, share: Share): Promise<void> {
    const { patience } = this;
    const [past, since] = [this.#past, performance.now()];
    function note(): void {
      past.waits++;
      past.waitedMs += performance.now() - since;
    }
    return new Promise((resolve, reject) => {
      const timer =
        patience &&
        setTimeout(() => {
          share.waiting.splice(share.waiting.indexOf(start), 1);
          this.#moveToBack(key, share);
          note();
          past.timeouts++;
          reject(patience.failure());
        }, patience.milliseconds);
      function start(): void {
        clearTimeout(timer);
        note();
        resolve();
      }
      share.waiting.push(start);
    });
  }

  #moveToBack(key: string, share: Share): void {
    this.#shares.delete(key);
    if (share.held + share.waiting.length > 0) this.#shares.set(key, share);
  }

  #passOn(): void {
    for (;;) {
      let next: Share | undefined;
      for (const share of this.#shares.values()) {
        if (share.waiting.length > 0 && share.held < (next?.held ?? Infinity)) next = share;
      }
      const [start] = next?.waiting ?? [];
      if (!next || !start || !this.#admits(next)) return;
      next.waiting.shift();
      this.#give(next);
      start();
    }
  }
}
