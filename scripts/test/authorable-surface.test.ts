import { expect, it } from 'vitest';
import { authorableSurface as gate } from '../gates/authorable-surface.js';
import { tempRepo } from './support/temp-repo.js';

const NOTE = 'packages/spec/src/note.ts';
const COLOR = 'color: z.string().optional()';
const TOMBSTONE = `z.never('Write "tint" instead.').optional()`;
const lost = (key) => [
  `api/authorable.txt: Authors can no longer write "${key}", and nothing tells them what to write.`,
];

it('fails on a new key until the report has it', async () => {
  const repo = (await tempRepo()).edit(NOTE, COLOR, `${COLOR}, size: z.number().optional()`);
  expect((await repo.check(gate)).found).toEqual(['api/authorable.txt: It is out of date.']);
  expect(await (await repo.refresh()).check(gate)).toMatchObject({ exit: 0 });
});

it.each([
  ['is gone', ''],
  ['is refused without advice', 'color: z.never().optional()'],
])('fails on a key that %s, even after a refresh', async (_, to) => {
  const repo = await (await tempRepo()).edit(NOTE, COLOR, to).refresh();
  expect(await repo.check(gate)).toMatchObject({ exit: 1, found: lost('note.style.color') });
});

it('passes a tombstone, shows it to editors, and fails when that vanishes in turn', async () => {
  const repo = (await tempRepo()).edit(NOTE, `z.object({ ${COLOR} }).optional()`, TOMBSTONE);
  expect(await (await repo.refresh()).check(gate)).toMatchObject({ exit: 0 });
  expect(JSON.parse(repo.read('packages/spec/json-schema/note.json')).properties.style).toEqual({
    not: {},
    deprecated: true,
    description: 'Write "tint" instead.',
  });
  await repo.commit().edit(NOTE, `style: ${TOMBSTONE},`, '').refresh();
  expect((await repo.check(gate)).found).toEqual(lost('note.style'));
});
