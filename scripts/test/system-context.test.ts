import { expect, it } from 'vitest';
import { systemContext as gate } from '../gates/system-context.js';
import { tempRepo } from './support/temp-repo.js';

const PAGE = 'docs/system-context.md';
const FILE = 'packages/engine/src/write.ts';

async function withOneUse() {
  return (await tempRepo()).write({
    [FILE]: `import { systemCaller } from '@objectsmith/core';
// isSystem in a comment, and isSystemField, are no uses.
export const mayWrite = (access) => access.isSystem || isSystemField(access);
`,
    [PAGE]: '| File |\n| - |\n| `engine/write.ts` | `mayWrite` | 1 | Seeds write it. |\n',
  });
}

it('passes when the page and the code agree', async () => {
  expect(await (await withOneUse()).check(gate)).toMatchObject({ exit: 0 });
});

it.each([
  'function other({ isSystem }) {}',
  "function other(access) { return access['isSystem']; }",
  'function other() { return systemCaller(); }',
  "import { systemCaller as nobody } from '@objectsmith/core';",
])('fails on the unlisted %s', async (line) => {
  const repo = await withOneUse();
  expect(await repo.write({ [FILE]: repo.read(FILE) + line }).check(gate)).toMatchObject({
    exit: 1,
    found: [`${FILE}:4: This use of the system context is not listed.`],
  });
});

it.each([
  ['a second use', FILE, 'access.isSystem', 'access.isSystem && a.isSystem', 'has 2 uses'],
  ['a row without a use', FILE, 'access.isSystem', 'false', 'does not use the system context'],
  ['a row without a reason', PAGE, 'Seeds write it.', '', 'has no reason'],
])('fails on %s', async (_, path, from, to, why) => {
  const repo = (await withOneUse()).edit(path, from, to);
  expect((await repo.check(gate)).found).toEqual([expect.stringMatching(`^${PAGE}:3: .*${why}`)]);
});
