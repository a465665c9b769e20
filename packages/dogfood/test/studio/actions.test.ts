import { expect, it } from 'vitest';
import { FIRM, ORDER, script, setting, WORK } from '../support/actions.js';
import { bootShared } from '../support/app.js';
import { describeInBrowser, textOf } from '../support/browser.js';
import { flow } from '../support/flows.js';

const on = (name, type, target, location, more = {}) => ({
  name,
  type,
  target,
  objectName: 'order',
  locations: [location],
  ...more,
});

describeInBrowser('actions in Studio', async (open) => {
  const app = await bootShared();
  const { operator } = app;
  await operator.createPackage({
    id: 'com.test.shop',
    objects: [ORDER, FIRM],
    permissions: [{ name: 'staff', isDefault: true, objects: { order: WORK, firm: WORK } }],
    views: [
      { name: 'order.all', object: 'order', config: { columns: ['name', 'status'] } },
      {
        name: 'order.brief',
        object: 'order',
        viewKind: 'form',
        config: { sections: [{ fields: ['name'] }] },
      },
      {
        name: 'order.board',
        object: 'order',
        config: { type: 'kanban', columns: ['name'], kanban: { groupByField: 'status' } },
      },
    ],
    flows: [
      flow(
        'ask',
        {},
        [
          [
            'screen',
            {
              title: 'Who buys it?',
              fields: [{ name: 'buyer', label: 'Buyer', type: 'text', required: true }],
            },
          ],
          ['create_record', { objectName: 'firm', fields: { name: '{buyer}' } }],
        ],
        { type: 'screen' },
      ),
    ],
    actions: [
      script('send', setting("status: 'sent'"), {
        icon: 'send',
        variant: 'primary',
        locations: ['record_header', 'list_item', 'record_related'],
        visible: 'record.status == "open"',
        disabled: 'record.held == true',
        successMessage: 'On its way',
      }),
      script(
        'label',
        `if (input.name === 'no') throw new Error('Not that name.'); ${setting('name: input.name + input.copies')}`,
        {
          locations: ['record_section'],
          confirmText: 'The old label is void afterwards.',
          params: [
            { field: 'name', required: true },
            { name: 'copies', type: 'number', min: 1, defaultValue: 2 },
          ],
        },
      ),
      script(
        'bundle',
        "await ctx.api.object('firm').insert({ name: `of ${input._selectedIds.length}` })",
        { locations: ['list_toolbar'] },
      ),
      script('greet', 'return 1', {
        objectName: undefined,
        locations: ['list_toolbar'],
        successMessage: 'Hello',
      }),
      on('find', 'url', '/data/order?search=${record.name}', 'record_more'),
      on('visit', 'url', '${record.name}', 'record_more'),
      on('retitle', 'modal', 'order.brief', 'record_more'),
      on('hold', 'api', '/api/v1/data/order/${recordId}', 'record_more', {
        method: 'PATCH',
        bodyExtra: { held: true },
      }),
      on('order_more', 'form', 'order.brief', 'record_header', { objectName: 'firm' }),
      on('track', 'url', 'https://tracker.test/?q=${record.name}', 'list_item', {
        visible: 'record.status == "open"',
      }),
      on('sell', 'flow', 'ask', 'list_toolbar', { successMessage: 'Sold' }),
    ],
  });
  const clerk = await app.member();
  const firm = await clerk.create('firm', { name: 'Acme' });
  const orders = await clerk.createMany('order', [
    { name: 'Bolts', firm: firm.id },
    { name: 'Nuts' },
    { name: 'Rivets', held: true },
    { name: 'Nails', status: 'sent' },
  ]);
  const sent = () =>
    clerk.values('order', 'name', { where: { status: 'sent' }, orderBy: [{ field: 'name' }] });
  const toast = (page) => textOf(page.locator('.toast p'));

  it('offers on rows and selections what the server would run, and undoes it', async () => {
    const page = await open(app, '/', { as: clerk });
    await page.button('Greet').click();
    await toast(page).toBe('Hello');
    const asked = [];
    page.on(
      'request',
      (request) =>
        request.url().endsWith('/actions/order') &&
        asked.push(request.postDataJSON().recordIds.length),
    );
    await page.goto(`${app.url}/data/order`);
    await page.button('Actions for Rivets').click();
    expect(await page.getByRole('menuitem', { name: 'Send' }).isDisabled()).toBe(true);
    await page.keyboard.press('Escape');
    expect(new Set(asked)).toEqual(new Set([0, 4]));
    expect(await page.button('Actions for Nails').count()).toBe(0);

    const footer = page.locator('.list-footer button');
    for (const name of ['Bolts', 'Nuts', 'Nails']) await page.getByLabel(`Select ${name}`).check();
    await textOf(footer).toMatch(/Delete \| Bundle(?! \| Send)/);
    await page.getByLabel('Select Nails').uncheck();
    await page.audit('action-list');
    await page.button('Bundle').click();
    await toast(page).toBe('Bundle: done');
    await page.button('Send').dblclick();
    await toast(page).toBe('On its way');
    expect(await sent()).toEqual(['Bolts', 'Nails', 'Nuts']);
    await page.button(/^Undo/).click();
    await toast(page).toBe('Undone: On its way');
    expect(await sent()).toEqual(['Nails']);

    await page.button('Sell').click();
    await page.field('Buyer').fill('Globex');
    await page.field('Buyer').press('Enter');
    await toast(page).toBe('Sold');
    expect((await clerk.values('firm', 'name')).sort()).toEqual(['Acme', 'Globex', 'of 2']);
    await page.goto(`${app.url}/data/firm/record/${firm.id}`);
    await page.choose('Actions for Bolts', 'Send');
    await toast(page).toBe('On its way');
  });

  it("asks for params, and opens a record's forms, links and endpoints", async () => {
    const { id } = orders[1];
    const page = await open(app, `/data/order/record/${id}`, { as: clerk });
    await page.button('Label').click();
    await page.button('Label', page.dialog).click();
    await textOf(page.dialog).toMatch(/Nuts The old label is void afterwards.*Name is required/);
    await page.field('Name').fill('no');
    await page.button('Label', page.dialog).click();
    await textOf(page.dialog).toContain('Not that name.');
    await page.audit('action-params');
    await page.field('Name').fill('javascript:a&b');
    await page.confirm('Label');

    await page.choose('Actions for javascript:a&b2', 'Visit');
    await textOf(page.dialog).toContain('leads to no address that Studio may open');
    await page.confirm('Cancel');
    await page.choose('Actions for javascript:a&b2', 'Retitle');
    await page.field('Name').fill('A&B');
    await page.confirm('Save');
    await page.choose('Actions for A&B', 'Hold');
    await toast(page).toBe('Hold: done');
    expect(await page.button('Send').isDisabled()).toBe(true);
    await page.audit('action-record');
    await page.choose('Actions for A&B', 'Find');
    await page.waitForURL('**/data/order?search=A%26B');
  });

  it("adds a linked record in a form, and serves a board's cards through a lost answer", async () => {
    const page = await open(app, `/data/firm/record/${firm.id}`, { as: clerk });
    await page.button('Order more').click();
    await page.field('Name').fill('Pins & clips');
    await page.confirm('Create');
    expect(await clerk.query('order', { where: { name: 'Pins & clips' } })).toMatchObject([
      { firm: firm.id, status: 'open' },
    ]);

    await page.goto(`${app.url}/data/order?view=board`);
    await page.context().route('https://tracker.test/**', (route) => route.fulfill({ body: '' }));
    const opening = page.context().waitForEvent('page');
    await page.choose('Actions for Pins & clips', 'Track');
    const tab = await opening;
    await tab.waitForURL('https://tracker.test/?q=Pins%20%26%20clips');
    expect(await tab.evaluate('opener')).toBeNull();
    await tab.close();

    const recover = await page.loseAnswers('**/actions/order/send');
    await page.choose('Actions for Pins & clips', 'Send');
    await page.dialog.waitFor();
    await recover();
    await page.confirm('Send');
    await toast(page).toBe('On its way');
    await textOf(page.getByRole('region', { name: 'Sent' })).toContain('Pins & clips');
    await page.audit('action-board');
  });

  it('builds an action without JSON', async () => {
    await operator.save(
      'action',
      { name: 'mark', objectName: 'order' },
      'package=com.test.shop&mode=draft',
    );
    const page = await open(app, '/packages/com.test.shop/items/action/mark');
    await page.field('Code').fill(setting('status: input.status'));
    await page.field('Ask for a field').selectOption('Status');
    await page.field('Shown only if').fill('record.held != true');
    await page.field('In a record’s menu').check();
    await page.button('Ask for something else').click();
    await page.audit('action-designer');
    await page.button(/^Save/).click();
    await expect
      .poll(async () => (await operator.get('/meta/action/mark?state=draft')).item.locations)
      .toEqual(['record_more']);
    await operator.ok('POST', '/packages/com.test.shop/publish-drafts');
    const recordId = orders[3].id;
    await clerk.ok('POST', '/actions/order/mark', { recordId, params: { status: 'open' } });
    expect((await clerk.read('order', recordId)).status).toBe('open');
  });
});
