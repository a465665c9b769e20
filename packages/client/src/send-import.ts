import type { ErrorAnswer, ImportOptions, ImportProgress, ImportResult } from '@objectsmith/spec';
import { ApiError } from './api-error.js';
import { request, withKey, type Call, type ClientOptions } from './transport.js';

/** A file's content, or rows that are in memory. Browsers do not all upload a stream. */
export type ImportSource =
  Blob | string | Uint8Array<ArrayBuffer> | ReadableStream<Uint8Array> | readonly object[];

export interface ImportRequest extends ImportOptions, Pick<Call, 'idempotencyKey' | 'onChange'> {
  onProgress?: (progress: ImportProgress) => void;
  /** An import that is stopped stores nothing. */
  signal?: AbortSignal;
}

type Line = { progress?: ImportProgress; result?: ImportResult } & Partial<ErrorAnswer>;

/** Uploads a file, and follows the server's progress to the result. */
export async function sendImport(
  options: ClientOptions,
  object: string,
  source: ImportSource,
  { onProgress, onChange, signal, idempotencyKey, ...query }: ImportRequest,
): Promise<ImportResult> {
  const call = withKey('importRecords', { object, query, signal, idempotencyKey });
  const response = await request(options, 'importRecords', call, {
    body: Array.isArray(source) ? JSON.stringify(source) : (source as RequestInit['body']),
    headers: { 'content-type': 'application/octet-stream', accept: 'application/x-ndjson' },
    duplex: 'half',
    // To be able to follow a redirect, Node would keep the whole upload in memory.
    redirect: 'error',
  });

  const changeId = response.headers.get('x-change-id');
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
      if (result) {
        if (changeId !== null && result.created + result.updated > 0) onChange?.(changeId);
        return result;
      }
      if (progress) onProgress?.(progress);
    }
  }
  throw new ApiError(
    'SERVICE_UNAVAILABLE',
    503,
    'The connection broke during the import. It is stored whole or not at all: look before you run it again.',
  );
}
