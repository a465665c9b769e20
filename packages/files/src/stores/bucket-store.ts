import { Readable } from 'node:stream';
import { ObjectsmithError } from '@objectsmith/core';
import type { FileStore } from './file-store.js';
import type { Bucket } from './storage-location.js';

/** How long a bucket may take to begin an answer, unless it is being sent bytes. */
const PATIENCE_MS = 30_000;

/** A bucket of S3, or of any server that speaks its protocol. */
export function bucketStore({ root, ...signer }: Bucket): FileStore {
  /** Gives nothing for an unknown key. */
  async function call(
    method: 'GET' | 'PUT' | 'DELETE',
    key: string,
    headers: Record<string, string> = {},
    body?: Readable,
  ): Promise<Response | undefined> {
    const { AwsV4Signer } = await import('aws4fetch');
    const url = root + key;
    const signed = await new AwsV4Signer({ ...signer, service: 's3', method, url, headers }).sign();
    const stopping = new AbortController();
    const timer = body ? undefined : setTimeout(() => stopping.abort(), PATIENCE_MS);
    const response = await fetch(url, {
      method,
      headers: signed.headers,
      body,
      duplex: 'half',
      // To be able to follow a redirect, Node would keep the whole upload in memory.
      redirect: 'error',
      signal: stopping.signal,
    })
      .catch((error: unknown) => {
        const { cause } = error as Error;
        throw cause instanceof ObjectsmithError ? cause : unavailable('does not answer', error);
      })
      .finally(() => clearTimeout(timer));
    if (response.ok) return response;
    const text = await response.text();
    const code = /<Code>(\w+)</.exec(text)?.[1] ?? String(response.status);
    if (code === 'NoSuchKey' && method !== 'PUT') return undefined;
    throw unavailable(`answers ${code}`, new Error(`${method} ${url}: ${text.slice(0, 1000)}`));
  }

  return {
    name: root,
    async put(key, bytes, size) {
      const headers = { 'content-length': String(size) };
      // `fetch` stalls at an empty piece.
      const body = Readable.from(bytes).filter((piece: Uint8Array) => piece.length > 0);
      await (await call('PUT', key, headers, body))?.arrayBuffer();
    },
    async get(key, range) {
      const response = await call(
        'GET',
        key,
        range && { range: `bytes=${range.start}-${range.end}` },
      );
      return response && (response.body ?? Readable.from([]));
    },
    async remove(key) {
      await (await call('DELETE', key))?.arrayBuffer();
    },
  };
}

function unavailable(what: string, cause: unknown): ObjectsmithError {
  const message = `The bucket for files ${what}. Try again, or have the operator check OS_STORAGE_URL.`;
  return new ObjectsmithError('SERVICE_UNAVAILABLE', message, undefined, { cause });
}
