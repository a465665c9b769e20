import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createClient } from '@objectsmith/client';
import { ObjectStackClient } from '@objectstack/client';
import { expect } from 'vitest';
import { sweepFiles } from '../../../files/src/keeping/sweep-files.js';
import { eventually } from './flows.js';

const silent = () => undefined;

/** The published client's `storage`. */
export const theirStorage = (app, { token }) =>
  new ObjectStackClient({
    baseUrl: app.url,
    token,
    logger: { debug: silent, info: silent, warn: silent, error: silent },
  }).storage;

export const ourStorage = (app, { token }) => createClient({ url: app.url, token }).storage;

/** Uploads a file whose content, by default, is its name. */
export const upload = (app, who, name, content = name, type = '') =>
  ourStorage(app, who).upload(new File([content], name, { type }));

/** Follows a file's `url`. */
export const getFile = (app, { token }, { url }, { headers = {}, ...init } = {}) =>
  fetch(app.url + url, { ...init, headers: { authorization: `Bearer ${token}`, ...headers } });

/** A file's text or, if it is refused, the status. */
export async function contentOf(app, who, file) {
  const response = await getFile(app, who, file);
  return response.ok ? response.text() : response.status;
}

/** The number of chunks in a folder store. */
export const chunksIn = (folder) =>
  existsSync(folder)
    ? readdirSync(folder, { recursive: true }).filter((path) => path.includes('/')).length
    : 0;

/** The settings of an app whose files are in a folder of the test's. */
export const storeIn = (folder) => ({ OS_STORAGE_URL: `file:${join(folder, 'store')}` });

/** Does all the clearing up that is waiting for its time. */
export async function sweepNow(app) {
  app.sql("update sys_file set due_at = '0' where due_at is not null");
  await sweepFiles(app.runtime.environment)();
  await discarded(app);
}

export const discarded = (app) =>
  eventually(() =>
    expect(app.sql("select id from sys_job where kind = 'discard_bytes'")).toEqual([]),
  );

/** For the fixture of a format. */
export async function addFileRows(app) {
  const file = await upload(app, app.operator, 'fixture.txt');
  await app.operator.update('sample', 'full', { file });
}
