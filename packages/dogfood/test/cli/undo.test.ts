import { expect, it } from 'vitest';
import { cli } from '../support/cli.js';
import { contact, ID, withContacts } from '../support/contacts.js';

const text = { type: 'text' };

it('prints a plan with signs and counts, and asks before it hides data', async () => {
  const { app, api } = await withContacts({ phone: text }, [{ phone: '1' }]);
  const env = { OS_URL: app.url, OS_TOKEN: api.token };
  await app.member();
  await api.save(
    'object',
    contact({ mobile: { ...text, renamedFrom: 'phone' }, note: text }),
    'mode=draft',
  );
  await api.save(
    'permission',
    { name: 'reader', isDefault: true, objects: { contact: { allowRead: true } } },
    `mode=draft&package=${ID}`,
  );
  const { commitId } = await api.ok('POST', `/packages/${ID}/publish-drafts`, {
    message: 'Clear\u001b[2J the screen',
  });
  await api.create('contact', { note: 'x' });

  const log = await cli(['log', ID], { env });
  expect(log.stdout.split('\n')[1]).toMatch(
    new RegExp(`^${commitId.slice(-8)} .* 2 items +Clear\\\\u001b\\[2J the screen$`),
  );
  expect(await cli(['revert', ID, commitId.slice(-8)], { env })).toEqual({
    status: 1,
    stderr: expect.stringContaining('Pass --yes'),
    stdout: `Items
  ~ object contact
      - fields.mobile = {"type":"text","renamedFrom":"phone"}
      - fields.note = {"type":"text"}
      + fields.phone = {"type":"text"}
  - permission reader

Storage
  ~ rename contact.phone from mobile (1 value)
  - retire contact.note (1 value)

Access
  - 1 user in 1 organization loses read on contact

Plan: 0 to add, 1 to change, 1 to delete, 2 storage steps. It hides stored data; an undo brings that back.
`,
  });
  expect(
    (await cli(['revert', ID, commitId, '--dry-run'], { env: { ...env, FORCE_COLOR: '1' } }))
      .stdout,
  ).toContain('\u001b[31m-\u001b[39m permission');
  expect(await api.commits(ID)).toHaveLength(2);
  expect(
    JSON.parse((await cli(['revert', ID, commitId, '--yes', '--json'], { env })).stdout),
  ).toMatchObject({ revertedCount: 2 });
  expect(await api.values('contact', 'phone')).toEqual(['1', null]);
});

it('says what went wrong, and exits with 1', async () => {
  const { app, api } = await withContacts({});
  const failure = async (args, env = {}) => {
    const { status, stderr } = await cli(args, {
      env: { OS_URL: app.url, OS_TOKEN: api.token, ...env },
    });
    return `${status} ${stderr}`;
  };
  expect(await failure(['rollback', ID, 'nothing'])).toMatch(/^1 Error \(COMMIT_NOT_FOUND\)/);
  expect(await failure(['retired', 'list'], { OS_TOKEN: '' })).toMatch(/^1 .*--token/);
  await app.runtime.close();
  expect(await failure(['log', ID])).toMatch(/^1 Error: Cannot reach/);
});
