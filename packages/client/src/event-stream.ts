import type { ErrorAnswer } from '@objectsmith/spec';
import { ApiError } from './api-error.js';
import { request, type ClientOptions } from './transport.js';

/** The pause before a broken stream is opened again doubles, from the one to the other. */
const PAUSE_MS = { first: 250, most: 10_000 };

/** A stream that is silent for this long has lost its connection: the server speaks every 15 seconds. */
const SILENCE_MS = 45_000;

export interface StreamRequest {
  /** Goes on after the event that an earlier subscription gave last. */
  lastEventId?: string;
  signal?: AbortSignal;
  /** Is called when the stream opens, and each time that it opens again. */
  onOpen?: () => void;
  /** Is called before each try to open a broken stream again. No event comes until the next `onOpen`. */
  onReconnect?: () => void;
}

type StreamId = 'realtime' | 'watchNotifications';

/** Events, to be read with `for await`. A broken connection is opened again, and goes on from its last id. A refusal throws. */
export class EventStream<Event> implements AsyncIterable<Event> {
  lastEventId: string | undefined;
  readonly #closing = new AbortController();
  #blocks: AsyncGenerator<Map<string, string>> | undefined;

  private constructor(
    private readonly options: ClientOptions,
    private readonly id: StreamId,
    private readonly query: object,
    private readonly listeners: Pick<StreamRequest, 'onOpen' | 'onReconnect'>,
  ) {}

  /** Resolves once the stream is open: every write from then on will come. */
  static async open<Event>(
    options: ClientOptions,
    id: StreamId,
    query: object,
    { lastEventId, signal, ...listeners }: StreamRequest,
  ): Promise<EventStream<Event>> {
    signal?.throwIfAborted();
    const subscription = new EventStream<Event>(options, id, query, listeners);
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

  async *[Symbol.asyncIterator](): AsyncGenerator<Event> {
    const isOpen = (): boolean => !this.#closing.signal.aborted;
    try {
      for (let pause = PAUSE_MS.first; isOpen(); pause = Math.min(2 * pause, PAUSE_MS.most)) {
        try {
          if (!this.#blocks) this.listeners.onReconnect?.();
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
      this.id,
      { query, signal: this.#closing.signal },
      { headers: lastEventId === undefined ? {} : { 'last-event-id': lastEventId } },
    );
    const blocks = blocksOf(response);
    const first = await blocks.next();
    if (first.done) {
      throw new ApiError('SERVICE_UNAVAILABLE', 503, 'The stream ended before it began.');
    }
    this.#take(first.value);
    this.listeners.onOpen?.();
    return (this.#blocks = blocks);
  }

  #take(block: ReadonlyMap<string, string>): Event | undefined {
    const data: unknown = JSON.parse(block.get('data') ?? 'null');
    if (block.get('event') === 'error') {
      const { code, httpStatus, message, details } = data as ErrorAnswer['error'];
      throw new ApiError(code, httpStatus, message, details);
    }
    this.lastEventId = block.get('id') ?? this.lastEventId;
    return (data ?? undefined) as Event | undefined;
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
