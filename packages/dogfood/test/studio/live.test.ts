import { expect, it, onTestFinished } from 'vitest';
import config from '../../../../examples/help-desk/objectsmith.config.js';
import { boot, bootShared, OPERATOR } from '../support/app.js';
import { describeInBrowser, textOf } from '../support/browser.js';
import { streamProxy } from '../support/stream-proxy.js';

describeInBrowser('live updates in Studio', async (open) => {
  const app = await bootShared({ config });
  const api = app.operator;

  /** Opens an address from a screen that has no stream, and keeps count of the page's requests. */
  async function watch(path) {
    const page = await open(app, '/reports');
    const seen = { streams: new Set(), reads: 0, asked: [] };
    const ended = (request) => seen.streams.delete(request);
    const listeners = Object.entries({
      request(request) {
        if (request.url().includes('/realtime')) seen.streams.add(request);
        if (request.url().endsWith('/query')) seen.reads++;
        seen.asked.push(request.url());
      },
      requestfailed: ended,
      requestfinished: ended,
    });
    for (const [event, listener] of listeners) {
      page.on(event, listener);
      onTestFinished(() => void page.off(event, listener));
    }
    await page.goto(app.url + path);
    const streams = () => expect.poll(() => seen.streams.size, { timeout: 20_000 });
    await streams().toBe(1);
    return { page, seen, streams };
  }

  it('follows a burst with a few reads, keeps the scroll position and a selection, and has no stream while hidden', async () => {
    const depots = (from, length) =>
      Array.from({ length }, (_, at) => ({ name: `Depot ${from + at}` }));
    await api.createMany('crm_account', depots(5000, 50));
    const { page, seen, streams } = await watch('/data/crm_account?q=depot');
    const pager = page.getByRole('navigation', { name: 'Pages' });
    await textOf(pager).toBe('1–50 of 50');
    await page.evaluate('scrollTo(0, 400)');
    const csv = ['name', ...depots(6000, 2000).map(({ name }) => name)].join('\n');
    await api.ok('POST', '/data/crm_account/import', { format: 'csv', csv });
    await textOf(pager).toBe('1–50 of 2,050');
    expect(seen.reads).toBeLessThan(10);
    expect(await page.evaluate('scrollY')).toBe(400);
    await page.evaluate(`document.querySelector('a[href^="/data/desk_ticket"]').click()`);
    await pager.getByText('2,050').waitFor({ state: 'detached' });
    await page.goBack();
    await textOf(pager).toBe('1–50 of 2,050');
    expect(await page.evaluate('scrollY')).toBe(400);

    await page.setHidden(true);
    await streams().toBe(0);
    await api.create('crm_account', { name: 'Depot 9000' });
    await page.setHidden(false);
    await textOf(pager).toBe('1–50 of 2,051');
    await streams().toBe(1);

    // Once another window has heard of a write, this one has too.
    const witness = (await page.beside(page.url())).getByRole('navigation', { name: 'Pages' });
    await textOf(witness).toBe('1–50 of 2,051');
    await page.field('Select Depot 5049').check();
    await api.createMany('crm_account', depots(1000, 5));
    await textOf(witness).toBe('1–50 of 2,056');
    const reads = seen.reads;
    await Promise.all([page.waitForResponse('**/meta/object*'), page.comeBack()]);
    expect(seen.reads).toBe(reads);
    await textOf(page.locator('.list-footer')).toBe('1 selected Edit Delete 1–50 of 2,051');
    await page.field('Select Depot 5049').click();
    await textOf(pager).toBe('1–50 of 2,056');
  });

  it('reads a list, and a record, once on opening', async () => {
    const { id } = await api.create('crm_account', { name: 'Once' });
    for (const path of ['?q=Once', `/record/${id}`]) {
      const { page, seen } = await watch(`/data/crm_account${path}`);
      await page.getByText('Once', { exact: true }).first().waitFor();
      // What the opening of the stream sets off comes before what its first event does.
      const own = () => seen.asked.filter((each) => each.includes('/crm_account/query')).length;
      expect(own()).toBe(1);
      await api.update('crm_account', id, { name: 'Once more' });
      await page.getByText('Once more', { exact: true }).first().waitFor();
      expect(own()).toBe(2);
      await api.update('crm_account', id, { name: 'Once' });
    }
  });

  it('updates a record and its related lists through one stream, also after a new sign-in', async () => {
    const { id } = await api.create('crm_account', { name: 'Alder' });
    const { page, streams } = await watch(`/data/crm_account/record/${id}`);
    const title = page.getByRole('heading', { level: 1 });
    await textOf(title).toBe('Alder');
    await api.create('desk_ticket', { subject: 'Alder calls', account: id });
    await page.link('Alder calls').waitFor();
    await streams().toBe(1);

    await page.request.post(`${app.url}/api/v1/auth/sign-out`, {
      data: {},
      headers: { origin: app.url },
      failOnStatusCode: true,
    });
    await page.field('Password').fill(OPERATOR.password);
    await page.confirm('Sign in');
    await api.update('crm_account', id, { name: 'Alder & Sons' });
    await textOf(title).toBe('Alder & Sons');
    await page.link('Edit').click();
    await streams().toBe(0);

    const { id: alone } = await api.create('crm_account', { name: 'Aspen' });
    await page.goto(`${app.url}/data/crm_account/record/${alone}`);
    await textOf(title).toBe('Aspen');
    await api.ok('DELETE', `/data/crm_account/${alone}`);
    await page.link('Look in the trash').click();
    await page.button('Restore Aspen').waitFor();
  });

  it('heals a list after a field is renamed, and after the server was away', async () => {
    const own = await boot();
    const [name, total] = [{ type: 'text' }, { type: 'number' }];
    const sale = (fields) => ({ name: 'sale', fields: { name, ...fields } });
    await own.operator.createPackage({ id: 'com.test.shop', objects: [sale({ total })] });
    const page = await open(own, '/data/sale');
    await own.operator.create('sale', { name: 'Chair', total: 5 });
    await page.link('Chair').waitFor();
    const renamed = sale({ amount: { ...total, renamedFrom: 'total' } });
    await own.operator.save('object', renamed, 'package=com.test.shop');
    await own.operator.create('sale', { name: 'Desk', amount: 6 });
    await textOf(page.getByRole('table')).toMatch(/Amount.*Desk 6/);

    // No event is left to tell of what this read missed.
    await page.route('**/query', (route) => route.abort());
    await page.button('Amount').click();
    await textOf(page.getByRole('alert')).toContain('cannot be reached');
    await own.runtime.close();
    await page.unroute('**/query');
    await own.restart({ env: { OS_PORT: new URL(own.url).port } });
    await page.link('Desk').waitFor();
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  it('moves cards as others move them, but not during a drag', async () => {
    const [held, other] = await api.createMany('desk_ticket', [
      { subject: 'Card held' },
      { subject: 'Card other' },
    ]);
    const { page } = await watch('/data/desk_ticket?view=board&q=Card');
    const lane = (name) => page.getByRole('region', { name, exact: true });
    await textOf(lane('New')).toContain('Card other');
    const witness = await page.beside(page.url());
    await witness.link('Card held').waitFor();
    await api.update('desk_ticket', other.id, { status: 'open' });
    await textOf(lane('Open')).toContain('Card other');

    await lane('New').getByText('Priority').hover();
    await page.mouse.down();
    await lane('Open').hover();
    await api.update('desk_ticket', held.id, { subject: 'Card renamed' });
    await witness.link('Card renamed').waitFor();
    await lane('Open').getByRole('heading').hover();
    await textOf(lane('New')).toContain('Card held');
    await page.mouse.up();
    await textOf(lane('Open')).toContain('Card renamed');
  });

  // The clock stays with the window, so this comes last.
  it('reads again by itself while a proxy holds back, refuses or breaks off streams', async () => {
    const { id } = await api.create('desk_ticket', { subject: 'Proxied 0' });
    const proxy = await streamProxy(app.url);
    const page = await open(app, '/reports');
    await page.clock.install();
    const asked = (part) => proxy.asked.filter((each) => each.includes(part)).length;
    let edits = 0;
    const shown = () => page.getByText(`Proxied ${edits}`, { exact: true }).first();
    const edit = () => api.update('desk_ticket', id, { subject: `Proxied ${++edits}` });
    async function afterPolls(check) {
      const passes = async () => (await page.clock.fastForward(5000), check());
      await expect.poll(passes, { timeout: 10_000, interval: 200 }).toBe(true);
    }
    /** How many reads of records some time brings. A request of our own comes after them. */
    async function readsIn(milliseconds) {
      const before = asked('/query');
      await page.clock.runFor(milliseconds);
      await page.evaluate("fetch('/api/v1/health')");
      return asked('/query') - before;
    }

    for (const [streams, path] of [
      ['buffered', `/record/${id}`],
      ['refused', '?view=board&q=Proxied'],
      ['failing', '?q=Proxied'],
    ]) {
      proxy.treat(streams);
      await page.goto(`${proxy.url}/data/desk_ticket${path}`);
      await shown().waitFor();
      const bell = asked('/notifications?');
      await edit();
      await afterPolls(() => shown().isVisible());
      await afterPolls(() => asked('/notifications?') > bell);
    }

    await page.setHidden(true);
    await readsIn(1000);
    expect(await readsIn(20_000)).toBe(0);
    proxy.treat('passed');
    await page.setHidden(false);
    await edit();
    await shown().waitFor();
    await readsIn(10_000);
    expect(await readsIn(20_000)).toBe(0);

    proxy.treat('failing');
    await edit();
    await afterPolls(() => shown().isVisible());
  });
});
