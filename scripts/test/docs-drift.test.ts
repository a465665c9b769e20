import { expect, it } from 'vitest';
import { docsDrift as gate } from '../gates/docs-drift.js';
import { tempRepo } from './support/temp-repo.js';

it('names the pages that mention what changed, and the files without an anchor, and passes', async () => {
  const repo = (await tempRepo())
    .write({
      'docs/symbol.md': 'Call `findRow()`.',
      'docs/route.md': '```sh\ncurl -X PUT $URL/api/v1/notes/first\n```',
      'docs/code.md': 'It answers `RECORD_NOT_FOUND`.',
      'docs/flag.md': 'Pass `--force`.',
      'docs/key.md': 'Set `pinned`.',
      'packages/spec/src/schemas/memo.ts': 'const shape = {\n  pinned: flag,\n};\n',
      'docs/untouched.md': '`Session`, `findRows`, `--force-all` and `/notes/a/b` stay.',
    })
    .commit()
    .edit('packages/engine/src/index.ts', 'RECORD_NOT_FOUND', 'ROW_NOT_FOUND')
    .edit('packages/spec/src/routes/ledger.ts', "['manage_metadata']", "'user'")
    .edit('packages/spec/src/schemas/memo.ts', '  pinned: flag,\n', '')
    .edit('packages/cli/src/index.ts', 'apply what', 'apply even what')
    .write({ 'packages/engine/src/inner.ts': 'const inner = 1;\n' });
  const { exit, pages, unanchored } = await repo.check(gate);
  expect({ exit, unanchored }).toEqual({ exit: 0, unanchored: ['packages/engine/src/inner.ts'] });
  expect(pages.map(({ page, anchors }) => [page, ...anchors])).toEqual([
    ['docs/code.md', { kind: 'code', name: 'RECORD_NOT_FOUND' }],
    ['docs/flag.md', { kind: 'flag', name: '--force' }],
    ['docs/key.md', { kind: 'symbol', name: 'pinned' }],
    ['docs/route.md', { kind: 'route', name: '/notes/:id' }],
    ['docs/symbol.md', { kind: 'symbol', name: 'findRow' }],
  ]);
});

it('fails on a link to no file or no heading', async () => {
  const repo = (await tempRepo()).write({
    'docs/links.md': `# The \`own\` heading
[a](api.md#errors) [b](#the-own-heading) [c](../packages/cli/) [d](https://example.com/x) \`[e](code.md)\`
[f](gone.md) [g](api.md#erors) ![h](gone.png)`,
  });
  expect(await repo.check(gate)).toMatchObject({
    exit: 1,
    found: [
      'docs/links.md: The link to gone.md leads to no file.',
      'docs/links.md: The link to api.md#erors leads to no heading.',
      'docs/links.md: The link to gone.png leads to no file.',
    ],
  });
});
