import { expect, it } from 'vitest';
import { errorCodeProvenance as gate } from '../gates/error-code-provenance.js';
import { tempRepo } from './support/temp-repo.js';

const LEDGER = 'packages/spec/src/errors/error-ledger.ts';
const WAIVERS = 'scripts/error-code-waivers.json';

it('passes rows, standard codes and waivers, and looks past comments, tests and issue codes', async () => {
  const repo = (await tempRepo()).write({
    'packages/cli/src/fine.ts': `import { ObjectsmithError } from '@objectsmith/core';
      // new ObjectsmithError('IN_A_COMMENT')
      export const text = "code: 'IN_A_STRING'";
      export const errors = [{ code: 'INVALID_REQUEST' }, { code: 'too_long' }, { code: 'ENOENT' }];
      export const again = (error: ObjectsmithError) => new ObjectsmithError(error.code);`,
    'packages/cli/src/fine.test.ts': "export const error = { code: 'IN_A_TEST' };",
    [WAIVERS]: JSON.stringify([{ package: 'cli', code: 'ENOENT', reason: "It is Node's." }]),
  });
  expect(await repo.check(gate)).toMatchObject({ exit: 0, found: [] });
});

it('finds a code however an untracked file emits it', async () => {
  const repo = (await tempRepo()).write({
    'packages/cli/src/new.ts': [
      "import { ObjectsmithError as Coded } from '@objectsmith/core';",
      "new Coded('RENAMED');",
      "class Special extends Coded { constructor() { super('SUBCLASS'); } }",
      "export const literal = { 'code': 'LITERAL' };",
      "export const either = (a: boolean) => new Coded(a ? 'INVALID_REQUEST' : 'BRANCH');",
      "export const other = { code: 'RECORD_NOT_FOUND' };",
      'export const unknown = (code: string) => new Coded(code);',
      "export const branch = (a: boolean) => ({ code: a ? 'INVALID_REQUEST' : 'PROPERTY' });",
    ].join('\n'),
  });
  const { exit, found } = await repo.check(gate);
  expect(exit).toBe(1);
  expect(found.map((line) => line.replace('packages/cli/src/new.ts:', '').split(',')[0])).toEqual([
    '7: There is no telling which codes "code" may be.',
    '2: cli emits RENAMED',
    '3: cli emits SUBCLASS',
    '4: cli emits LITERAL',
    '5: cli emits BRANCH',
    '6: cli emits RECORD_NOT_FOUND',
    '8: cli emits PROPERTY',
  ]);
});

it('fails rows and waivers without an emitter, a waiver without a reason, and a retired code', async () => {
  const repo = (await tempRepo())
    .edit(LEDGER, '404 }', '404, UNUSED: 400 }, cli: { TENANT_SCOPE_REQUIRED: 400 }')
    .write({
      'packages/cli/src/new.ts': "[{ code: 'TENANT_SCOPE_REQUIRED' }, { code: 'BARE' }];",
      [WAIVERS]: JSON.stringify([
        { package: 'cli', code: 'BARE', reason: ' ' },
        { package: 'cli', code: 'GONE', reason: 'Once.' },
      ]),
    });
  expect((await repo.check(gate)).found).toEqual([
    'packages/cli/src/new.ts:1: TENANT_SCOPE_REQUIRED is retired. It takes no scope.',
    `${LEDGER}: TENANT_SCOPE_REQUIRED is retired. It takes no scope.`,
    `${LEDGER}: engine does not emit UNUSED.`,
    `${WAIVERS}: cli does not emit GONE.`,
    `${WAIVERS}: The waiver of BARE has no reason.`,
  ]);
});

it('does not measure a file that does not parse', async () => {
  const repo = (await tempRepo()).write({ 'packages/cli/src/new.ts': 'const = {' });
  expect(await repo.check(gate)).toMatchObject({
    exit: 3,
    summary: expect.stringContaining('packages/cli/src/new.ts does not parse'),
  });
});
