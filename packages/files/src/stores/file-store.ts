/** Bytes from `start` to `end`, both included. */
export interface ByteRange {
  start: number;
  end: number;
}

/** Keeps bytes under keys. Nothing is held in memory whole. */
export interface FileStore {
  /** What to call it in a message. It holds no secret. */
  readonly name: string;
  /** The key has all of the bytes, or none. */
  put(
    key: string,
    bytes: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
    size: number,
  ): Promise<void>;
  /** Gives nothing for an unknown key. */
  get(key: string, range?: ByteRange): Promise<AsyncIterable<Uint8Array> | undefined>;
  /** Passes over an unknown key. */
  remove(key: string): Promise<void>;
}
