import type { Load, Party, Turns } from './turns.js';

const IDLE_MS = 30_000;

/** Something that is costly to open, and so is used again. */
export interface Pooled {
  readonly isUsable: boolean;
  /** Never rejects. */
  close(): Promise<void>;
}

/** One member for each place of its turns. They open on demand, and close after half a minute without work. */
export class Pool<Member extends Pooled> {
  readonly #idle: { member: Member; timer: NodeJS.Timeout }[] = [];
  /** A count, since V8 would carry a busy set's promises, with their results, into its old generation. */
  #underWay = 0;
  readonly #onQuiet: (() => void)[] = [];
  #isClosed = false;

  constructor(
    private readonly open: () => Member | Promise<Member>,
    private readonly turns: Turns,
  ) {}

  get load(): Load {
    return this.turns.load;
  }

  use<Result>(party: Party, work: (member: Member) => Promise<Result>): Promise<Result> {
    return this.#track(
      this.turns.use(party, async () => {
        if (this.#isClosed) throw new Error('The server has stopped.');
        const member = this.#takeIdle() ?? (await this.open());
        try {
          return await work(member);
        } finally {
          this.#rest(member);
        }
      }),
    );
  }

  /** Waits for the members in use, then closes them all. Work that has not started fails. */
  async close(): Promise<void> {
    this.#isClosed = true;
    for (let member; (member = this.#takeIdle());) this.#end(member);
    while (this.#underWay > 0) await new Promise<void>((resolve) => this.#onQuiet.push(resolve));
  }

  /** The last one used comes first, so that the others can time out. */
  #takeIdle(): Member | undefined {
    for (let idle; (idle = this.#idle.pop());) {
      clearTimeout(idle.timer);
      if (idle.member.isUsable) return idle.member;
      this.#end(idle.member);
    }
    return undefined;
  }

  #rest(member: Member): void {
    if (this.#isClosed || !member.isUsable) {
      this.#end(member);
      return;
    }
    const timer = setTimeout(() => {
      this.#idle.splice(this.#idle.indexOf(idle), 1);
      this.#end(member);
    }, IDLE_MS).unref();
    const idle = { member, timer };
    this.#idle.push(idle);
  }

  #end(member: Member): void {
    void this.#track(member.close());
  }

  #track<Result>(promise: Promise<Result>): Promise<Result> {
    this.#underWay++;
    promise.then(this.#settled, this.#settled);
    return promise;
  }

  readonly #settled = (): void => {
    if (--this.#underWay === 0) for (const tell of this.#onQuiet.splice(0)) tell();
  };
}
