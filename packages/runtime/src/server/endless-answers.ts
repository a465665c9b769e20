import type { ServerResponse } from 'node:http';

/** The open answers that have no end of their own. */
export class EndlessAnswers {
  readonly #open = new Set<AbortController>();
  #hasEnded = false;

  /** Ties an answer to its connection: whichever ends, ends the other. */
  keep(ending: AbortController, response: ServerResponse): void {
    this.#open.add(ending);
    ending.signal.addEventListener('abort', () => {
      this.#open.delete(ending);
      if (!response.writableEnded) response.destroy();
    });
    if (this.#hasEnded || response.destroyed) ending.abort();
    else response.once('close', () => ending.abort());
  }

  /** Cuts them all off, so that the server can stop. Their clients come again. */
  end(): void {
    this.#hasEnded = true;
    for (const ending of this.#open) ending.abort();
  }
}
