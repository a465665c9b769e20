import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { loadProject } from './load-project.js';

const LONG = '0.12345678901234567891';

function load(files) {
  const folder = mkdtempSync(join(tmpdir(), 'objectsmith-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return loadProject(folder);
}

it.each(['ts', 'mjs'])(
  'names each number that would be stored without its digits, in a config.%s and its imports',
  async (ending) => {
    const { message } = await load({
      [`objectsmith.config.${ending}`]: `import { rest } from './rates.js';\nexport default { rate: -${LONG}, id: 'a.b', rest };`,
      'rates.ts': `import ids from './ids.json';\nenum Id { A = 820_982_911_946_154_508 }\nconst mask: number = 0xffffffffffffffff;\nexport const rest = [Id.A, mask, ids];`,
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

it('loads a config whose long numbers are constants of its code or bounds, and warns of those that are rounded', async () => {
  const warn = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  onTestFinished(() => warn.mockRestore());
  const { config } = await load({
    'objectsmith.config.ts': `// import './old.js';
      const PI = 3.141592653589793238; type Long = ${LONG};
      const exact = [0xffff000000000000, 18446744073709551616, ${BigInt(Number.MAX_VALUE)}];
      const fields = { size: { type: 'number', max: 9223372036854775807 } };
      export default { rim: () => PI, packages: [{ id: 'a.b', objects: [{ fields }] }] };`,
    'old.ts': `const = ${LONG} (`,
  });
  expect(config.rim()).toBe(Math.PI);
  expect(warn.mock.calls.flat()).toEqual([
    expect.stringMatching(/^Warning: .*config.ts:2:18: The number 3.141592653589793238 /),
    expect.stringMatching(/config.ts:4:53: The number 9223372036854775807 /),
  ]);
});
