import { expect, it } from 'vitest';
import { boot } from '../support/app.js';
import { runExample } from '../support/doc-blocks.js';

it("runs the runtime's example", async () => {
  const env = { OS_PORT: '0', OS_LOG_LEVEL: 'error' };
  expect(await runExample('packages/runtime/README.md', env)).toBe('200\n');
});

it("runs the client's example", async () => {
  const { url, operator } = await boot();
  const fields = { title: { type: 'text' }, done: { type: 'boolean' } };
  await operator.save('object', { name: 'task', fields });
  const env = { OS_URL: url, OS_TOKEN: operator.token };
  expect(await runExample('packages/client/README.md', env)).toBe('true\n');
});
