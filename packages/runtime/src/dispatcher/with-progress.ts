import { setTimeout as sleep } from 'node:timers/promises';
import { ObjectsmithError } from '@objectsmith/core';
import { reportProgress, Streamed } from '@objectsmith/feature';
import type { ChangeProgress } from '@objectsmith/spec';
import type { Answer } from './answer.js';

/** What ends within this time of its first progress needs no bar. */
const SOON_MS = 250;

/**
 * Answers a change as usual, unless it reports progress and goes on. Then that is sent in lines, and the last has the
 * answer's body. One that is still waiting for its turn is given up when its caller leaves.
 */
export async function withProgress(
  work: (onProgress: (progress: ChangeProgress) => void) => Promise<Answer>,
): Promise<Answer> {
  let [latest, listener]: [object?, ((progress: object) => void)?] = [];
  let hasLeft = false;
  let answering!: Promise<Answer>;
  const reported = new Promise<void>((resolve) => {
    answering = work((progress) => {
      if (hasLeft && progress.phase === 'waiting') {
        throw new ObjectsmithError('SERVICE_UNAVAILABLE', 'Its caller left while it waited.');
      }
      latest = progress;
      listener?.(progress);
      resolve();
    });
  });
  const answer = await Promise.race([answering, reported.then(() => sleep(SOON_MS))]);
  if (answer) return answer;
  const lines = reportProgress(async (onProgress) => {
    listener = onProgress;
    if (latest) onProgress(latest);
    return (await answering).body;
  });
  async function* untilLeft(): AsyncGenerator<string | Uint8Array> {
    try {
      yield* lines.chunks;
    } finally {
      hasLeft = true;
    }
  }
  return { status: 200, body: new Streamed(untilLeft(), lines.headers), headers: lines.headers };
}
