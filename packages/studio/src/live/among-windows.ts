/** Each window says this often that it wants a place. After a silence it is taken to have gone. */
const BEAT_MS = 400;
const SILENCE_MS = 1500;

/** What a window does with a place, and without one. Its signal ends when that changes. */
interface Work {
  placed(signal: AbortSignal): Promise<unknown>;
  waiting?(signal: AbortSignal): void;
}

interface Claim {
  rank: number;
  isOver: boolean;
}

/**
 * Shares a few places among this browser's windows, which have six connections to a host between them. Those that asked last
 * get one. This window's claim lasts until the signal ends it, or until `placed` ends by itself.
 * Web Locks would be simpler, but pages without TLS lack them, and those are the ones that are short of connections.
 */
export function amongWindows(name: string, places: number, signal: AbortSignal, work: Work): void {
  const [channel, rank] = [new BroadcastChannel(name), Date.now() + Math.random()];
  /** When each of the later claims was last heard. */
  const ahead = new Map<number, number>();
  const over = new AbortController();
  let [turn, isPlaced] = [new AbortController(), undefined as boolean | undefined];

  function settle(): void {
    for (const [other, at] of ahead) if (performance.now() - at > SILENCE_MS) ahead.delete(other);
    const hasPlace = ahead.size < places;
    if (hasPlace === isPlaced) return;
    turn.abort();
    [turn, isPlaced] = [new AbortController(), hasPlace];
    if (hasPlace) void hold(turn.signal);
    else work.waiting?.(turn.signal);
  }
  async function hold(own: AbortSignal): Promise<void> {
    await work.placed(own);
    if (!own.aborted) leave();
  }
  function beat(): void {
    channel.postMessage({ rank, isOver: false } satisfies Claim);
    settle();
  }
  function leave(): void {
    over.abort();
    turn.abort();
    clearInterval(timer);
    channel.postMessage({ rank, isOver: true } satisfies Claim);
    channel.close();
  }

  channel.addEventListener('message', ({ data }: MessageEvent<Claim>) => {
    if (data.isOver) ahead.delete(data.rank);
    else if (data.rank > rank) ahead.set(data.rank, performance.now());
    settle();
  });
  signal.addEventListener('abort', leave, { signal: over.signal });
  const timer = setInterval(beat, BEAT_MS);
  beat();
}
