import type { ErrorAnswer, LiveEvent } from '@objectsmith/spec';
import { ApiError } from './api-error.js';
import { request, type ClientOptions } from './transport.js';

/** The pause before a broken stream is opened again doubles, from the one to the other. */
const PAUSE_MS = { first: 250, most: 10_000 };

/** A stream that is silent for this long has lost its connection: the server speaks every 15 seconds. */
const SILENCE_MS = 45_000;

/** One write of a record. After a `leave`, the record is out of the filter or of the subscriber's reach. */
export type RecordEvent<Row> = Pick<LiveEvent, 'object' | 'id' | 'changeId'> &
  ({ type: 'create' | 'update'; record: Row } | { type: 'delete' | 'leave' });

export interface SubscribeRequest {
  where?: unknown;
  fields?: readonly string[];
  /** Goes on after the event that an earlier subscription gave last. */
  lastEventId?: string;
  /** The zone of the days and times in `where` that name none. */
  timeZone?: string;
  signal?: AbortSignal;
  /** Is called when the stream opens, and each time that it opens again. */
  onOpen?: () => void;
}

/** Events, to be read with `for await`. A broken connection is opened again, and nothing is missed. A refusal throws. */
export class Subscription<Row> implements AsyncIterable<RecordEvent<Row>> {
  lastEventId: string | undefined;
  readonly #closing = new AbortController();
  #blocks: AsyncGenerator<Map<string, string>> | undefined;

  private constructor(
    private readonly options: ClientOptions,
    private readonly query: object,
    private readonly onOpen: (() => void) | undefined,
  ) {}

  /** Resolves once the stream is open: every write from then on will come. */
  static async open<Row>(
    options: ClientOptions,
    objects: readonly string[],
    { where, timeZone, fields, lastEventId, signal, onOpen }: SubscribeRequest,
  ): Promise<Subscription<Row>> {
    signal?.throwIfAborted();
    const query = { object: objects.join(), filter: where, timeZone, select: fields?.join() };
    const subscription = new Subscription<Row>(options, query, onOpen);
    subscription.lastEventId = lastEventId;
    signal?.addEventListener('abort', () => subscription.close(), {
      signal: subscription.#closing.signal,
    });
    await subscription.#connect();
    return subscription;
  }

  /** Ends the stream, and with it any loop that reads it. */
  close(): void {
    this.#closing.abort();
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<RecordEvent<Row>> {
    const isOpen = (): boolean => !this.#closing.signal.aborted;
    try {
      for (let pause = PAUSE_MS.first; isOpen(); pause = Math.min(2 * pause, PAUSE_MS.most)) {
        try {
          const blocks = this.#blocks ?? (await this.#connect());
          pause = PAUSE_MS.first;
          for await (const block of blocks) {
            const event = this.#take(block);
            if (!isOpen()) return;
            if (event) yield event;
          }
        } catch (error) {
          if (error instanceof ApiError && error.status < 500 && error.status !== 429) throw error;
        }
        this.#blocks = undefined;
        if (isOpen()) await new Promise((resolve) => setTimeout(resolve, pause));
      }
    } finally {
      this.close();
    }
  }

  /** The first block says where the stream starts. */
  async #connect(): Promise<AsyncGenerator<Map<string, string>>> {
    const { lastEventId, query } = this;
    const response = await request(
      this.options,
      'realtime',
      { query, signal: this.#closing.signal },
      { headers: lastEventId === undefined ? {} : { 'last-event-id': lastEventId } },
    );
    const blocks = blocksOf(response);
    const first = await blocks.next();
    if (first.done) {
      throw new ApiError('SERVICE_UNAVAILABLE', 503, 'The stream ended before it began.');
    }
    this.#take(first.value);
    this.onOpen?.();
    return (this.#blocks = blocks);
  }

  #take(block: ReadonlyMap<string, string>): RecordEvent<Row> | undefined {
    const data: unknown = JSON.parse(block.get('data') ?? 'null');
    if (block.get('event') === 'error') {
      const { code, httpStatus, message, details } = data as ErrorAnswer['error'];
      throw new ApiError(code, httpStatus, message, details);
    }
    this.lastEventId = block.get('id') ?? this.lastEventId;
    return (data ?? undefined) as RecordEvent<Row> | undefined;
  }
}

/** The fields of each whole block of a stream of server-sent events, as this server writes them. */
async function* blocksOf({ body }: Response): AsyncGenerator<Map<string, string>> {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let held = ''; reader;) {
    const silence = setTimeout(() => void reader.cancel(), SILENCE_MS);
    const { value } = await reader.read().finally(() => clearTimeout(silence));
    if (value === undefined) return;
    const blocks = (held + value).split('\n\n');
    held = blocks.pop() ?? '';
    for (const block of blocks) {
      yield new Map(
        block
          .split('\n')
          .map((line) => [line.slice(0, line.indexOf(': ')), line.slice(line.indexOf(': ') + 2)]),
      );
    }
  }
}
