import type { ImportOptions, ImportProgress, ImportResult } from '@objectsmith/spec';
import { JSON_LINES, readLines } from './read-lines.js';
import { request, withKey, type Call, type ClientOptions } from './transport.js';

/** A file's content, or rows that are in memory. Browsers do not all upload a stream. */
export type ImportSource =
  Blob | string | Uint8Array<ArrayBuffer> | ReadableStream<Uint8Array> | readonly object[];

export interface ImportRequest extends ImportOptions, Pick<Call, 'idempotencyKey' | 'onChange'> {
  onProgress?: (progress: ImportProgress) => void;
  /** An import that is stopped stores nothing. */
  signal?: AbortSignal;
}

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
    headers: { 'content-type': 'application/octet-stream', accept: JSON_LINES },
    duplex: 'half',
    // To be able to follow a redirect, Node would keep the whole upload in memory.
    redirect: 'error',
  });

  const changeId = response.headers.get('x-change-id');
  const result = (await readLines(response, { onProgress, signal }, 'import')) as ImportResult;
  if (changeId !== null && result.created + result.updated > 0) onChange?.(changeId);
  return result;
}
