import { JSON_LINES, Streamed } from './streams.js';

const INTERVAL_MS = 250;

/**
 * Answers long work with a line of `{progress}` four times a second, and a last line of `{result}`. The
 * lines also keep proxies and clients from giving up on it.
 */
export function reportProgress(
  work: (onProgress: (progress: object) => void) => Promise<unknown>,
): Streamed {
  async function* lines(): AsyncGenerator<string> {
    const state: { progress?: object; isDone?: true; wake?: () => void } = {};
    const result = work((progress) => (state.progress = progress));
    const finish = (): void => {
      state.isDone = true;
      state.wake?.();
    };
    result.then(finish, finish);
    while (!state.isDone) {
      await new Promise<void>((resolve) => {
        state.wake = resolve;
        setTimeout(resolve, INTERVAL_MS).unref();
      });
      const { progress, isDone } = state as { progress?: object; isDone?: true };
      if (progress && !isDone) yield `${JSON.stringify({ progress })}\n`;
    }
    yield `${JSON.stringify({ result: await result })}\n`;
  }
  return new Streamed(lines(), { 'content-type': JSON_LINES, 'x-accel-buffering': 'no' });
}
