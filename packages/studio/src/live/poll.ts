/** Runs something at an interval, until the signal ends that. */
export function poll(run: () => void, milliseconds: number, signal: AbortSignal): void {
  if (signal.aborted) return;
  const timer = setInterval(run, milliseconds);
  signal.addEventListener('abort', () => clearInterval(timer));
}
