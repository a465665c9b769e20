/** A request's body that is a file, and has not been read yet. */
export class Upload {
  constructor(
    readonly bytes: AsyncIterable<Uint8Array>,
    /** The size that its sender announces, or 0. */
    readonly size: number,
    readonly contentType: string,
    /** Aborts when the sender hangs up. */
    readonly signal: AbortSignal,
  ) {}
}

/** The media type of an answer that reports progress: one JSON value on each line. */
export const JSON_LINES = 'application/x-ndjson';

/** An answer that is sent as it is made, and no faster than its client reads. */
export class Streamed {
  constructor(
    readonly chunks: AsyncIterable<string | Uint8Array>,
    readonly headers: { 'content-type': string } & Record<string, string>,
    /** For an answer that has no end of its own. Aborting this cuts it off; the server does that when its client goes, or it stops. */
    readonly ending?: AbortController,
  ) {}
}

/** A stored file, a part of one, or the way to it. Its headers say all that a `HEAD` asks. */
export class Download extends Streamed {
  constructor(
    readonly status: 200 | 206 | 302 | 416,
    chunks: Streamed['chunks'],
    headers: Streamed['headers'],
  ) {
    super(chunks, headers);
  }
}
