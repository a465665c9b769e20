import type { ErrorAnswer } from '@objectsmith/spec';
import { ApiError } from './api-error.js';

/** The media type of an answer that reports progress. */
export const JSON_LINES = 'application/x-ndjson';

/** What a `progress` holds depends on the route. */
type Line = { progress?: never; result?: unknown } & Partial<ErrorAnswer>;

/** The lines have ended without a result. */
export class BrokenOff extends ApiError {}

/** Follows the lines of long work to its result. */
export async function readLines(
  response: Response,
  { onProgress, signal }: { onProgress?: (progress: never) => void; signal?: AbortSignal },
  work: 'import' | 'change',
): Promise<unknown> {
  const reader = response.body?.pipeThrough(new TextDecoderStream(), { signal }).getReader();
  const read = (): Promise<string | undefined> | undefined =>
    reader?.read().then(
      ({ value }) => value,
      () => {
        signal?.throwIfAborted();
        return undefined;
      },
    );
  let held = '';
  for (let text = await read(); text !== undefined; text = await read()) {
    const lines = (held + text).split('\n');
    held = lines.pop() ?? '';
    for (const line of lines) {
      const { progress, result, error } = JSON.parse(line) as Line;
      if (error) throw new ApiError(error.code, error.httpStatus, error.message, error.details);
      if (result) return result;
      onProgress?.(progress as never);
    }
  }
  throw new BrokenOff(
    'SERVICE_UNAVAILABLE',
    503,
    `The connection broke during the ${work}. It is stored whole or not at all: look before you run it again.`,
  );
}
