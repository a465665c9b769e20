/** Runs a hook's calls one after another. Side by side, they would mix up their savepoints in the one transaction. */
export class CallLine {
  #last: Promise<unknown> = Promise.resolve();
  #hasEnded = false;

  /** The same function, which waits for the calls before it. */
  of<Given extends unknown[], Result>(
    call: (...given: Given) => Promise<Result>,
  ): (...given: Given) => Promise<Result> {
    return (...given) => {
      const done = this.#last.then(() => {
        if (this.#hasEnded) throw new Error('The hook has ended, and its `records` with it.');
        return call(...given);
      });
      this.#last = Promise.allSettled([done]);
      return done;
    };
  }

  /** Waits for what the hook has begun, whether or not it waited itself, and takes no more. */
  async end(): Promise<void> {
    for (let seen: Promise<unknown> | undefined; seen !== this.#last;) await (seen = this.#last);
    this.#hasEnded = true;
  }
}
