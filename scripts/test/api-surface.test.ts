import { expect, it } from 'vitest';
import { apiSurface as gate } from '../gates/api-surface.js';
import { packageFiles } from './support/small-workspace.js';
import { tempRepo } from './support/temp-repo.js';

const ENGINE = 'packages/engine/src/index.ts';
const ROUTES = 'packages/spec/src/routes/ledger.ts';
const CLI = 'packages/cli/src/index.ts';
const LEDGER = 'packages/spec/src/errors/error-ledger.ts';

it('fails on a stale report, and passes once it is refreshed', async () => {
  const repo = (await tempRepo()).edit(
    ENGINE,
    'export class',
    'export const a = true;\nexport class',
  );
  expect(await repo.check(gate)).toMatchObject({
    exit: 1,
    found: ['api/exports/engine.txt: It is out of date.'],
  });
  await repo.refresh();
  expect(await repo.check(gate)).toMatchObject({ exit: 0, verdict: 'widening' });
});

it.each([
  ['none', 'a renamed parameter', ENGINE, '(query:', '(asked:'],
  ['none', "a route's summary", ROUTES, 'Saves', 'Stores'],
  ['widening', 'an optional key', ENGINE, 'object: string;', 'object: string; top?: number;'],
  ['widening', 'an optional parameter', ENGINE, 'Session):', 'Session, top = 1):'],
  ['widening', 'one more key of a result', ENGINE, 'id: string;', 'id: string; seq: number;'],
  ['widening', 'a method of a class that is handed back', ENGINE, 'close()', 'open() {} close()'],
  [
    'widening',
    'the export of a type that was in use',
    ENGINE,
    'interface Row',
    'export interface Row',
  ],
  ['widening', 'a route open to more callers', ROUTES, "['manage_metadata']", "'user'"],
  ['widening', 'a flag', CLI, ".option('", ".option('--json').option('"],
  ['narrowing', 'a lost export', ENGINE, 'export function', 'function'],
  ['narrowing', 'a required key', ENGINE, 'object: string;', 'object: string; top: number;'],
  ['narrowing', 'a required parameter', ENGINE, 'Session):', 'Session, top: number):'],
  ['narrowing', 'a lost choice', ENGINE, "'asc' | 'desc'", "'asc'"],
  ['narrowing', 'a result that may be null', ENGINE, 'id: string;', 'id: string | null;'],
  ['narrowing', 'a moved route', ROUTES, '/notes/', '/memos/'],
  ['narrowing', 'a route open to fewer callers', ROUTES, "['manage_metadata']", "'operator'"],
  ['narrowing', 'a body key that is now required', ROUTES, '.optional()', ''],
  ['narrowing', 'a renamed flag', CLI, '--force', '--yes'],
  ['narrowing', 'a flag that is now required', CLI, '.option(', '.requiredOption('],
  ['narrowing', 'another status for a code', LEDGER, '404', '410'],
])('finds %s in %s', async (verdict, _, path, from, to) => {
  const repo = (await tempRepo()).edit(path, from, to);
  expect(await repo.check(gate)).toMatchObject({ verdict });
});

it('finds a new package by itself, with or without an entry, and one that is gone', async () => {
  const repo = (await tempRepo())
    .write(packageFiles('transfer', 'export const FORMATS = ["csv"] as const;'))
    .write(packageFiles('studio', ''))
    .remove('packages/studio/src');
  expect((await repo.check(gate)).found).toEqual([
    'api/exports/studio.txt: It is missing.',
    'api/exports/transfer.txt: It is missing.',
  ]);
  (await repo.refresh()).commit().remove('packages/transfer');
  expect(await repo.check(gate)).toMatchObject({
    verdict: 'narrowing',
    found: ['api/exports/transfer.txt: Nothing generates this any more.'],
  });
});

it('does not measure against a released base without reports', async () => {
  const repo = (await tempRepo()).edit('packages/spec/package.json', '0.0.0', '1.0.0');
  await repo.remove('api').commit().refresh();
  expect(await repo.check(gate)).toMatchObject({ exit: 3 });
});
