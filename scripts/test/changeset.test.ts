import { expect, it } from 'vitest';
import { changeset as gate } from '../gates/changeset.js';
import { migrationEntry } from './support/small-workspace.js';
import { tempRepo } from './support/temp-repo.js';

const ENGINE = 'packages/engine/src/index.ts';
const TABLE = '| FROM | TO |\n| --- | --- |\n| `findRow` | `find` |';

function changeset(levels, text = 'For users.', name = 'new') {
  const lines = Object.entries(levels).map(([each, level]) => `'@objectsmith/${each}': ${level}`);
  return { [`.changeset/${name}.md`]: `---\n${lines.join('\n')}\n---\n\n${text}\n` };
}

it('wants a changeset of this change, for the package that changed', async () => {
  const repo = (await tempRepo()).write(changeset({ engine: 'minor' }, 'Older.', 'old')).commit();
  repo
    .edit(ENGINE, 'close(): void {}', 'close(): void { return; }')
    .write(changeset({ cli: 'patch' }));
  expect(await repo.check(gate)).toMatchObject({
    exit: 1,
    found: [
      'packages/engine: @objectsmith/engine changed, and this change has no patch changeset for it.',
    ],
  });
  expect(await repo.write(changeset({ engine: 'patch' })).check(gate)).toMatchObject({ exit: 0 });
});

it('wants none for tests, or for what a release writes', async () => {
  const repo = (await tempRepo()).edit('packages/engine/package.json', '0.0.0', '0.1.0').write({
    'packages/engine/CHANGELOG.md': '# 0.1.0\n',
    'packages/engine/src/index.test.ts': '',
  });
  expect(await repo.check(gate)).toMatchObject({ exit: 0 });
});

it('wants minor for widening, though the reports are not refreshed', async () => {
  const repo = (await tempRepo()).edit(ENGINE, 'close()', 'open() {} close()');
  expect((await repo.write(changeset({ engine: 'patch' })).check(gate)).found).toEqual([
    expect.stringMatching(/is widening \(.*type:Session open is new\).* no minor changeset/),
  ]);
  expect(await repo.write(changeset({ engine: 'minor' })).check(gate)).toMatchObject({ exit: 0 });
});

it('wants major, a table and a newly registered entry for narrowing', async () => {
  const repo = (await tempRepo()).edit(ENGINE, 'findRow', 'find');
  const found = async (...given) => (await repo.write(changeset(...given)).check(gate)).found;
  const noTable = expect.stringContaining('has no FROM → TO table');
  const noEntry = expect.stringContaining('names no migration entry');
  const levels = { engine: 'major', spec: 'patch' };

  expect(await found({ engine: 'minor' })).toEqual([
    expect.stringMatching(/is narrowing \(.*findRow is gone\).* no major changeset/),
  ]);
  expect(await found(levels, 'See first-break.\n\n| FROM | TO |\n| - | - |')).toEqual([
    noTable,
    noEntry,
  ]);
  repo.write(migrationEntry('find-renamed'));
  expect(await found(levels, `See find-renamed.\n\n${TABLE}`)).toEqual([noEntry]);
  await repo.refresh();
  expect(await found(levels, `See find-renamed.\n\n${TABLE}`)).toEqual([]);
});

it('fails a changeset that is empty, malformed, or for no package', async () => {
  const repo = (await tempRepo()).write({
    ...changeset({ engine: 'patch' }, '', 'empty'),
    '.changeset/malformed.md': 'No front matter.',
    ...changeset({ enigne: 'patch' }, 'Text.', 'typo'),
  });
  expect((await repo.check(gate)).found).toEqual([
    '.changeset/empty.md: It has no text.',
    expect.stringMatching(/^.changeset\/malformed.md: could not parse/),
    '.changeset/typo.md: @objectsmith/enigne is not a published package.',
  ]);
});

it('judges the commits on main by the changesets since the last release', async () => {
  const repo = (await tempRepo()).write(changeset({ engine: 'minor' }, 'Released.', 'old'));
  repo.edit('packages/spec/package.json', '0.0.0', '0.1.0').commit();
  expect(await repo.check(gate)).toMatchObject({ exit: 0 });
  (await repo.edit(ENGINE, 'close()', 'open() {} close()').refresh()).commit();
  expect(await repo.check(gate)).toMatchObject({ exit: 1 });
  expect(
    await repo
      .write(changeset({ engine: 'minor' }))
      .commit()
      .check(gate),
  ).toMatchObject({ exit: 0 });
});
