import { expect, it } from 'vitest';
import { generated as gate } from '../gates/generated.js';
import { migrationEntry } from './support/small-workspace.js';
import { tempRepo } from './support/temp-repo.js';

const ENTRIES = 'packages/spec/src/migrations/entries';

it('lists every stale file at once, writes none, and mends them all with one --fix', async () => {
  const repo = (await tempRepo())
    .write({ ...migrationEntry('18-second-break'), 'packages/spec/json-schema/old.json': '{}' })
    .edit('packages/spec/src/note.ts', 'name:', 'title: z.string().optional(), name:')
    .edit('packages/spec/src/routes/ledger.ts', 'Saves a note.', 'Saves a | b.')
    .remove('docs/errors.md');
  const before = repo.git('status', '--porcelain');
  const { exit, findings } = await repo.check(gate);
  expect([exit, findings.map(({ where }) => where)]).toEqual([
    1,
    [
      'packages/spec/src/migrations/registry.ts',
      'packages/spec/spec-changes.json',
      'docs/upgrading.md',
      'docs/routes.md',
      'docs/errors.md',
      'docs/metadata-types.md',
      'packages/spec/json-schema/note.json',
      'api/authorable.txt',
      'packages/spec/json-schema/old.json',
    ],
  ]);
  expect(repo.git('status', '--porcelain')).toBe(before);

  await repo.refresh();
  expect(await repo.check(gate)).toMatchObject({ exit: 0 });
  expect(repo.read('docs/upgrading.md')).toContain('### 18-second-break\n\n**What breaks.** Old.');
  expect(repo.read('docs/routes.md')).toContain(
    '| `PUT /notes/:id` | `saveNote` | `manage_metadata` | `metadata:publish` | Saves a \\| b. |',
  );
  expect(repo.read('docs/errors.md')).toContain('| 404 | `RECORD_NOT_FOUND` | `engine` |');
  expect(repo.read('docs/settings.md')).toContain('| `OS_LOUD` | `off` | Whether it is loud. |');
  expect(repo.read('docs/commands.md')).toContain(
    '## serve\n\n`objectsmith serve`\n\n- `--force`: Apply what hides values.',
  );
  expect(repo.read('docs/field-types.md')).toContain('| `text` | Text | Words. |');
  expect(repo.read('docs/metadata-types.md')).toContain(`A note.

- \`title\` (string)
- \`style\` (object)
  - \`color\` (string): Of its paper. See [errors](api.md#errors).`);
  expect(repo.read('docs/flow-nodes.md')).toContain(`Goes on.

- \`pace\` (\`slow\`, \`fast\` or number; required)
- \`first\` (object)
  - \`next\` (list of the same)`);
});

it('fails a setting that has no doc comment, with --fix too', async () => {
  const path = 'packages/runtime/src/settings.ts';
  const repo = (await tempRepo()).edit(path, '});', '  OS_NEW: z.string(),\n});');
  expect((await repo.check(gate, { fix: true })).found).toEqual([
    `${path}:6: OS_NEW has no doc comment, which the reference is made from.`,
  ]);
});

it('names the registry, and mends it, when it imports an entry that is gone', async () => {
  const repo = (await tempRepo()).remove(ENTRIES).write(migrationEntry('renamed'));
  expect(await repo.check(gate)).toMatchObject({
    exit: 1,
    found: ['packages/spec/src/migrations/registry.ts: It is out of date.'],
  });
  expect(await (await repo.refresh()).check(gate)).toMatchObject({ exit: 0 });
});

it('fails an entry without a reason, or under another name, with --fix too', async () => {
  const repo = (await tempRepo()).edit(`${ENTRIES}/first-break.ts`, 'Better.', '');
  repo.write({ [`${ENTRIES}/other.ts`]: Object.values(migrationEntry('another'))[0] });
  expect((await repo.check(gate, { fix: true })).found).toEqual([
    expect.stringContaining(`${ENTRIES}/first-break.ts: reason:`),
    `${ENTRIES}/other.ts: id: Expected the name of the file.`,
  ]);
});
