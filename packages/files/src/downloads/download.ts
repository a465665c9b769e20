import { Readable } from 'node:stream';
import { Download, type RouteRequest } from '@objectsmith/feature';
import { API_ROOT } from '@objectsmith/spec';
import parseRange from 'range-parser';
import { fileNotFound, isTaken, isWhole } from '../file-row.js';
import { findFile, isUploadOf, mayRead } from '../keeping/may-read.js';
import type { Parts } from '../parts.js';
import { readBytes } from './read-bytes.js';
import { servedAs } from './served-as.js';

/** An address works for one to two of these, and is the same throughout one, so that a browser can keep what it got. */
const PERIOD_MS = 300_000;

/** The path under the API at which a caller who may read a file gets its bytes. */
export async function downloadPath(
  { environment, engine, addresses }: Parts,
  { caller, params: { id }, query }: RouteRequest<'getFile'>,
): Promise<string> {
  const file = await findFile(environment.database.readerFor(environment.partyOf(caller)), id);
  if (!file || !isWhole(file)) throw fileNotFound();
  const isOpen = isTaken(file)
    ? await mayRead(file, environment.current.storage, (object, recordId, field) =>
        engine.records(caller).get(object, recordId, { fields: [field] }),
      )
    : isUploadOf(environment.accessOf(caller), file);
  if (!isOpen) throw fileNotFound();
  const token = addresses.token(
    'download',
    id,
    (Math.floor(Date.now() / PERIOD_MS) + 2) * PERIOD_MS,
  );
  return `/storage/files/${id}/bytes?token=${token}${query.download ? '&download=true' : ''}`;
}

export function redirectTo(path: string): Download {
  return empty(302, { location: API_ROOT + path });
}

/** A file, or one range of it. */
export async function sendBytes(
  { environment: { database }, addresses, shelf }: Parts,
  { params: { id }, query: { token, download }, raw }: RouteRequest<'getFileBytes'>,
): Promise<Download> {
  addresses.demand('download', id, token);
  const file = await findFile(database.reader, id);
  if (!file) throw fileNotFound();
  const { size } = file;
  const etag = `"${id}"`;
  const { range: asked = '', 'if-range': ifRange = etag } = raw.headers;
  const ranges =
    asked.startsWith('bytes=') && ifRange === etag
      ? parseRange(size, asked, { combine: true })
      : [];
  if (ranges === -1) return empty(416, { 'content-range': `bytes */${size}` });
  const range = ranges !== -2 && ranges.length === 1 ? ranges[0] : undefined;
  return new Download(range ? 206 : 200, readBytes(await shelf.open(database), file, range), {
    ...servedAs(file, download),
    etag,
    'accept-ranges': 'bytes',
    'cache-control': `private, max-age=${PERIOD_MS / 1000}`,
    'content-length': String(range ? range.end - range.start + 1 : size),
    ...(range && { 'content-range': `bytes ${range.start}-${range.end}/${size}` }),
  });
}

function empty(status: Download['status'], headers: Record<string, string>): Download {
  return new Download(status, Readable.from([]), {
    'content-type': 'text/plain',
    'content-length': '0',
    ...headers,
  });
}
