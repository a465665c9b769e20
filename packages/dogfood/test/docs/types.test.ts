import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { formatTypes } from '../../../cli/src/output/format-types.js';
import { boot, scratchFolder } from '../support/app.js';
import { cli, ROOT } from '../support/cli.js';
import { examplesOf } from '../support/doc-blocks.js';
import { EVERY_FIELD, LATER_SAMPLES, SAMPLES } from '../support/every-field.js';
import { expectTypeErrorsAsMarked } from '../support/type-check.js';
import { AUTHORING_CASES } from '../support/typed/authoring-cases.js';
import { CLIENT_CASES, SAME } from '../support/typed/client-cases.js';
import { HOOK_CASES } from '../support/typed/hook-cases.js';
import { TANGLE, TANGLE_CASES } from '../support/typed/tangle.js';

const TASK = {
  name: 'task',
  fields: {
    title: { type: 'text', required: true },
    state: {
      type: 'select',
      required: true,
      options: [{ value: 'open', default: true }, { value: "it's done" }],
    },
    hours: { type: 'number' },
    part: { type: 'lookup', reference: 'part' },
    spare: { type: 'lookup', reference: 'part' },
    spares: { type: 'lookup', reference: 'part', multiple: true },
    no: { type: 'autonumber' },
    approver: { type: 'user', readonly: true },
    label: { type: 'formula', expression: 'no + " " + title' },
    long: { type: 'formula', expression: 'hours > 8' },
    words: { type: 'formula', expression: 'title.split(" ")' },
    either: { type: 'formula', expression: 'long ? hours : title' },
    age: { type: 'formula', expression: 'now() - created_at' },
    next: { type: 'formula', expression: 'created_at + 1' },
  },
};

async function typesOf(args, options) {
  const { stdout, stderr } = await cli(['types', ...args], options);
  expect(stderr).toBe('');
  return stdout;
}

/** A server's types, programs that use them, and the records that the server really gives. */
async function served() {
  const { url, operator, member } = await boot({ config: { packages: [EVERY_FIELD] } });
  await operator.save('object', TASK);
  await operator.save('permission', { name: 'staff', objects: {} });
  await member({ sets: ['staff'] });
  const values = Object.entries({ ...SAMPLES, ...LATER_SAMPLES }).map(([name, [, value]]) => [
    name,
    value,
  ]);
  const records = {
    sample: await operator.create('sample', Object.fromEntries(values)),
    task: await operator.create('task', { title: 'Two words' }),
    sys_user: (await operator.query('sys_user'))[0],
    sys_user_permission_set: (await operator.query('sys_user_permission_set'))[0],
  };
  return {
    'objects.ts': await typesOf(['--url', url, '--token', operator.token]),
    'same.ts': SAME,
    'client.ts': CLIENT_CASES,
    'hooks.ts': HOOK_CASES,
    'records.ts': `import type { Objects } from './objects.js';
      const records: { [Name in keyof Objects]?: Objects[Name]['record'] } = ${JSON.stringify(records)};`,
  };
}

/** A config in a folder of its own, with the types that it gives before it has any. */
async function configured(folder, config) {
  const cwd = scratchFolder();
  symlinkSync(`${ROOT}packages/dogfood/node_modules`, join(cwd, 'node_modules'));
  writeFileSync(join(cwd, 'objectsmith.config.ts'), config);
  return { [`${folder}/config.ts`]: config, [`${folder}/objects.ts`]: await typesOf([], { cwd }) };
}

// The type checker is slow to start, so all cases share one run.
it('makes a wrong name or value, and so a rename, a compile error', async () => {
  const [config] = examplesOf('docs/config-hooks.md');
  const renamed = config
    .replace("approver: { type: 'user',", "signer: { renamedFrom: 'approver', type: 'user',")
    .replace(/input\.approver.*/, '$& // error');
  expectTypeErrorsAsMarked({
    'package.ts': AUTHORING_CASES,
    ...(await served()),
    ...(await configured('manual', config)),
    ...(await configured('renamed', renamed)),
    ...(await configured(
      'functions',
      examplesOf('docs/functions.md')[0].replace(
        'return owed - amount;',
        `await records.get('bill', id); // error
         return amount.length; // error`,
      ),
    )),
    'desk/objects.ts': await typesOf(['examples/help-desk']),
    'desk/manual.ts': examplesOf('docs/client.md')[1],
    'tangle/objects.ts': formatTypes(TANGLE),
    'tangle/use.ts': TANGLE_CASES,
  });
});
