import { expect, it } from 'vitest';
import { importCircles } from '../gates/import-circles.js';
import { tempRepo } from './support/temp-repo.js';

const CHAIN = {
  'packages/core/src/a.ts': "import './parts/b.js';\nimport './c.js';",
  'packages/core/src/parts/b.tsx': "import { c } from '../c.js';",
};

it('passes files that share an import, or only mention one', async () => {
  const repo = (await tempRepo()).write({
    ...CHAIN,
    'packages/core/src/c.ts': "// import './a.js';",
  });
  expect(await repo.check(importCircles)).toMatchObject({ exit: 0 });
});

it.each([
  "import { a } from './a.js';",
  "import type { A } from './a.js';",
  "export type { A } from './a.js';",
  "export * from './a';",
  "export * as a from './a.js';",
  "type A = import('./a.js').A;",
  "const load = () => import('./a.js');",
])('fails a circle that is closed by %s', async (line) => {
  const repo = (await tempRepo()).write({ ...CHAIN, 'packages/core/src/c.ts': line });
  expect(await repo.check(importCircles)).toMatchObject({
    exit: 1,
    found: ['packages/core/src/a.ts: It imports itself: a.ts → parts/b.tsx → c.ts → a.ts.'],
  });
});
