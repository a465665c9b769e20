import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import desk from '../../../../examples/help-desk/objectsmith.config.js';
import purchasing from '../../../../examples/purchasing/objectsmith.config.js';
import { bootShared } from '../support/app.js';
import { describeInBrowser, textOf } from '../support/browser.js';

const ID = 'com.test.shop';
const options = ['lead', 'offer', 'won'].map((value) => ({ value, label: value.toUpperCase() }));
const SALE = {
  name: 'shop_sale',
  label: 'Sale',
  sharingModel: 'public_read',
  fields: {
    name: { type: 'text' },
    stage: { type: 'select', options },
    sold: { type: 'datetime' },
    amount: { type: 'currency' },
    margin: { type: 'number' },
  },
};
const SALES = {
  name: 'shop_sales',
  object: 'shop_sale',
  filter: { $or: [{ amount: { $gt: 0 } }, { stage: 'won' }] },
  dimensions: [
    { name: 'stage', field: 'stage' },
    { name: 'name', field: 'name' },
    { name: 'month', label: 'Month', field: 'sold', dateGranularity: 'month' },
  ],
  measures: [
    { name: 'count', aggregate: 'count' },
    { name: 'amount', aggregate: 'sum', field: 'amount', currency: 'EUR' },
    { name: 'mean', aggregate: 'avg', field: 'amount', format: '0,0' },
    { name: 'margin', aggregate: 'sum', field: 'margin' },
    { name: 'costed', aggregate: 'count', field: 'margin' },
    { name: 'springs', aggregate: 'count', filter: { name: 'Spring' } },
    { name: 'either', derived: { op: 'sum', of: ['costed', 'springs'] } },
  ],
};
const widget = (id, type, dimensions, values, more) => ({
  ...{ id, type, dimensions, values, dataset: 'shop_sales' },
  ...more,
});
const BOARD = {
  name: 'shop_board',
  dateRange: { field: 'sold' },
  globalFilters: [{ field: 'stage' }],
  widgets: [
    widget('revenue', 'metric', [], ['amount'], { compareTo: 'previousPeriod' }),
    widget('margin', 'metric', [], ['margin']),
    widget('gauge', 'gauge', [], ['count'], { filterBindings: { stage: false } }),
    widget('mean', 'metric', [], ['mean']),
    widget('either', 'metric', [], ['either']),
    widget('months', 'column', ['month'], ['count']),
    widget('means', 'line', ['month'], ['mean', 'amount']),
    widget('stages', 'pie', ['stage'], ['count']),
    widget('funnel', 'funnel', ['stage'], ['count']),
    widget('area', 'area', ['month', 'stage'], ['amount']),
    widget('names', 'treemap', ['name'], ['amount']),
  ],
};
const REPORT = {
  name: 'shop_report',
  type: 'joined',
  dataset: 'shop_sales',
  blocks: [
    { name: 'grid', type: 'matrix', rows: ['stage'], columns: ['month'], values: ['count'] },
    {
      name: 'groups',
      type: 'summary',
      rows: ['stage', 'name'],
      values: ['mean'],
      chart: { type: 'bar' },
    },
  ],
};
const GERMAN = {
  dashboards: { shop_board: { widgets: { names: { title: 'Namen' } } } },
  datasets: { shop_sales: { measures: { count: { label: 'Anzahl' } } } },
  objects: { shop_sale: { fields: { stage: { label: 'Phase', options: { won: 'Gewonnen' } } } } },
};

