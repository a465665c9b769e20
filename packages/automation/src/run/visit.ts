import type { Json } from '@objectsmith/spec';
import type { Doer } from '../tables.js';
import type { Setting } from './actor.js';
import { isLimit, isNodeFailure } from './signals.js';
import { givenBy, isFor, type Transcript } from './transcript.js';

/**
 * One visit of a run to a node, as its transcript tells it. Weeks may lie between the visit and its replay, and in
 * them fields come and go and access changes. So wherever the transcript says what happened, that counts.
 */
export class Visit {
  constructor(
    private readonly transcript: Transcript,
    private readonly setting: () => Setting,
    readonly doer: Doer,
  ) {}

  /** Does work once, and gives what it gave then. `onDone` is called that one time. */
  async once(
    part: Pick<Doer, 'role' | 'object' | 'read'>,
    work: () => Json | Promise<Json>,
    onDone?: () => void,
  ): Promise<Json> {
    const doer = { ...this.doer, ...part };
    if (!(await this.#peek())) {
      this.transcript.add({ ...doer, ...(await givenBy(work)) });
      onDone?.();
    }
    return this.transcript.take(doer);
  }

  /** Reads records behind lookups. In a replay, a lookup that was not followed then leads nowhere. */
  async link(role: 'before' | 'after', object: string, read: () => Promise<Json>): Promise<Json> {
    const next = await this.#peek();
    const wasRead = isFor(next, { ...this.doer, role }) && next?.object === object;
    return next?.visit === undefined || wasRead ? this.once({ role, object }, read) : [];
  }

  /** Passes over the lookups that were followed then, and are gone. */
  async endLinks(role: 'before' | 'after'): Promise<void> {
    while (isFor(await this.#peek(), { ...this.doer, role })) this.transcript.skip();
  }

  /** Decides once. */
  async choose<Choice extends Json>(decide: () => Choice): Promise<Choice> {
    const next = await this.#peek();
    const isUntold = next !== undefined && !isFor(next, { ...this.doer, role: 'choice' });
    return isUntold ? decide() : ((await this.once({ role: 'choice' }, decide)) as Choice);
  }

  /** Runs the node. If a template fails now, although the work that it was for has been done, that work's result counts. */
  async work(run: () => Json | Promise<Json>): Promise<Json> {
    try {
      return await run();
    } catch (error) {
      const next = isNodeFailure(error) ? await this.#peek() : undefined;
      if (!next || !isFor(next, this.doer)) throw error;
      return this.transcript.take(next);
    }
  }

  /** Fails if the node failed then. */
  async recallFailure(): Promise<void> {
    const next = await this.#peek();
    if (next && isFor(next, { ...this.doer, role: 'failure' })) this.transcript.give(next);
  }

  async noteFailure(error: Error): Promise<void> {
    const doer: Doer = { ...this.doer, role: 'failure' };
    if (!(await this.#peek())) {
      this.transcript.add({ ...doer, error: error.message, isLimit: isLimit(error) });
    }
    if (isFor(await this.#peek(), doer)) this.transcript.skip();
  }

  #peek(): ReturnType<Transcript['peek']> {
    return this.transcript.peek(this.setting());
  }
}
