import { readdir, readFile } from 'node:fs/promises';
import type { IncomingHttpHeaders } from 'node:http';
import { createRequire } from 'node:module';
import { dirname, extname, join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { ObjectsmithError } from '@objectsmith/core';

/** Only this origin's own files run, and no string becomes markup or script. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data: blob:",
  "media-src 'self'",
  "font-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
  "trusted-types 'none'",
].join('; ');

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

interface Content {
  plain: Buffer;
  zipped: Buffer;
}

/** Studio's built files. Each is read and compressed when it is first asked for. */
export class StudioFiles {
  readonly #folder = join(
    dirname(createRequire(import.meta.url).resolve('@objectsmith/studio/package.json')),
    'dist',
  );
  readonly #contents = new Map<string, Content>();
  #assets: Set<string> | undefined;

  /** The answer to a GET outside the API, if it is for one of Studio's files or screens. */
  async answer(
    path: string,
    headers: IncomingHttpHeaders,
  ): Promise<{ body: Buffer; headers: Record<string, string> } | undefined> {
    const name = await this.#nameAt(path, headers.accept ?? '');
    if (name === undefined) return undefined;
    const { plain, zipped } = this.#contents.get(name) ?? (await this.#read(name));
    const takesGzip = /\bgzip\b(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))/.test(
      headers['accept-encoding'] ?? '',
    );
    return {
      body: takesGzip ? zipped : plain,
      headers: {
        'content-type': TYPES[extname(name)] ?? 'application/octet-stream',
        ...(takesGzip && { 'content-encoding': 'gzip' }),
        vary: 'accept-encoding',
        // An asset's name holds the hash of its content.
        'cache-control': name.endsWith('.html')
          ? 'no-store'
          : 'public, max-age=31536000, immutable',
        'content-security-policy': POLICY,
        'referrer-policy': 'same-origin',
      },
    };
  }

  /** A path is only ever looked up among the names that the build made. */
  async #nameAt(path: string, accept: string): Promise<string | undefined> {
    this.#assets ??= new Set(await readdir(join(this.#folder, 'assets')).catch(notBuilt));
    const [, first, second = '', ...rest] = path.replace(/\/$/, '').split('/');
    if (first === 'assets') {
      return rest.length === 0 && this.#assets.has(second) ? `assets/${second}` : undefined;
    }
    if (first === 'forms' && second !== '' && rest.length === 0) return 'form.html';
    // A program that has left `/api/v1` out is better served by the API's error than by a page.
    return path === '/' || accept.includes('text/html') ? 'index.html' : undefined;
  }

  async #read(name: string): Promise<Content> {
    const plain = await readFile(join(this.#folder, name)).catch(notBuilt);
    const content = { plain, zipped: await promisify(gzip)(plain) };
    this.#contents.set(name, content);
    return content;
  }
}

function notBuilt(cause: unknown): never {
  const message = 'Studio’s files cannot be read. In a clone, "npm start" builds them.';
  throw new ObjectsmithError('SERVICE_UNAVAILABLE', message, undefined, { cause });
}
