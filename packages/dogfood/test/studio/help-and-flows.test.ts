import { expect, it } from 'vitest';
import { bootShared } from '../support/app.js';
import { describeInBrowser, textOf } from '../support/browser.js';
import { twoTenants } from '../support/tenants.js';

const ID = 'com.test.guide';
const WIDE = `| ${Array(12).fill('Column').join(' | ')} |\n|${'---|'.repeat(12)}`;
const GUIDE = {
  id: 'com.test.manual',
  version: '1.0.0',
  permissions: [{ name: 'keeper' }],
  jobs: [{ name: 'tidy', label: 'Tidy up', handler: 'tidy', schedule: '0 0 29 2 *' }],
  docs: [
    {
      name: 'welcome',
      content: `# Welcome aboard\n\nSee [the keys](./setup.md#keys).\n\n<script>alert(1)</script>\n\n[bad](javascript:alert(1))\n\n${WIDE}`,
    },
    { name: 'setup', label: 'Setting up', content: '## Keys\n\nTurn the **brass** one.' },
    { name: 'safe_code', label: 'The safe', content: '1234' },
  ],
  books: [
    { name: 'manual', label: 'Manual', groups: [{ label: 'Basics', pages: ['welcome', 'setup'] }] },
    { name: 'keepers', audience: { permissionSet: 'keeper' }, groups: [{ include: 'safe_*' }] },
  ],
};
const CONTRACT = {
  name: 'contract',
  label: 'Contract',
  fields: { name: { type: 'text' }, ends: { type: 'date', label: 'Ends' } },
};

const functions = { tidy: () => Promise.reject(new Error('The broom is gone.')) };
const env = { OS_TENANCY_POSTURE: 'isolated', OS_LOG_LEVEL: 'silent' };
const app = await bootShared({ config: { packages: [GUIDE], functions }, env });
const api = app.operator;
const { a, b } = await twoTenants(app, ['keeper']);

it('serves a book’s docs to its audience, and a tenant’s to its own members', async () => {
  await api.save('permission', { name: 'author', systemPermissions: ['manage_metadata'] });
  const author = await app.member({ organizationId: b.id, sets: ['author'] });
  await author.save('doc', { name: 'ours', content: 'Of B' });
  await author.save('book', { name: 'leak', groups: [{ pages: ['safe_code'] }] });
  const closing = { audience: { permissionSet: 'author' }, groups: [{ pages: ['welcome'] }] };
  expect(await author.verdict('PUT', '/meta/book/closing', closing)).toMatch(/^403/);

  const names = async (who, type) => (await who.get(`/meta/${type}`)).items.map(({ name }) => name);
  const plain = await app.member({ organizationId: b.id });
  expect(await names(a.member, 'doc')).toEqual(['safe_code', 'setup', 'welcome']);
  expect(await names(plain, 'doc')).toEqual(['ours', 'setup', 'welcome']);
  expect(await names(plain, 'book')).toEqual(['leak', 'manual']);
  for (const path of ['/meta/doc/safe_code', '/meta/doc/safe_code/published']) {
    expect(await plain.verdict('GET', path)).toMatch(/^40[34]/);
  }
});

