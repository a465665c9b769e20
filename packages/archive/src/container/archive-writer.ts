import { randomBytes } from 'node:crypto';
import { createWriteStream, existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { ObjectsmithError } from '@objectsmith/core';
import { pack, type Pack } from 'tar-stream';
import type { Section } from './entry-names.js';

const MODE = 0o600;

/** Adds entries to an archive. Each waits for the disk, so nothing piles up in memory. */
export class ArchiveWriter {
  #entries = 0;

  constructor(private readonly tar: Pack) {}

  get entries(): number {
    return this.#entries;
  }

  document(name: string, value: unknown): Promise<void> {
    return this.#text(name, `${JSON.stringify(value, undefined, 2)}\n`);
  }

  /** A batch of a section, as one line of JSON for each row. */
  async rows(section: Section, subject: string, rows: readonly unknown[]): Promise<void> {
    if (rows.length === 0) return;
    const lines = rows.map((row) => `${JSON.stringify(row)}\n`).join('');
    await this.#text(this.#nameIn(section, subject, 'ndjson'), lines);
  }

  /** Fails unless the stream has just that size. */
  async bytes(subject: string, size: number, stream: Readable): Promise<void> {
    const name = this.#nameIn('bytes', subject, 'bin');
    this.#entries++;
    await pipeline(stream, this.tar.entry({ name, size, mode: MODE }));
  }

  #nameIn(section: Section, subject: string, extension: string): string {
    return `${section}/${subject}/${String(this.#entries).padStart(7, '0')}.${extension}`;
  }

  #text(name: string, text: string): Promise<void> {
    this.#entries++;
    return new Promise((resolve, reject) => {
      this.tar.entry({ name, mode: MODE }, text, (error) => (error ? reject(error) : resolve()));
    });
  }
}

/** Makes a `.tar.gz` that only its owner can read. It gets its name once it is whole and on disk. */
export async function writeArchive<Result>(
  file: string,
  work: (writer: ArchiveWriter) => Promise<Result>,
): Promise<Result> {
  refuseTaken(file);
  await mkdir(dirname(file), { recursive: true });
  const draft = `${file}.${randomBytes(4).toString('hex')}.partial`;
  const tar = pack();
  const output = createWriteStream(draft, { flags: 'wx', mode: MODE, flush: true });
  const stored = pipeline(tar, createGzip({ level: 3 }), output);
  const written = work(new ArchiveWriter(tar)).then((result) => {
    tar.finalize();
    return result;
  });
  try {
    const [, result] = await Promise.all([stored, written]);
    refuseTaken(file);
    await rename(draft, file);
    return result;
  } catch (error) {
    tar.destroy();
    await Promise.allSettled([stored]);
    await rm(draft, { force: true });
    throw error;
  }
}

function refuseTaken(file: string): void {
  if (!existsSync(file)) return;
  throw new ObjectsmithError('RESOURCE_CONFLICT', `${file} exists already. Move it away first.`);
}