describeInBrowser('reports and dashboards', async (open) => {
  const app = await bootShared({
    config: { packages: [...desk.packages, ...purchasing.packages] },
  });
  const api = app.operator;
  await api.ok('POST', '/auth/organization/update', { data: { timeZone: 'Asia/Tokyo' } });
  await api.createPackage({
    id: ID,
    namespace: 'shop',
    objects: [SALE],
    datasets: [SALES],
    dashboards: [BOARD],
    reports: [REPORT],
    actions: [
      {
        name: 'shop_close',
        label: 'Close the books',
        locations: ['list_toolbar'],
        body: { language: 'js', source: '' },
      },
    ],
    translations: [{ de: GERMAN }],
    permissions: [
      {
        name: 'shop_clerk',
        objects: { shop_sale: { allowRead: true } },
        fields: { 'shop_sale.margin': { readable: false } },
      },
    ],
  });
  await api.createMany('shop_sale', [
    { name: 'Last year', stage: 'lead', sold: '2020-12-10T00:00:00Z', amount: 1000 },
    { name: '=1+1', stage: 'lead', sold: '2021-01-10T00:00:00Z', amount: 100, margin: 5 },
    // In the browser's zone this is February.
    { name: 'Midnight', stage: 'won', sold: '2021-02-28T16:00:00Z', amount: 1000.5 },
    { name: 'Spring', stage: 'won', sold: '2021-03-20T00:00:00Z', amount: 399.5 },
    { name: 'Not counted', stage: 'lead', sold: '2021-03-20T00:00:00Z', amount: 0 },
  ]);
  const QUARTER = '/dashboards/shop_board?dateRange=2021-01-01..2021-03-31';
  const card = (page, name) => page.getByRole('region', { name, exact: true });
  const marks = (page, name) => textOf(card(page, name).getByRole('listitem'));
  const records = (page) => textOf(page.locator('tbody a.record-link'));

  it("opens on an example's dashboard, whose figures lead to their records", async () => {
    const page = await open(app, '/', { viewport: { width: 1280, height: 900 } });
    await textOf(card(page, 'Requested')).toContain('€1,607.10');
    await marks(page, 'Dearest items').toBe(
      'Pillar drill: €1,290.00 | A4, box: €298.80 | Envelopes: €18.30',
    );
    await page.button('Close the books').waitFor();
    await page.button(/^Budget/).click();
    await page.getByRole('option', { name: 'Office' }).click();
    await marks(page, 'Left in each budget').toBe('Office: €500.00');
    await textOf(card(page, 'Requested')).toContain('€317.10');
    await page.link('Items by budget').click();
    await textOf(page.getByRole('table')).toContain('Office Total 15 €317.10');

    await page.link('Overview').click();
    await marks(page, 'By status').toBe(
      'New: 1 | Open: 1 | Waiting for the customer: 1 | Solved: 1',
    );
    await page.link('1', card(page, 'Overdue')).click();
    await records(page).toBe('Labels print blank');
    await page.link('Reports').click();
    await textOf(page.locator('.tile')).toBe(
      'Overview | Shop board | Spending | Items by budget | Shop report | Work by account',
    );
  });

  it('draws every widget under its filters, with empty periods, and opens just the records of a mark', async () => {
    const page = await open(app, '/reports');
    let reads = 0;
    await page.route('**/dataset/query', (route) => {
      reads++;
      return route.continue();
    });
    await page.goto(app.url + QUARTER);
    await textOf(card(page, 'Revenue')).toBe(
      'Revenue €1,500.00 +50% from €1,000.00 (Oct 1 – Dec 31, 2020)',
    );
    await marks(page, 'Months').toBe('Jan 2021: 1 | Feb 2021: 0 | Mar 2021: 2');
    await marks(page, 'Means').toContain('Feb 2021, Mean: — | Feb 2021, Amount: €0.00');
    await marks(page, 'Funnel').toBe('LEAD: 1 | OFFER: 0 | WON: 2');
    await page.audit('widgets');
    // Each is read once, and the pie and the funnel ask the same.
    expect(reads).toBe(BOARD.widgets.length - 1);

    for (const [name, shape] of [
      ['Months', 'rect'],
      ['Stages', 'path'],
      ['Means', 'circle'],
    ]) {
      await card(page, name).locator(`.mark a ${shape}`).last().click();
      await records(page).toBe('Midnight | Spring');
      await page.goBack();
    }
    await page.link('2', card(page, 'Either')).click();
    await records(page).toBe('=1+1 | Spring');
    await page.goBack();
    await page.link('Jan 2021: 1', card(page, 'Months')).focus();
    await page.keyboard.press('End');
    await page.keyboard.press('Enter');
    await textOf(page.locator('.chip')).toBe('Months: Mar 2021');
    await records(page).toBe('Midnight | Spring');
    await page.goBack();

    const [file] = await Promise.all([
      page.waitForEvent('download'),
      page.choose('Actions for Names', 'Export as CSV'),
    ]);
    expect(readFileSync(await file.path(), 'utf8')).toBe(
      `\uFEFF"Name","Amount"\r\n"'=1+1",100\r\n"Midnight",1000.5\r\n"Spring",399.5\r\n"Total",1500\r\n`,
    );

    await page.field('Stage').selectOption('LEAD');
    await marks(page, 'Months').toBe('Jan 2021: 1 | Feb 2021: 0 | Mar 2021: 0');
    await textOf(card(page, 'Gauge')).toBe('Gauge Ignores Stage 3');
    await page.field('Date range').selectOption('All time');
    await textOf(card(page, 'Revenue')).toBe('Revenue €1,100.00');
    expect(new URL(page.url()).search).toBe('?f.stage=lead');
  });

  it('keeps a filter while its number is too long, and rounds none in an address', async () => {
    const long = '100.00000000000000000001';
    const [globalFilters, widgets] = [
      [{ field: 'amount' }],
      [widget('tally', 'metric', [], ['count'])],
    ];
    await api.save('dashboard', { name: 'exact', globalFilters, widgets });
    const page = await open(app, '/dashboards/exact?f.amount=100');
    await textOf(card(page, 'Tally')).toBe('Tally 1');
    await page.field('Amount').fill(long);
    await page.keyboard.press('Enter');
    await page.keyboard.press('Tab');
    expect(new URL(page.url()).search).toBe('?f.amount=100');
    await page.goto(`${app.url}/dashboards/exact?f.amount=${long}`);
    await textOf(card(page, 'Tally')).toContain('more digits than a number holds');
    const filter = `[{"field":"amount","operator":"less_than","value":${long}}]`;
    await page.goto(`${app.url}/data/shop_sale?${new URLSearchParams({ filter })}`);
    await records(page).toContain('=1+1');
    await api.ok('DELETE', '/meta/dashboard/exact');
  });

  it('follows writes on a phone, and shows no figure that is refused or out of date', async () => {
    const clerk = await app.member({ sets: ['shop_clerk'] });
    const page = await open(app, QUARTER, { as: clerk, viewport: { width: 390, height: 800 } });
    await textOf(card(page, 'Margin')).toBe('Margin You do not have access to these figures.');
    await marks(page, 'Months').toContain('Feb 2021: 0');
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(390);
    expect(await page.button('Actions for Names').count()).toBe(0);

    await page.route('**/dataset/query', (route) =>
      route.request().postDataJSON().selection.compareTo ? route.abort() : route.continue(),
    );
    const { id } = await api.create('shop_sale', { sold: '2021-02-10T00:00:00Z', amount: 1 });
    await marks(page, 'Months').toContain('Feb 2021: 1');
    await textOf(card(page, 'Revenue')).toMatch(/^Revenue The server cannot be reached[^€]*$/);
    await page.unroute('**/dataset/query');
    await api.ok('DELETE', `/data/shop_sale/${id}`);
    await textOf(card(page, 'Revenue')).toContain('€1,500.00');

    // An old database may hold anything here.
    const items = [{ name: 'shop_board', label: { en: 'Old' }, widgets: 7 }];
    await page.route('**/meta/dashboard?*', (route) => route.fulfill({ json: { items } }));
    await page.comeBack();
    await textOf(page.getByRole('main')).toContain(
      'Shop board This cannot be shown as it is written',
    );
    expect(page.faults.splice(0).join()).toContain('not a function');
  });

  it("shows a report's tables with their totals, in the reader's language", async () => {
    const page = await open(app, '/reports/shop_report');
    await textOf(card(page, 'Grid').getByRole('row')).toBe(
      'Stage Dec 2020 Jan 2021 Feb 2021 Mar 2021 Total | LEAD 1 1 0 0 2 | WON 0 0 0 2 2 | Total 1 1 0 2 4',
    );
    await textOf(card(page, 'Groups')).toContain('WON Spring 400 WON Total 700 Total 625');
    await marks(page, 'Mean by Stage').toBe('LEAD: 550 | WON: 700');
    await card(page, 'Grid').getByRole('link', { name: '2' }).first().click();
    await records(page).toBe('Last year | =1+1');

    await page.evaluate("localStorage.setItem('language', 'de')");
    await page.goto(app.url + QUARTER);
    await textOf(card(page, 'Namen')).toContain('Gesamt 1.500,00 €');
    await page.choose('Aktionen für Stages', 'Als Tabelle anzeigen');
    await textOf(card(page, 'Stages').getByRole('row')).toBe(
      'Phase Anzahl | LEAD 1 | Gewonnen 2 | Gesamt 3',
    );
  });

  it('builds a dataset, a report and a dashboard over drafts, and publishes them in a menu', async () => {
    const page = await open(app, `/packages/${ID}`);
    const preview = page.getByRole('region', { name: 'Preview' });
    const choose = (label, option) => page.field(label).selectOption(option);
    async function create(kind, label, object) {
      await page.button(`New ${kind}`).click();
      if (object) await choose('Object', object);
      await page.field('Label').fill(label);
      await page.confirm('Create');
    }
    async function save() {
      await page.button('Save draft').click();
      await page.button(/^Publish/).waitFor();
      await page.locator('.page-title > a').click();
    }

    await create('dataset', 'Big', 'shop_sale');
    await choose('Add a dimension', 'Stage');
    await choose('Add a measure', 'Sum of Amount');
    await choose('Currency', 'USD');
    await choose('Add a condition to the dataset', 'Amount');
    await choose('Condition', 'is greater than');
    await page.field('Value').fill('500');
    await textOf(preview).toContain('LEAD 1 $1,000.00 WON 1 $1,000.50 Total 2 $2,000.50');
    await choose('Add a measure', 'One divided by another');
    await choose('Measure 1', 'Sum of Amount');
    await choose('Measure 2', 'Number of records');
    await textOf(preview).toContain('Total 2 $2,000.50 $1,000.25');
    await save();

    await create('report', 'Big ones');
    await choose('Dataset', 'Big');
    await choose('Group rows by', 'Stage');
    await choose('Chart', 'Donut');
    await textOf(preview.getByRole('listitem')).toBe('LEAD: 1 | WON: 1');
    await choose('Type', 'Several tables');
    await choose('Add a table of', 'Big');
    await textOf(preview.getByRole('heading', { level: 2 })).toBe(
      'Preview | Number of records by Stage | Big ones | Big',
    );
    await save();

    await create('dashboard', 'Wall');
    await choose('Add a widget', 'Bars');
    await choose('Dataset', 'Big');
    await page.field('Title').fill('By stage');
    await choose('Add a filter', 'Stage');
    await choose('It starts on', 'WON');
    await textOf(preview.getByRole('listitem')).toBe('WON: 1');
    await choose('Date range by', 'Sold');
    await page.field('It starts on').first().selectOption('Today');
    await textOf(preview).toContain('No records to count.');
    await choose('“Date range” applies to', 'Nothing in this widget');
    await textOf(preview).toContain('Ignores the date range');
    await page.audit('dashboard-designer');
    await save();

    await page.link('shop_board').click();
    await page.button('Revenue').click();
    await page.field('Title').fill('Takings');
    await save();

    await create('app', 'Shop', 'shop_sale');
    await choose('Add a dashboard or a report to the menu', 'Wall');
    await page.button('Save draft').click();
    await page.button(/^Publish/).click();
    const hear = await page.loseAnswers('**/publish-drafts*');
    await page.button('Publish', page.dialog).click();
    await textOf(page.dialog).toContain('The server cannot be reached');
    await hear();
    await page.confirm('Publish');
    await page.link('Wall').click();
    await marks(page, 'By stage').toBe('WON: 1');
    expect(await api.item('dashboard', 'shop_board')).toMatchObject({
      ...BOARD,
      widgets: BOARD.widgets.with(0, { ...BOARD.widgets[0], title: 'Takings' }),
    });
    await expect(api.ok('DELETE', '/meta/dashboard/shop_wall')).rejects.toThrow('no dashboard');

    // No stream tells of midnight either. The clock stays with the window, so this comes last.
    await page.loseStreams();
    await page.clock.install();
    await page.reload();
    await marks(page, 'By stage').toBe('WON: 1');
    await api.create('shop_sale', { stage: 'won', amount: 600 });
    await page.clock.fastForward('05:00');
    await marks(page, 'By stage').toBe('WON: 2');
  });
});