describeInBrowser('help, jobs and the newer steps of flows', (open) => {
  it('shows help on a phone, with links between its pages', async () => {
    const page = await open(app, '/', { as: a.member, viewport: { width: 390, height: 800 } });
    await page.button('Menu').click();
    await page.link('Help').click();
    await page.link('Welcome aboard').click();
    await textOf(page.locator('article')).toContain('<script>alert(1)</script> bad');
    expect(await page.locator('article a[href^=javascript]').count()).toBe(0);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(390);
    await page.audit('help-page');
    await page.link('the keys').click();
    await textOf(page.getByRole('heading', { level: 1 })).toBe('Setting up');
    await page.goto(`${app.url}/help?q=brass`);
    await textOf(page.getByRole('navigation', { name: 'Manual' })).toBe('Manual Basics Setting up');
  });

  it('starts a job, and shows why it failed', async () => {
    const page = await open(app, '/jobs');
    await page.link('Tidy up').click();
    await page.button('Run now').click();
    await textOf(page.getByRole('table')).toContain('Failed The broom is gone.');
  });

  it('draws a flow with a date, a try, a pause and an approval', async () => {
    await api.createPackage({ id: ID, objects: [CONTRACT] });
    const nodes = [{ id: 'start', type: 'start' }];
    await api.save('flow', { name: 'renew', nodes }, `package=${ID}`);
    const page = await open(app, `/packages/${ID}/items/flow/renew`);
    const select = (name) => page.getByRole('group', { name, exact: true }).click();
    await select('Start');
    await page.field('It runs when').selectOption('A record’s date draws near');
    await page.field('Object').selectOption('Contract');
    await page.field('Date').selectOption('Ends');
    await page.field('Days').fill('30, 7');
    await page.choose('Add step', 'Ask for approval');
    await page.getByRole('checkbox', { name: 'Escalate if nobody decides' }).check();
    await page.choose('Add step', 'Wait for a revision');
    await select('Ask for approval');
    await page.choose('Add step', 'Try, and handle a failure');
    await page.getByRole('checkbox', { name: 'Try again before giving up' }).check();
    await page.button('Open “What to try”').click();
    await page.choose('Add step', 'Wait');
    await page.field('How long').fill('2');
    await page.field('Unit of How long').selectOption('days');
    await page.button('Back to the outer steps').click();
    await select('Ask for approval');
    await page.audit('approval-step');
    await page.button('Save draft').click();
    await page.button(/^Publish/).click();
    await page.confirm('Publish');

    const timeRelative = { object: 'contract', dateField: 'ends', offsetDays: [30, 7] };
    const wait = { waitEventConfig: { eventType: 'timer', timerDuration: 'P2D' } };
    expect(await api.item('flow', 'renew')).toMatchObject({
      nodes: [
        { config: { timeRelative } },
        { config: { approvers: [{ type: 'manager' }], escalation: { timeoutHours: 48 } } },
        { type: 'approval_revise' },
        { config: { try: { nodes: [wait] }, retry: { maxRetries: 3 } } },
      ],
      edges: [
        { target: 'approval' },
        { label: 'revise' },
        { label: 'resubmit', type: 'back', target: 'approval' },
        { label: 'approve', target: 'try_catch' },
      ],
    });
  });

  it('edits a screen, branches, a map and a script, and writes a doc', async () => {
    const pause = {
      id: 'pause',
      type: 'wait',
      config: { eventType: 'timer', timerDuration: 'PT3H' },
    };
    const start = { id: 'start', type: 'start' };
    const edges = [{ source: 'start', target: 'pause' }];
    await api.save('flow', { name: 'ask', nodes: [start, pause], edges }, `package=${ID}`);
    await api.save('doc', { name: 'notes', content: '' }, `package=${ID}`);
    const page = await open(app, `/packages/${ID}/items/flow/ask`);
    await page.getByRole('group', { name: 'Wait', exact: true }).click();
    expect(await page.field('How long').inputValue()).toBe('3');
    await page.choose('Add step', 'Ask the user');
    await page.button('Add a question').click();
    await page.field('Label').fill('Size');
    await page.field('Type').selectOption('select');
    await page.button('Add an option').click();
    await page.field('Label').last().fill('Large');
    await page.audit('screen-step');
    await page.choose('Add step', 'Run a flow for each');
    await page.field('For each of').fill('{[1, 2]}');
    await page.field('Flow').selectOption('renew');
    await page.choose('Add step', 'Do side by side');
    await page.field('Name').first().fill('Left');
    await page.button('Open “Left”').click();
    await page.choose('Add step', 'Call a function');
    await page.field('Function').fill('tidy');
    await page.button('Back to the outer steps').click();
    await page.button('Save draft').click();
    await page.button(/^Publish/).waitFor();

    await page.goto(`${app.url}/packages/${ID}/items/doc/notes`);
    await page.field('Text').fill('## Hours\n\nNine to **five**.');
    await textOf(page.locator('article')).toBe('Hours Nine to five.');
    await page.audit('doc-editor');
    await page.button('Save draft').click();
    await page.button(/^Publish/).click();
    await page.confirm('Publish');

    expect((await api.item('doc', 'notes')).content).toContain('**five**');
    const script = { type: 'script', config: { function: 'tidy' } };
    expect((await api.item('flow', 'ask')).nodes).toMatchObject([
      start,
      pause,
      { config: { fields: [{ label: 'Size', type: 'select', options: [{ label: 'Large' }] }] } },
      { config: { collection: '{[1, 2]}', flowName: 'renew' } },
      { config: { branches: [{ name: 'Left', nodes: [script] }, { nodes: [] }] } },
    ]);
  });
});
