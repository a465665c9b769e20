/** Work that halts now and then, and goes on from where it was when it is told to. One that is never told is just dropped. */
export class Coroutine<Halt> {
  #waiting: { resolve(halt: Halt): void; reject(error: unknown): void } | undefined;
  #wake: () => void;

  constructor(work: () => Promise<Halt>) {
    this.#wake = () => {
      work().then(
        (end) => this.#waiting?.resolve(end),
        (error: unknown) => this.#waiting?.reject(error),
      );
    };
  }

  /** Lets the work begin or go on, and gives its next halt, or its end. */
  resume(): Promise<Halt> {
    return new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject };
      this.#wake();
    });
  }

  /** For the work itself: waits for the next `resume`. */
  halt(halt: Halt): Promise<void> {
    return new Promise((wake) => {
      this.#wake = wake;
      this.#waiting?.resolve(halt);
    });
  }
}
