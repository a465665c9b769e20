import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { present, remember } from '@objectsmith/core';
import type { RecordView, Sight } from '@objectsmith/engine';
import type { LiveEvent } from '@objectsmith/spec';
import type { LoggedTable } from '../log/logged-table.js';
import type { EventIds } from './cursor.js';
import type { Move, Page } from './read-page.js';

/** How long streams may keep the event loop from requests. */
const STRETCH_MS = 6;

/** Turns pages of the log into events. Streams that are shown the same share the work and the bytes. */
export class Renderer {
  readonly #rendered = new WeakMap<Page, Map<string, Promise<Buffer>>>();
  #stretchEnds = 0;
  #pause: Promise<void> | undefined;

  constructor(private readonly ids: EventIds) {}

  render(page: Page, viewOf: (table: LoggedTable) => RecordView): Promise<Buffer> {
    const views = new Map([...page.rows.keys()].map((table) => [table, viewOf(table)]));
    return remember(
      remember(this.#rendered, page, () => new Map()),
      [...views.values()].map(({ key }) => key).join(),
      () => this.#render(page, views),
    );
  }

  async #render({ moves, rows }: Page, views: Map<LoggedTable, RecordView>): Promise<Buffer> {
    const sights = new Map<LoggedTable, Sight>();
    for (const [table, view] of views) {
      sights.set(table, await view.over(present(rows.get(table), 'the rows')));
    }
    while (performance.now() > this.#stretchEnds) await this.#letOthersRun();
    let text = '';
    for (const move of moves) {
      const sight = present(sights.get(move.table), 'the sight');
      const type = typeOf(move, sight);
      if (!type) continue;
      const { table, entry, after, cursor } = move;
      const record = after === null || type === 'leave' ? undefined : sight.record(after);
      const event: LiveEvent = {
        type,
        object: table.name,
        id: entry.recordId,
        changeId: entry.changeId,
        record,
      };
      text += `id: ${this.ids.of(cursor)}\nevent: ${type}\ndata: ${JSON.stringify(event)}\n\n`;
    }
    return Buffer.from(text);
  }

  #letOthersRun(): Promise<void> {
    return (this.#pause ??= yieldToOthers().then(() => {
      this.#pause = undefined;
      this.#stretchEnds = performance.now() + STRETCH_MS;
    }));
  }
}

/** Nothing is said of a record that the subscriber saw neither before nor after. */
function typeOf({ action, before, after }: Move, sight: Sight): LiveEvent['type'] | undefined {
  if (after !== null && sight.shows(after)) return action === 'update' ? 'update' : 'create';
  if (before === null) return undefined;
  if (action === 'update') return sight.shows(before) ? 'leave' : undefined;
  // An erased record has no values for a filter to test.
  return (action === 'erase' ? sight.reaches(before) : sight.showed(before)) ? 'delete' : undefined;
}
