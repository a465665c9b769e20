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

/** The verdict on some edits, and each difference with its direction. */
async function judge(...edits) {
  const repo = await tempRepo();
  for (const edit of edits) repo.edit(...edit);
  const { verdict, differences } = await repo.check(gate);
  const lines = differences.map(
    ({ narrows, text }) => (narrows ? '- ' : '+ ') + text.replace(/^\S+ /, ''),
  );
  return [verdict, ...lines.sort()];
}

it("finds none in a parameter's name, a private type's name, or a route's summary", async () => {
  expect(
    await judge(
      [ENGINE, '(query:', '(asked:'],
      [ENGINE, 'interface Row', 'interface Found'],
      [ENGINE, '): Row', '): Found'],
      [ROUTES, 'Saves', 'Stores'],
    ),
  ).toEqual(['none']);
});

it('finds widening in what takes or gives more, and in the export of a type that was in use', async () => {
  expect(
    await judge(
      [ENGINE, 'object: string;', 'object: string; top?: number;'],
      [ENGINE, 'Session):', 'Session, top = 1):'],
      [ENGINE, 'id: string;', 'id: string; seq: number;'],
      [ENGINE, 'close()', 'open() {} close()'],
      [ENGINE, 'interface Row', 'export interface Row'],
      [ROUTES, "['manage_metadata']", "'user'"],
      [CLI, ".option('", ".option('--json').option('"],
    ),
  ).toEqual([
    'widening',
    '+ PUT /notes/:id access can no longer be "manage_metadata"',
    '+ PUT /notes/:id access can now be user',
    '+ findRow () seq is new',
    '+ findRow (2) is new',
    '+ objectsmith serve --json is new',
    '+ type:Query top is new',
    '+ type:Row is new',
    '+ type:Session open is new',
  ]);
});

it('finds narrowing in what demands more, takes less, or may give nothing', async () => {
  expect(
    await judge(
      [ENGINE, 'object: string;', 'object: string; top: number;'],
      [ENGINE, 'Session):', 'Session, top: number):'],
      [ENGINE, "'asc' | 'desc'", "'asc'"],
      [ENGINE, 'id: string;', 'id: string | null;'],
      [ROUTES, "['manage_metadata']", "'operator'"],
      [ROUTES, '.optional()', ''],
      [LEDGER, '404', '410'],
      [CLI, '.option(', '.requiredOption('],
    ),
  ).toEqual([
    'narrowing',
    '+ PUT /notes/:id access can now be operator',
    '+ RECORD_NOT_FOUND can now be 410',
    '- PUT /notes/:id access can no longer be "manage_metadata"',
    '- PUT /notes/:id body pinned can no longer be undefined',
    '- RECORD_NOT_FOUND can no longer be 404',
    '- findRow () id can now be null',
    '- findRow (2) is new, and required',
    '- objectsmith serve --force can no longer be undefined',
    '- type:Query order can no longer be "desc"',
    '- type:Query top is new, and required',
  ]);
});

it('finds narrowing in an export, a route or a flag that is renamed', async () => {
  expect(
    await judge(
      [ENGINE, 'findRow', 'find'],
      [ROUTES, '/notes/', '/memos/'],
      [CLI, '--force', '--yes'],
    ),
  ).toEqual([
    'narrowing',
    '+ PUT /memos/:id is new',
    '+ find is new',
    '+ objectsmith serve --yes is new',
    '- PUT /notes/:id is gone',
    '- findRow is gone',
    '- objectsmith serve --force is gone',
  ]);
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
