import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { parseDatabaseUrl } from './database-location.js';

it.each([
  ['file:data.db', resolve('data.db')],
  ['file:100%25.db', resolve('100%25.db')],
  ['file:///srv/my%20app/x.db', '/srv/my app/x.db'],
  ['file://localhost/srv/100%/x.db', '/srv/100%/x.db'],
])('finds %s', (url, filename) => expect(parseDatabaseUrl(url)).toEqual({ filename }));

it('opens a database whose name has the escape in it', () => {
  const folder = mkdtempSync(join(tmpdir(), 'objectsmith-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const filename = join(folder, 'my%20app.db');
  writeFileSync(filename, '');
  expect(parseDatabaseUrl(`file://${filename}`)).toEqual({ filename });
});
