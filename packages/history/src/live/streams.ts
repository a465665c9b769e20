import { isRefusal, ObjectsmithError, present, remember, type Access } from '@objectsmith/core';
import type { RecordView } from '@objectsmith/engine';
import { listQuery, Streamed, type RouteRequest } from '@objectsmith/feature';
import type { SignedIn } from '@objectsmith/identity';
import { LIMITS, type Query } from '@objectsmith/spec';
import { LoggedTable } from '../log/logged-table.js';
import type { Parts } from '../parts.js';
import { LOG } from '../tables.js';
import { EventIds, isBefore, WHOLE, type Cursor } from './cursor.js';
import { Head, type Scope } from './head.js';
import type { Page } from './read-page.js';
import { Renderer } from './render-page.js';
import { SharedPages } from './shared-pages.js';

/** A quiet stream says where it stands this often, which also keeps proxies from closing it. */
const BEAT_MS = 15_000;

/** A reader that takes none of a piece for this long is cut off. It can come again, and misses nothing. */
const SLOW = { bytes: 64 * 1024, milliseconds: 5000 };

interface Subscription {
  token: string;
  /** The organization that it began in, whichever its session chooses later. */
  organizationId: string | undefined;
  /** The member as whom the token's admin reads. */
  viewedId: string | undefined;
  objects: readonly string[];
  query: Pick<Query, 'where' | 'timeZone' | 'fields'>;
  lastEventId: string | undefined;
  ending: AbortController;
  /** Access is resolved anew for each snapshot, so these go with either. */
  views: WeakMap<Access, Map<string, RecordView>>;
}

/** The live streams of one node. Each reads the log at its own reader's pace, so nothing queues up in memory. */
export class Streams {
  readonly #head: Head;
  readonly #ids: EventIds;
  readonly #renderer: Renderer;
  readonly #pages: SharedPages;
  /** By party. */
  readonly #open = new Map<unknown, number>();

  constructor(private readonly parts: Parts) {
    this.#head = new Head(parts.environment.database);
    this.#pages = new SharedPages(parts);
    this.#ids = new EventIds(parts.secret);
    this.#renderer = new Renderer(this.#ids);
  }

