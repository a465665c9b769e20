import { remember } from '@objectsmith/core';
import type { CoreParts } from '@objectsmith/feature';
import { Clues } from '@objectsmith/metadata-protocol';
import type { Cursor } from './cursor.js';
import type { Scope } from './head.js';
import { pageOf, readStretch, type Page } from './read-page.js';

/** Many streams come to a page one after another, so it is kept while they keep coming, up to an age. */
const KEPT_MS = { unused: 500, most: 3000 };

/** Reads each page of the log once, for all the streams that stand at its start. */
export class SharedPages {
  readonly #pages = new Map<
    string,
    { page: Promise<Page>; readAt: number; expiry: NodeJS.Timeout }
  >();

  constructor(private readonly parts: CoreParts) {}

  read(
    party: string | undefined,
    scopes: readonly Scope[],
    from: Cursor,
    head: Cursor,
  ): Promise<Page> {
    const { environment, engine } = this.parts;
    const key = JSON.stringify([environment.current.revision, scopes, from]);
    const { page, readAt, expiry } = remember(this.#pages, key, () => {
      const reading = environment.inspect(
        (view, snapshot) => {
          const clues = new Clues({ engine, snapshot });
          return readStretch({ view, snapshot, clues }, scopes, from, head);
        },
        { party },
      );
      return {
        page: reading.then((stretch) => pageOf(environment.database.readerFor(party), stretch)),
        readAt: performance.now(),
        expiry: setTimeout(() => this.#pages.delete(key), KEPT_MS.unused).unref(),
      };
    });
    if (performance.now() - readAt < KEPT_MS.most) expiry.refresh();
    return page;
  }
}
