import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { loadProject } from './load-project.js';

const LONG = '0.12345678901234567891';

function load(files) {
  const folder = mkdtempSync(join(tmpdir(), 'objectsmith-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return loadProject(folder);
}

it.each(['ts', 'mjs'])(
  'names each number that would lose digits in a config.%s and its imports',
  async (ending) => {
    const { message } = await load({
      [`objectsmith.config.${ending}`]: `import './rates.js';\nexport default { rate: -${LONG} };`,
      'rates.ts': `import ids from './ids.json';\nenum Id { A = 820_982_911_946_154_508 }\nconst mask: number = 0xffffffffffffffff;`,
      'ids.json': `{"a": "${LONG}",\n "b": 1234567890.123456789}`,
    }).catch((error) => error);
    expect(message.split('\n').map((line) => line.replace(/^\S*\//, ''))).toEqual([
      `objectsmith.config.${ending}:2:25: The number ${LONG} would lose digits, and count as 0.12345678901234568. Write that, or keep it as text.`,
      expect.stringMatching(/^rates.ts:2:15: .* as 8.209829119461545e\+17\./),
      expect.stringMatching(/^rates.ts:3:22: The number 0xf+ /),
      expect.stringMatching(/^ids.json:2:7: .* as 1234567890.1234567\./),
    ]);
  },
);

it('takes long digits that are no number, and numbers that keep theirs', async () => {
  const { config } = await load({
    'objectsmith.config.ts': `// ${LONG}
      export default { all: ['x * ${LONG}', String(820982911946154508n), 45.471548505146174, 1.e21] };`,
  });
  expect(config.all).toEqual([`x * ${LONG}`, '820982911946154508', 45.471548505146174, 1e21]);
});
