import { ApiError, type Client } from '@objectsmith/client';
import { PHASE_LABELS, type ChangeProgress } from '@objectsmith/spec';
import { withProgressBar } from '../output/progress-bar.js';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/**
 * Waits for a change, with a bar while it moves records. From then on Ctrl-C cancels it, and the answer is
 * still awaited, since the change may land first. A second Ctrl-C ends the command, and so does the first
 * while the change waits for another: the server then gives it up.
 */
export async function followChange<Answer>(
  client: Client,
  send: (onProgress: (progress: ChangeProgress) => void) => Promise<Answer>,
): Promise<Answer> {
  let id: string | undefined;
  let cancelling: Promise<unknown> | undefined;
  const stopListening = (): void => {
    for (const signal of SIGNALS) process.off(signal, cancel);
  };
  function cancel(): void {
    stopListening();
    cancelling = client.api.cancelRunningChange({ id: id ?? '' }).catch((error: unknown) => {
      const isLate = error instanceof ApiError && error.code === 'RESOURCE_NOT_FOUND';
      console.error(isLate ? 'Too late to cancel.' : `Cannot cancel. ${(error as Error).message}`);
    });
  }
  try {
    return await withProgressBar((show) =>
      send((progress) => {
        if (id === undefined && progress.id !== undefined) {
          for (const signal of SIGNALS) process.on(signal, cancel);
        }
        id = progress.id;
        const { phase, done, total } = progress;
        const label = cancelling ? 'Cancelling' : PHASE_LABELS[phase];
        if (total > 0 && !cancelling) show(label, done, total);
        else show(`${label}…`);
      }),
    );
  } finally {
    stopListening();
    await cancelling;
  }
}
