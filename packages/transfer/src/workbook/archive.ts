import { Readable } from 'node:stream';
import { crc32 } from 'node:zlib';
import { LIMITS } from '@objectsmith/spec';
import { fromRandomAccessReaderPromise, RandomAccessReader, type Entry, type ZipFile } from 'yauzl';
import type { Spool } from '../files/spool.js';
import { damaged, tooLarge } from './refusals.js';

const MOST_PARTS = 10_000;

class SpoolReader extends RandomAccessReader {
  constructor(private readonly spool: Spool) {
    super();
  }

  override _readStreamForRange(start: number, end: number): Readable {
    return Readable.from(this.spool.chunks(start, end), { objectMode: false });
  }
}

/** The zip file that a workbook is. Its parts are unpacked as they are read, and none beyond the size that it states. */
export class Archive {
  #unpacked = 0;

  private constructor(
    private readonly zip: ZipFile,
    /** By their paths in lower case. */
    private readonly parts: ReadonlyMap<string, Entry>,
    private readonly onRead: (bytes: number) => void,
  ) {}

  /** Refuses a file that would unpack to too much, before it unpacks any. `onRead` hears what share has been read. */
  static async open(file: Spool, onRead: (share: number) => void): Promise<Archive> {
    const { importBytes, unpackedBytes, unpackedTimes } = LIMITS;
    const most = Math.min(Math.max(file.size * unpackedTimes, importBytes), unpackedBytes);
    try {
      const zip = await fromRandomAccessReaderPromise(new SpoolReader(file), file.size, {
        autoClose: false,
      });
      if (zip.entryCount > MOST_PARTS) throw tooLarge(`has more than ${MOST_PARTS} parts`);
      const parts = new Map<string, Entry>();
      let total = 0;
      for await (const entry of zip.eachEntry()) {
        parts.set(entry.fileName.toLowerCase(), entry);
        if ((total += entry.uncompressedSize) > most) {
          throw tooLarge(`unpacks to more than ${Math.floor(most / 1024 / 1024)} MB`);
        }
      }
      return new Archive(zip, parts, (bytes) => onRead(Math.min(bytes / total, 1)));
    } catch (error) {
      throw damaged(error);
    }
  }

  has(path: string): boolean {
    return this.parts.has(path.toLowerCase());
  }

  /** A part's text, in pieces. */
  async *text(path: string): AsyncGenerator<string> {
    for await (const [text, bytes] of this.#pieces(path)) {
      this.onRead((this.#unpacked += bytes));
      yield text;
    }
  }

  async *#pieces(path: string): AsyncGenerator<[text: string, bytes: number]> {
    const entry = this.parts.get(path.toLowerCase());
    if (!entry) throw damaged();
    const decoder = new TextDecoder('utf-8', { fatal: true });
    let checksum = 0;
    try {
      const stream: AsyncIterable<Buffer> = await this.zip.openReadStreamPromise(entry);
      for await (const chunk of stream) {
        checksum = crc32(chunk, checksum);
        yield [decoder.decode(chunk, { stream: true }), chunk.length];
      }
    } catch (error) {
      throw damaged(error);
    }
    if (checksum !== entry.crc32) throw damaged();
  }
}
