import { createReadStream } from 'node:fs';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { longNumberPlaces, ObjectsmithError } from '@objectsmith/core';
import { complaints, isJsonObject, type JsonObject } from '@objectsmith/spec';
import { extract } from 'tar-stream';
import type { z } from 'zod';

/** An export writes far smaller batches. */
const TEXT_BYTES = 256 * 1024 * 1024;

export function damaged(reason: string, cause?: unknown): ObjectsmithError {
  const message = `This is not a whole archive of a tenant: ${reason}. Nothing was imported.`;
  return new ObjectsmithError('INVALID_REQUEST', message, undefined, { cause });
}

/** One file of an archive. It can be read once, and only until the next is asked for. */
export class Entry {
  readonly section: string;
  /** The object, table or feature that its folder is named after. */
  readonly subject: string;

  constructor(
    readonly name: string,
    private readonly size: number,
    private readonly body: AsyncIterable<unknown>,
  ) {
    [this.section = '', this.subject = ''] = name.split('/');
  }

  stream(): Readable {
    return Readable.from(this.body, { objectMode: false });
  }

  async document(): Promise<JsonObject> {
    return this.#parse(await this.#text());
  }

  async rows(): Promise<JsonObject[]> {
    return (await this.#text()).split('\n').flatMap((line) => (line ? [this.#parse(line)] : []));
  }

  checked<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
    const result = schema.safeParse(value);
    if (result.success) return result.data;
    const [{ path, message } = { path: [], message: '' }] = complaints(result.error);
    throw damaged(`${[this.name, ...path].join(' ')}: ${message}`);
  }

  async #text(): Promise<string> {
    if (this.size > TEXT_BYTES) throw damaged(`${this.name} is too large`);
    return text(this.stream()).catch((cause: unknown) => {
      throw unreadable(cause);
    });
  }

  #parse(json: string): JsonObject {
    const [long] = longNumberPlaces(json);
    if (long) {
      const number = json.slice(...long).slice(0, 40);
      throw damaged(
        `${this.name} holds the number ${number}, which would lose digits. Put it in quotes`,
      );
    }
    try {
      const value: unknown = JSON.parse(json);
      if (isJsonObject(value)) return value;
      throw new Error('Expected an object.');
    } catch (cause) {
      throw damaged(`${this.name} is damaged`, cause);
    }
  }
}

/** The entries of an archive, in their order. Whoever reads them to the end has checked its checksum. */
export async function* readArchive(file: string): AsyncGenerator<Entry> {
  const tar = extract();
  const read = Promise.allSettled([pipeline(createReadStream(file), createGunzip(), tar)]);
  try {
    for await (const body of tar) {
      yield new Entry(body.header.name, body.header.size, body);
      body.resume();
    }
    const [outcome] = await read;
    if (outcome.status === 'rejected') throw outcome.reason;
  } catch (cause) {
    throw unreadable(cause);
  } finally {
    tar.destroy();
    await read;
  }
}

/** The system's own errors, such as a missing file, speak for themselves. */
function unreadable(cause: unknown): unknown {
  if (cause instanceof Error && 'syscall' in cause) return cause;
  return damaged('it is cut off, damaged or another kind of file', cause);
}
