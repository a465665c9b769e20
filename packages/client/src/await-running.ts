import type { ChangeProgress, RouteAnswer } from '@objectsmith/spec';

const POLL_MS = 500;

/** Follows a change whose own answer has broken off, for as long as it runs. */
export async function awaitRunning(
  id: string,
  ask: () => Promise<unknown>,
  onProgress: ((progress: ChangeProgress) => void) | undefined,
): Promise<void> {
  for (;;) {
    const { change } = (await ask()) as RouteAnswer<'getRunningChange'>;
    if (change?.id !== id) return;
    const { phase, done, total } = change;
    onProgress?.({ id, phase, done, total });
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}
