import type { FileValue, RouteAnswer } from '@objectsmith/spec';
import { ApiError } from './api-error.js';
import { request, send, type Call, type ClientOptions } from './transport.js';

export interface UploadRequest {
  /** By default, the name of the `File`. */
  name?: string;
  /** Uploads as a stranger, for one field of a public form. */
  form?: { slug: string; org?: string | undefined; field: string };
  /** Is told how many bytes have arrived, after each chunk. */
  onProgress?: (bytes: number) => void;
  signal?: AbortSignal;
  /** Sends the bytes in place of the client's own `fetch`. */
  fetch?: typeof fetch;
}

/** The pauses before a request that broke off is sent again. */
const RETRY_MS = [500, 2000, 5000];

/** Uploads and downloads. */
export class StorageClient {
  constructor(private readonly options: ClientOptions) {}

  /** Uploads a file in chunks, so that no request is long. Give what it returns to a record's field within a day. */
  async upload(file: Blob, asked: UploadRequest = {}): Promise<FileValue> {
    const { name = (file as Partial<File>).name, form, onProgress, signal } = asked;
    if (name === undefined) throw new TypeError('Give a Blob a "name", or upload a File.');
    const { size, type: mimeType } = file;
    const described = { filename: name, mimeType };
    if (form) {
      const { slug, org, field } = form;
      const call = { slug, query: { org }, body: { ...described, size, field }, signal };
      const { fileId: id, uploadUrl, ...stored } = await this.#send('startFormUpload', call);
      const query = Object.fromEntries(new URL(uploadUrl).searchParams);
      await this.#put('sendUpload', { id, query, signal }, file, asked);
      onProgress?.(size);
      const url = `/api/v1/storage/files/${id}`;
      return { id, name: stored.name, size, mimeType: stored.mimeType, url };
    }

    const body = { ...described, totalSize: size };
    const started = await this.#send('startChunkedUpload', { body, signal });
    const { fileId: id, chunkSize, totalChunks, resumeToken } = started;
    for (let index = 0; index < totalChunks; index++) {
      const chunk = file.slice(index * chunkSize, (index + 1) * chunkSize);
      const call = { id, index: String(index), signal };
      await this.#put('sendChunk', call, chunk, asked, { 'x-resume-token': resumeToken });
      onProgress?.(index * chunkSize + chunk.size);
    }
    const { fileId, ...stored } = await patiently(() =>
      this.#send('completeChunkedUpload', { id, signal }),
    );
    return { id: fileId, ...stored };
  }

  /** An address of a file that needs no token, and works for five minutes at least. */
  async getDownloadUrl(file: string | Pick<FileValue, 'id'>): Promise<string> {
    return (await this.#send('getDownloadUrl', { id: idOf(file) })).url;
  }

  /** A file as a response that is not yet read. */
  download(
    file: string | Pick<FileValue, 'id'>,
    { signal }: Pick<Call, 'signal'> = {},
  ): Promise<Response> {
    return request(this.options, 'getFile', { id: idOf(file), signal } as Call);
  }

  #send<
    Id extends
      'startFormUpload' | 'startChunkedUpload' | 'completeChunkedUpload' | 'getDownloadUrl',
  >(id: Id, call: Call & Record<string, unknown>): Promise<RouteAnswer<Id>> {
    return send(this.options, id, call) as Promise<RouteAnswer<Id>>;
  }

  async #put(
    id: 'sendUpload' | 'sendChunk',
    call: Call & { id: string },
    body: Blob,
    { fetch = this.options.fetch }: UploadRequest,
    headers: Record<string, string> = {},
  ): Promise<void> {
    const init = { body, headers: { ...headers, 'content-type': 'application/octet-stream' } };
    await patiently(async () =>
      (await request({ ...this.options, fetch }, id, call, init)).arrayBuffer(),
    );
  }
}

/** Makes a request that does no harm twice, so that a moment's fault does not cost all that has been sent. */
async function patiently<Answer>(attempt: () => Promise<Answer>): Promise<Answer> {
  for (const pause of RETRY_MS) {
    try {
      return await attempt();
    } catch (error) {
      // A `TypeError` is how `fetch` says that the connection failed.
      const isPassing =
        error instanceof TypeError ||
        (error instanceof ApiError && error.code === 'SERVICE_UNAVAILABLE');
      if (!isPassing) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
  return attempt();
}

function idOf(file: string | Pick<FileValue, 'id'>): string {
  return typeof file === 'string' ? file : file.id;
}
