import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { loadProject } from './load-project.js';

const LONG = '0.12345678901234567891';

/** A file that is given as `{ linkTo }` is a link to a folder, as a workspace's package is. */
function load(files, stored = []) {
  const folder = mkdtempSync(join(tmpdir(), 'objectsmith-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    if (text.linkTo) symlinkSync(join(folder, text.linkTo), join(folder, name), 'junction');
    else writeFileSync(join(folder, name), text);
  }
  return loadProject(folder, async () => stored);
}

function watchWarnings() {
  const warn = vi.spyOn(console, 'error').mockImplementation(() => undefined);
  onTestFinished(() => warn.mockRestore());
  return () => warn.mock.calls.flat();
}

const placesIn = (lines) => lines.map((line) => /objectsmith-\w+\/(\S+):\d+: The/.exec(line)[1]);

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
  const warnings = watchWarnings();
  const { config } = await load({
    'objectsmith.config.ts': `// import './old.js';
      const PI = 3.141592653589793238; type Long = ${LONG};
      const exact = [0xffff000000000000, 18446744073709551616, ${BigInt(Number.MAX_VALUE)}];
      const fields = { size: { type: 'number', max: 9223372036854775807 } };
      export default { rim: () => PI, packages: [{ id: 'a.b', objects: [{ fields }] }] };`,
    'old.ts': `const = ${LONG} (`,
  });
  expect(config.rim()).toBe(Math.PI);
  expect(warnings()).toEqual([
    expect.stringMatching(/^Warning: .*config.ts:2:18: The number 3.141592653589793238 /),
    expect.stringMatching(/config.ts:4:53: The number 9223372036854775807 /),
  ]);
});

const digits = (lead) => `${lead}.12345678901234567891`;
const npmPackage = (main) => JSON.stringify({ type: 'module', exports: `./${main}` });

it.each(['ts', 'mjs'])(
  "finds them in what a config.%s takes from a workspace's packages, or by an alias",
  async (ending) => {
    const { message } = await load({
      [`objectsmith.config.${ending}`]: `import a from '@acme/source'; import b from '@acme/built';
        import c from '#rates'; import { sep } from 'node:path';
        export default { id: 'a.b', all: [a, b, c, sep] };`,
      'package.json': JSON.stringify({ imports: { '#rates': './lib/rates.mjs' } }),
      'lib/rates.mjs': `export default ${digits(3)};`,
      'source/package.json': npmPackage('index.ts'),
      'source/index.ts': `export default ${digits(1)} as number;`,
      'built/package.json': npmPackage('index.js'),
      'built/index.js': "export { default } from './deep.js';",
      'built/deep.js': `export default ${digits(2)};`,
      'node_modules/@acme/source': { linkTo: 'source' },
      'node_modules/@acme/built': { linkTo: 'built' },
    }).catch((error) => error);
    expect(placesIn(message.split('\n')).sort()).toEqual([
      'built/deep.js:1',
      'lib/rates.mjs:1',
      'source/index.ts:1',
    ]);
  },
);

it('finds them in a file whose name the config works out, and not in one that only lends a type', async () => {
  const { message } = await load({
    'objectsmith.config.ts': `import type { Rate } from './types.js';
      const rate: Rate = (await import(['.', 'rate.ts'].join('/'))).default;
      export default { id: 'a.b', rate };`,
    'rate.ts': `export default ${LONG};`,
    'types.ts': `export type Rate = number; const unused = ${LONG};`,
  }).catch((error) => error);
  expect(placesIn(message.split('\n'))).toEqual(['rate.ts:1']);
});

it('finds them in a .tsx file and behind backticks, and is not stopped by a text that looks like an import', async () => {
  const { message } = await load({
    'objectsmith.config.ts': `import a from './a.tsx'; // Copied from './a.tsx/old.js'
      export default { id: 'a.b', all: [a, (await import(\`./b.mjs\`)).default] };`,
    'a.tsx': `export default ${digits(1)} as number;`,
    'b.mjs': `export default ${digits(2)};`,
  }).catch((error) => error);
  expect(placesIn(message.split('\n')).sort()).toEqual(['a.tsx:1', 'b.mjs:1']);
});

it("warns of an installed library's number only if a package holds it", async () => {
  const warnings = watchWarnings();
  const { manifests } = await load({
    'objectsmith.config.mjs': "import { rate } from 'rates'; export default { id: 'a.b', rate };",
    'node_modules/rates/package.json': npmPackage('index.js'),
    'node_modules/rates/index.js': "export * from './all.js';",
    'node_modules/rates/all.js': `export const rate = ${LONG};\nexport const other = ${digits(1)};`,
  });
  expect(manifests).toEqual([{ id: 'a.b', rate: Number(LONG) }]);
  expect(placesIn(warnings())).toEqual(['node_modules/rates/all.js:1']);
});

it('rounds in a document just the numbers that are stored so, and leaves the rest as text', async () => {
  const warnings = watchWarnings();
  const [old, again, fresh, bound] = [1, 2, 3, 4].map(digits);
  const { manifests } = await load(
    {
      'objectsmith.yaml': 'id: a.b\nversion: 1.0.0',
      'objects/a.json': `{"name": "a", "fields": {"n": {"type": "number", "max": ${bound}}}}`,
      'data/a.yaml': `object: a\nrecords:\n- {n: -${old}, text: "-${old}", ${old}: 1}\n- {n: [${again}, ${again}, ${fresh}]}`,
    },
    [{ all: [-old, +again, +bound] }],
  );
  expect(manifests[0].data[0].records).toEqual([
    { n: -old, text: `-${old}`, [old]: 1 },
    { n: [again, again, fresh] },
  ]);
  expect(placesIn(warnings())).toEqual(['data/a.yaml:3']);
});
