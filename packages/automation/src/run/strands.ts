/** The forks that a strand lies in, outermost first. */
type Strand = readonly symbol[];

interface Parked<Wait, Answer> {
  strand: Strand;
  wait: Wait;
  resolve(answer: Answer): void;
  reject(error: unknown): void;
}

/**
 * The branches of a run. One runs at a time, until it ends or waits, so their order follows from the order of the
 * answers alone. A branch that is dropped is just never woken.
 */
export class Strands<Wait, Answer> {
  #current: Strand = [];
  /** The branches that have not begun. */
  #ready: { strand: Strand; begin(): void }[] = [];
  readonly #parked = new Map<number, Parked<Wait, Answer>>();
  #places = 0;

  constructor(
    /** Is asked when every branch waits. It gives the place of an open wait, with its answer. */
    private readonly nextAnswer: () => Promise<{ place: number; answer: Answer }>,
    private readonly onDropped: (wait: Wait) => void,
  ) {}

  /** How many waits there have been. */
  get begun(): number {
    return this.#places;
  }

  /** The open waits, by their places. */
  get waits(): Map<number, Wait> {
    return new Map([...this.#parked].map(([place, { wait }]) => [place, wait]));
  }

  /** Lets the other branches run until this one's answer comes. */
  park(wait: Wait): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.#parked.set(++this.#places, { strand: this.#current, wait, resolve, reject });
      this.#passOn();
    });
  }

  /** Ends when all branches have, or fails as the first of them does. */
  async fork(branches: readonly (() => Promise<void>)[]): Promise<void> {
    if (branches.length === 0) return;
    const [parent, fork] = [this.#current, Symbol()];
    const strand = [...parent, fork];
    let left = branches.length;
    try {
      await new Promise<void>((resolve, reject) => {
        const onEnd = (): void => (--left === 0 ? resolve() : this.#passOn());
        this.#ready.unshift(
          ...branches.map((work) => ({ strand, begin: () => void work().then(onEnd, reject) })),
        );
        this.#passOn();
      });
    } finally {
      this.#current = parent;
      this.#drop(fork);
    }
  }

  #drop(fork: symbol): void {
    this.#ready = this.#ready.filter(({ strand }) => !strand.includes(fork));
    for (const [place, { strand, wait }] of this.#parked) {
      if (!strand.includes(fork)) continue;
      this.#parked.delete(place);
      this.onDropped(wait);
    }
  }

  #passOn(): void {
    const next = this.#ready.shift();
    if (next) {
      this.#current = next.strand;
      next.begin();
      return;
    }
    this.nextAnswer().then(
      ({ place, answer }) => this.#wake(place)?.resolve(answer),
      // Any branch will do to carry it to the top.
      (error: unknown) => this.#wake(Math.min(...this.#parked.keys()))?.reject(error),
    );
  }

  #wake(place: number): Parked<Wait, Answer> | undefined {
    const parked = this.#parked.get(place);
    this.#parked.delete(place);
    this.#current = parked?.strand ?? [];
    return parked;
  }
}
