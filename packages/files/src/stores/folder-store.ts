import { createWriteStream } from 'node:fs';
import { mkdir, open, rename, rm } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { ObjectsmithError } from '@objectsmith/core';
import type { FileStore } from './file-store.js';

const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? '';

/** A folder that only its owner can read. What `put` has acknowledged is on disk. */
export function folderStore(folder: string): FileStore {
  const root = resolve(folder);
  function pathOf(key: string): string {
    // A backup brings keys from outside.
    if (!/^(\w+\/)?[\w-]+$/.test(key)) throw new Error(`"${key}" is no key of a file`);
    return join(root, key);
  }
  return {
    name: root,
    async put(key, bytes) {
      const path = pathOf(key);
      const draft = `${path}.partial`;
      try {
        await mkdir(dirname(path), { recursive: true, mode: 0o700 });
        await pipeline(bytes, createWriteStream(draft, { mode: 0o600, flush: true }));
        await rename(draft, path);
        if (process.platform !== 'win32') await flush(dirname(path));
      } catch (cause) {
        await rm(draft, { force: true });
        if (!['ENOSPC', 'EDQUOT'].includes(codeOf(cause))) throw cause;
        throw new ObjectsmithError('STORAGE_FULL', 'The disk for files is full.', undefined, {
          cause,
        });
      }
    },
    async get(key, range) {
      try {
        return (await open(pathOf(key))).createReadStream(range);
      } catch (error) {
        if (codeOf(error) === 'ENOENT') return undefined;
        throw error;
      }
    },
    async remove(key) {
      for (const ending of ['', '.partial']) await rm(pathOf(key) + ending, { force: true });
    },
  };
}

async function flush(folder: string): Promise<void> {
  const handle = await open(folder);
  await handle.sync().finally(() => handle.close());
}
