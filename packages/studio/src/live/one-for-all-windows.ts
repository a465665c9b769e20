/** The window that leads says so this often. After a silence, another takes over. */
const BEAT_MS = 400;
const SILENCE_MS = 1500;

const NEWS = 'news';

/**
 * Has one of this browser's windows do some listening for them all, until the signal ends this window's part. Each `tell`
 * calls `hear` in every window. If `listen` ends by itself, this window leaves the job to the others.
 * Web Locks would be simpler, but pages without TLS lack them, and those are the ones that are short of connections.
 */
export function oneForAllWindows(
  name: string,
  signal: AbortSignal,
  listen: (signal: AbortSignal, tell: () => void) => Promise<unknown>,
  hear: () => void,
): void {
  const [channel, rank] = [new BroadcastChannel(name), Math.random()];
  let leading: AbortController | undefined;
  let heardAt = performance.now();

  function lead(): void {
    const own = (leading = new AbortController());
    function tell(): void {
      if (own.signal.aborted) return;
      channel.postMessage(NEWS);
      hear();
    }
    void listen(own.signal, tell).then(() => leading === own && clearInterval(timer));
  }
  function stepDown(): void {
    leading?.abort();
    leading = undefined;
  }

  const timer = setInterval(() => {
    if (!leading && performance.now() - heardAt > SILENCE_MS) lead();
    if (leading) channel.postMessage(rank);
  }, BEAT_MS);
  channel.addEventListener('message', ({ data }: MessageEvent<number | typeof NEWS>) => {
    if (data === NEWS) hear();
    else {
      heardAt = performance.now();
      if (data < rank) stepDown();
    }
  });
  signal.addEventListener('abort', () => {
    clearInterval(timer);
    stepDown();
    channel.close();
  });
}