  open({
    caller,
    visitor,
    query: { object, filter, timeZone, select },
    raw,
  }: RouteRequest<'realtime'>): Streamed {
    const { environment, engine } = this.parts;
    const { where, fields } = listQuery({ ...(filter && { filter }), ...(select && { select }) });
    const objects = [...new Set(object.split(',').map((name) => name.trim()))];
    const query = { where, timeZone, fields };
    for (const name of objects) engine.records(caller).view(name, query);
    const subscription: Subscription = {
      token: visitor.token ?? '',
      organizationId: environment.accessOf(caller).active?.organizationId,
      viewedId: caller.viewer && caller.userId,
      objects,
      query,
      lastEventId: raw.headers['last-event-id'] as string | undefined,
      ending: new AbortController(),
      views: new WeakMap(),
    };
    const headers = { 'content-type': 'text/event-stream', 'x-accel-buffering': 'no' };
    return new Streamed(this.#serve(subscription, caller), headers, subscription.ending);
  }

  async *#serve(subscription: Subscription, caller: SignedIn): AsyncGenerator<string | Buffer> {
    const party = this.parts.environment.partyOf(caller);
    const count = (by: number): number => {
      const open = (this.#open.get(party) ?? 0) + by;
      if (open > 0) this.#open.set(party, open);
      else this.#open.delete(party);
      return open;
    };
    try {
      if (count(1) > LIMITS.streamsAtOnce) {
        const message = `An organization may have ${LIMITS.streamsAtOnce} streams open.`;
        throw new ObjectsmithError('RATE_LIMITED', message, { retryAfter: 10 });
      }
      this.#scopesOf(subscription, caller);
      const start = await this.#start(subscription);
      yield `retry: 1000\nid: ${this.#ids.of(start)}\n\n`;
      yield* this.#follow(subscription, start);
    } finally {
      count(-1);
    }
  }

  async *#follow(subscription: Subscription, start: Cursor): AsyncGenerator<string | Buffer> {
    const { ending } = subscription;
    let [cursor, spokeAt] = [start, performance.now()];
    try {
      while (!ending.signal.aborted) {
        const scopes = this.#scopesOf(subscription, await this.#callerOf(subscription));
        if (!this.#head.hasNews(scopes, cursor)) {
          if (isBefore(cursor, this.#head.cursor)) cursor = this.#head.cursor;
          if (performance.now() - spokeAt > BEAT_MS) {
            spokeAt = performance.now();
            yield `id: ${this.#ids.of(cursor)}\n\n`;
          }
          await this.#head.tick();
          continue;
        }
        const page = await this.#pages.read(
          subscription.organizationId,
          scopes,
          cursor,
          this.#head.cursor,
        );
        const bytes = await this.#eventsOf(subscription, page);
        for (let at = 0; at < bytes.length; at += SLOW.bytes) {
          const patience = setTimeout(() => ending.abort(), SLOW.milliseconds).unref();
          yield bytes.subarray(at, at + SLOW.bytes);
          clearTimeout(patience);
          spokeAt = performance.now();
        }
        cursor = page.end;
      }
    } catch (error) {
      if (ending.signal.aborted) return;
      if (!isRefusal(error)) throw error;
      yield `event: error\ndata: ${JSON.stringify(error)}\n\n`;
    }
  }

  async #start({ lastEventId }: Subscription): Promise<Cursor> {
    const { environment, retention } = this.parts;
    const { reader } = environment.database;
    await retention.since(reader);
    await this.#head.refresh();
    if (!lastEventId) return this.#head.cursor;
    const cursor = this.#ids.cursorOf(lastEventId);
    const { sweptRound: round, sweptSeq: seq } = present(
      await reader.table(LOG).first(),
      'the log',
    );
    if (!isBefore(cursor, { round, seq, place: WHOLE }) && !isBefore(this.#head.cursor, cursor)) {
      return cursor;
    }
    throw new ObjectsmithError(
      'NOT_IN_HISTORY',
      'The history does not reach back to that Last-Event-ID. Subscribe without it, and read the records again.',
    );
  }

  async #callerOf({ token, organizationId, viewedId }: Subscription): Promise<SignedIn> {
    const { authenticator, viewing } = this.parts.identity;
    const caller = await authenticator.authenticate(token);
    if (!caller) throw new ObjectsmithError('UNAUTHENTICATED', 'The token is no longer valid.');
    const placed =
      organizationId === undefined ? caller : authenticator.within(caller, organizationId);
    return viewedId === undefined ? placed : viewing.as(placed, viewedId);
  }

  #scopesOf({ objects }: Subscription, caller: SignedIn): Scope[] {
    const { environment } = this.parts;
    const homes = environment.accessOf(caller).scope.map(({ organizationId }) => organizationId);
    return objects.map((name) => {
      const { entry, object } = LoggedTable.named(environment.current, name);
      return { tableId: entry.id, homes: object.tenanted ? homes : undefined };
    });
  }

  /** The caller is asked for after the page is read, so whoever lost access before a write does not get it. */
  async #eventsOf(subscription: Subscription, page: Page): Promise<Buffer> {
    const { environment, engine } = this.parts;
    const caller = await this.#callerOf(subscription);
    const records = engine.recordsIn(caller, environment.database.reader, page.snapshot);
    const views = remember(
      subscription.views,
      environment.accessOf(caller, page.snapshot),
      () => new Map(),
    );
    return this.#renderer.render(page, ({ name }) => {
      const view = views.get(name) ?? records.view(name, subscription.query);
      if (view.isLasting) views.set(name, view);
      return view;
    });
  }
}
