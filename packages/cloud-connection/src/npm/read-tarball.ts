import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { ObjectsmithError, parseJson } from '@objectsmith/core';
import { isJsonObject, LIMITS, type JsonObject } from '@objectsmith/spec';
import { Parser } from 'tar';
import { tooLarge } from './registry-client.js';

const UNPACKED_BYTES = 5 * LIMITS.manifestBytes;

/** Where an npm package may keep its manifest, in order of preference. The last is protocol 17's place. */
const MANIFEST_PATHS = ['objectsmith.json', 'dist/objectsmith.json', 'dist/objectstack.json'];

export function invalidPackage(message: string, cause?: unknown): ObjectsmithError {
  return new ObjectsmithError('PLUGIN_MANIFEST_INVALID', message, undefined, { cause });
}

/** Refuses a tarball that is not the one that the registry lists. */
export function checkIntegrity(tarball: Buffer, integrity: string | undefined): void {
  const listed = integrity?.split(/\s+/).find((entry) => entry.startsWith('sha512-'));
  if (listed === undefined) {
    throw invalidPackage('The registry lists no sha512 integrity for the package.');
  }
  if (listed !== `sha512-${createHash('sha512').update(tarball).digest('base64')}`) {
    throw invalidPackage(
      'The package fails its integrity check: it is not the one that the registry lists.',
    );
  }
}

/** The manifest in an npm tarball. It is read in memory: no file is written, and no script runs. */
export async function readTarball(tarball: Buffer): Promise<JsonObject> {
  const archive = await promisify(gunzip)(tarball, { maxOutputLength: UNPACKED_BYTES }).catch(
    (error: unknown) => {
      throw error instanceof RangeError
        ? tooLarge('The unpacked package', UNPACKED_BYTES)
        : invalidPackage('The package is not a gzip archive.', error);
    },
  );
  // The parser would unpack a second layer by itself, past the cap.
  if (
    archive.toString('latin1', 257, 262) !== 'ustar' ||
    !/^\w/.test(archive.toString('latin1', 0, 1))
  ) {
    throw invalidPackage('The package is not a tar archive.');
  }

  const files = new Map<string, Buffer[]>();
  await new Promise((resolve, reject) => {
    const parser = new Parser({
      strict: true,
      onReadEntry(entry) {
        const path = entry.path.slice(entry.path.indexOf('/') + 1);
        const chunks: Buffer[] = [];
        if (entry.type === 'File' && MANIFEST_PATHS.includes(path)) files.set(path, chunks);
        entry.on('data', (chunk: Buffer) => chunks.push(chunk));
      },
    });
    parser
      .on('end', resolve)
      .on('error', (error: unknown) =>
        reject(invalidPackage('The package is not a sound tar archive.', error)),
      );
    parser.end(archive);
  });

  const path = MANIFEST_PATHS.find((candidate) => files.has(candidate));
  if (path === undefined) {
    throw invalidPackage('The package has no objectsmith.json. "objectsmith build" writes one.');
  }
  const bytes = Buffer.concat(files.get(path) ?? []);
  if (bytes.length > LIMITS.manifestBytes) throw tooLarge('The manifest', LIMITS.manifestBytes);
  const manifest = parseJson(
    new TextDecoder().decode(bytes),
    `The package's ${path}`,
    'INVALID_REQUEST',
    'text',
  );
  if (!isJsonObject(manifest)) throw invalidPackage(`The package's ${path} is not a manifest.`);
  return manifest;
}
