import { setTimeout as sleep } from 'node:timers/promises';
import { chunks, groupBy, isRefusal, ObjectsmithError } from '@objectsmith/core';
import { Streamed, type CoreParts, type RouteRequest } from '@objectsmith/feature';
import { LIMITS, type InboxEvent } from '@objectsmith/spec';
import { INBOXES, type InboxRow } from './tables.js';

/** Each poll wakes every stream, so with many of them it comes less often. */
const POLL_MS = { least: 300, perUser: 0.5 };

/** A quiet stream speaks this often, which keeps proxies from closing it. */
const BEAT_MS = 15_000;

/** The streams of one node. One poll serves them all, and none is made while there is no stream. */
export class InboxStreams {
  /** How many each user has open. */
  readonly #open = new Map<string, number>();
  #tick: Promise<Map<string, InboxRow[]>> | undefined;

  constructor(private readonly parts: CoreParts) {}

  open({ caller, visitor }: RouteRequest<'watchNotifications'>): Streamed {
    const ending = new AbortController();
    const headers = { 'content-type': 'text/event-stream', 'x-accel-buffering': 'no' };
    const events = this.#serve(caller.userId, visitor.token ?? '', ending.signal);
    return new Streamed(events, headers, ending);
  }

  async *#serve(userId: string, token: string, ending: AbortSignal): AsyncGenerator<string> {
    try {
      if (this.#count(userId, 1) > LIMITS.inboxStreams) {
        const message = `A user may watch their inbox ${LIMITS.inboxStreams} times at once.`;
        throw new ObjectsmithError('RATE_LIMITED', message, { retryAfter: 10 });
      }
      const inboxes = await this.#read([userId]);
      yield 'retry: 1000\n\n';
      yield* this.#follow(userId, token, ending, inboxes);
    } finally {
      this.#count(userId, -1);
    }
  }

  async *#follow(
    userId: string,
    token: string,
    ending: AbortSignal,
    atFirst: readonly InboxRow[],
  ): AsyncGenerator<string> {
    const seen = new Map(atFirst.map(({ organizationId, version }) => [organizationId, version]));
    try {
      for (let spokeAt = performance.now(); !ending.aborted;) {
        const inboxes = (await this.#nextPoll()).get(userId) ?? [];
        const caller = await this.parts.identity.authenticator.authenticate(token);
        if (!caller) throw new ObjectsmithError('UNAUTHENTICATED', 'The token is no longer valid.');
        let text = '';
        for (const { organizationId, version } of inboxes) {
          if (version <= (seen.get(organizationId) ?? 0)) continue;
          seen.set(organizationId, version);
          if (!caller.memberships.some((each) => each.organizationId === organizationId)) continue;
          text += `event: change\ndata: ${JSON.stringify({ organizationId } satisfies InboxEvent)}\n\n`;
        }
        if (text === '' && performance.now() - spokeAt < BEAT_MS) continue;
        spokeAt = performance.now();
        yield text || ': quiet\n\n';
      }
    } catch (error) {
      if (ending.aborted) return;
      if (!isRefusal(error)) throw error;
      yield `event: error\ndata: ${JSON.stringify(error)}\n\n`;
    }
  }

  #nextPoll(): Promise<Map<string, InboxRow[]>> {
    const pause = POLL_MS.least + POLL_MS.perUser * this.#open.size;
    return (this.#tick ??= sleep(pause, undefined, { ref: false }).then(async () => {
      this.#tick = undefined;
      return groupBy(await this.#read([...this.#open.keys()]), ({ userId }) => userId);
    }));
  }

  async #read(userIds: readonly string[]): Promise<InboxRow[]> {
    const inboxes = this.parts.environment.database.reader.table(INBOXES);
    const rows: InboxRow[] = [];
    for (const userId of chunks(userIds, LIMITS.records)) {
      rows.push(...(await inboxes.find({ userId })));
    }
    return rows;
  }

  #count(userId: string, by: number): number {
    const open = (this.#open.get(userId) ?? 0) + by;
    if (open > 0) this.#open.set(userId, open);
    else this.#open.delete(userId);
    return open;
  }
}
