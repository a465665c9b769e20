import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { WORKBOOK_TYPE } from '@objectsmith/spec';
import fc from 'fast-check';
import { readSheet } from 'read-excel-file/node';
import { expect, it } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { bootShared, scratchFolder } from '../support/app.js';
import { cli } from '../support/cli.js';
import { preview, recordsOf, refusal } from '../support/files.js';
import { workbook, zipped } from '../support/workbooks.js';

const TYPES = {
  name: 'text',
  code: 'text',
  amount: 'currency',
  weight: 'number',
  share: 'percent',
  due: 'date',
  seen: 'datetime',
  opens: 'time',
  paid: 'boolean',
};
const fields = Object.fromEntries(Object.entries(TYPES).map(([name, type]) => [name, { type }]));
const DEAL = { name: 'deal', fields: { ...fields, odds: { type: 'percent', max: 1 } } };
const app = await bootShared({
  config: { packages: [{ id: 'com.test.books', version: '1.0.0', objects: [DEAL] }] },
});
const api = app.operator;
const deals = recordsOf(app, api, 'deal');

const dryRun = async (file, options = {}) => deals.import(await file, { ...options, dryRun: true });
const read = async (file, options) => preview(deals, await file, options);
const refused = (file, options) => refusal(dryRun(file, options));
const clear = async () =>
  api.ok('POST', '/data/deal/deleteMany', { ids: await api.values('deal', 'id') });
const error = (text) => ({ error: expect.stringContaining(text) });
/** A date as a strict workbook stores it. */
const iso = (text, format) => [text, format, undefined, 'd'];

it.each([
  ['due', [45361, 'm/d/yyyy'], '2024-03-10'],
  ['due', [45361.99, 'dd.mm.yy hh:mm'], '2024-03-10'],
  ['due', [59, 'yyyy-mm-dd'], '1900-02-28'],
  ['due', [60, 'd-mmm-yy'], error('1900-02-29')],
  ['due', [-365, 'yyyy-mm-dd'], '1898-12-30'],
  ['due', { xml: 't="d"><v>2024-03-10T00:00:00</v>' }, '2024-03-10'],
  ['due', iso('1815-06-18', 'yyyy-mm-dd'), '1815-06-18'],
  ['due', iso('2024-02-31', 'yyyy-mm-dd'), error('2024-02-31')],
  [
    'seen',
    iso('2024-03-10T13:44:59.99999999999680450', 'd.m.yy h:mm "UTC"'),
    '2024-03-10T13:45:00.000Z',
  ],
  ['opens', iso('13:44:59.99999999999680450', 'h:mm'), '13:45:00'],
  ['code', iso('2024-03-10', 'd-mmm-yy'), '10-Mar-24'],
  ['code', [4006381333931, '[$-409]General'], '4006381333931'],
  ['due', '20.03.2024', '2024-03-20'],
  ['seen', [45361.572917, 'd mmm yyyy h:mm AM/PM'], '2024-03-10T12:45:00.000Z'],
  ['seen', ['45361.57291809028', 'yyyy-mm-dd hh:mm:ss.000 "UTC"'], '2024-03-10T13:45:00.123Z'],
  ['opens', [0.572916666666667, 'h:mm'], '13:45:00'],
  ['opens', [1.25, '[h]:mm'], error('30:00')],
  ['code', [123, '00000'], '00123'],
  ['code', [5551234567, '(000) 000-0000'], '(555) 123-4567'],
  ['code', [4006381333931, '0.00E+00'], '4006381333931'],
  ['code', [45361, 'd-mmm-yy'], '10-Mar-24'],
  ['code', ['4111111111111111'], '4111111111111111'],
  ['code', ['12345678901234567891'], '12345678901234567891'],
  ['code', ['4111111111111110'], error('Format the column as text')],
  ['code', ['1.2345678901234501E+19'], error('Format the column as text')],
  ['code', "'=1+1", "'=1+1"],
  ['code', ' 007 ', '007'],
  ['code', 'a_x000D_\nb_x005F_x0041_', 'a\r\nb_x0041_'],
  ['code', { xml: 't="str"><f>A1</f><v>ab</v>' }, 'ab'],
  ['code', { xml: 't="e"><f>1/0</f><v>#DIV/0!</v>' }, error('the error #DIV/0!')],
  ['code', { xml: '><f>A1</f><v/>' }, error('no result yet')],
  [
    'code',
    {
      xml: 't="inlineStr"><is><r><rPr><b/></rPr><t>東</t></r><r><t>京</t></r><rPh><t>トウキョウ</t></rPh></is>',
    },
    '東京',
  ],
  ['amount', ['19.989999999999998', '#,##0.00 [$€-407]'], 19.99],
  ['amount', ['9.9999999999994316E-2', 'General', '100.1-100'], 0.1],
  ['amount', [1.234], error('at most 2 decimals')],
  ['amount', [45361, 'yyyy-mm-dd'], error('must be a number')],
  ['weight', [1.234, '0'], 1.234],
  ['weight', ['0.1234567890123456'], 0.1234567890123456],
  ['weight', ['0.12345678901234567891'], error('more digits')],
  ['weight', [0.07, '0%'], error('7%')],
  ['share', [0.07, '0%'], 7],
  ['odds', [0.07, '0%'], 0.07],
  ['paid', { xml: 't="b"><v>0</v>' }, false],
])('reads for %s the cell %j as %j', async (field, cell, expected) => {
  const { results } = await dryRun(workbook([[field], [cell]]), { timeZone: 'Europe/Paris' });
  expect(results).toMatchObject([expected.error ? expected : { values: { [field]: expected } }]);
});

it('counts days from 1904 where the workbook does', async () => {
  const rows = [
    ['due', 'seen', 'code'],
    [[43899, 'd-mmm-yy'], 43899.5, [43899, 'yyyy-mm-dd']],
  ];
  expect(await read(workbook(rows, { is1904: true }))).toEqual([
    { due: '2024-03-10', seen: '2024-03-10T12:00:00.000Z', code: '2024-03-10' },
  ]);
});

it('finds the records of a report, and says what it passed over or rounded', async () => {
  const rows = [
    [null, 'Deals of March'],
    [],
    [null, 'Name', 'Code', 'Amount', 'Remark'],
    [null, 'North'],
    [null, 'Ann', 'A', [10 / 3, '0.00', '10/3'], { xml: 't="e"><v>#N/A</v>' }],
    [],
    [null, null, 'B', 1],
    [null, 'Total', null, [4.33, '0.00', 'D5+D7']],
    [],
    [],
  ];
  const result = await dryRun(
    workbook([{ name: 'March', rows, merges: ['B1:E1', 'B4:E4', 'B5:B7'] }]),
  );
  expect(result.results).toMatchObject([
    { line: 5, values: { name: 'Ann', code: 'A', amount: 3.33 } },
    { line: 7, values: { name: 'Ann', code: 'B', amount: 1 } },
  ]);
  expect(result.warnings).toEqual([
    'Line 3 is the header. What stands above it is passed over.',
    'Headings between the rows are passed over, as in line 4.',
    'The column "Amount" holds more digits than it shows. They are rounded, as 3.33333333333333 to 3.33 in line 5.',
    'A merged cell counts for each of its rows, as in line 7.',
    'The column "Remark" is left out: no field has that name or label.',
    'Line 8 adds up the others, and is passed over.',
  ]);
});

it('passes over a heading in a column of dates, though it is not merged', async () => {
  const rows = [['due', 'amount'], ['Posted Transactions'], ['07/30/2021', 3], ['#VALUE!']];
  const { results, warnings } = await dryRun(workbook(rows));
  expect(results).toMatchObject([
    { line: 3, values: { due: '2021-07-30', amount: 3 } },
    { line: 4, ok: false },
  ]);
  expect(warnings).toContain('Headings between the rows are passed over, as in line 2.');
});

it('passes over the rows whose formulas sum up others, whatever they come to', async () => {
  const formula = (text, value = 7) => [value, 'General', text];
  const rows = [
    ['Name', 'Amount', 'Weight'],
    ['Department', formula('SUM(B3:B4)')],
    ['Total Oil', 1, formula('SUM(B$2:B3)')],
    ['Counted', formula('SUBTOTAL(3,B$1:B3)')],
    ['East Average', formula('SUBTOTAL(1,B3:B4)')],
    ['Subtotal', { xml: '><f>SUM($B$2:$B$4)</f>' }, formula('B6/2')],
    ['Last', 2],
    [null, formula('SUBTOTAL(109,Deals[Amount])')],
  ];
  const { results, warnings } = await dryRun(workbook(rows));
  expect(results.map(({ line, ok }) => ok && line)).toEqual([2, 3, 4, 7]);
  expect(warnings).toEqual(['Rows of totals are passed over, as in line 5.']);
});

it('takes no record from a merged header, and counts no merged amount twice', async () => {
  const rows = [
    ['Name', 'Amount', 'Remark'],
    [null, null, '(if any)'],
    ['Ann', 100, 'one'],
    [null, null, 'two'],
  ];
  const merges = ['A1:A2', 'B1:B2', 'A3:A4', 'B3:B4'];
  expect((await dryRun(workbook([{ name: 'Orders', rows, merges }]))).results).toMatchObject([
    { line: 3, values: { name: 'Ann', amount: 100 } },
    { line: 4, column: 'Amount', ...error('merged with the cell above') },
  ]);
});

it('keeps numbers whatever the texts beside them, and gives bad rows as CSV', async () => {
  const rows = [['weight', 'name'], [1.234], ['1,5'], [2, { xml: 't="e"><v>#REF!</v>' }]];
  const { results, badRows } = await dryRun(workbook(rows), { details: true });
  expect(results).toMatchObject([
    { values: { weight: 1.234 } },
    { values: { weight: 1.5 } },
    { line: 4, column: 'name', code: 'unreadable_cell' },
  ]);
  expect(badRows.text).toContain('\r\n"2","#REF!",');
  const mixed = workbook([['amount'], [[1, '"$"0']], [[2, '0 "€"']]]);
  expect((await refused(mixed)).message).toContain('in $ and, in line 3, in €');
});

it('takes the visible sheet that fits, or the one that is named', async () => {
  const file = await workbook([
    { name: 'Old', state: 'hidden', rows: [['name'], ['old']] },
    { name: 'Firms', rows: [['Name', 'Town'], ['firm']] },
    { name: 'Deals', rows: [['Name'], ['deal']] },
    { name: 'More', rows: [['Name', 'Code'], ['more']] },
  ]);
  expect(await dryRun(file)).toMatchObject({
    sheet: 'Deals',
    sheets: [{ name: 'Old', hidden: true }, { name: 'Firms', hidden: false }, {}, {}],
    warnings: ['The sheet "Deals" is read, and not "Firms", "More"; see "sheet".'],
  });
  expect(await read(file, { sheet: 'old' })).toEqual([{ name: 'old' }]);
  expect(await read(file, { sheet: 3 })).toMatchObject([{ name: 'more' }]);
  expect(await refused(file, { sheet: 'May' })).toMatchObject({
    status: 400,
    option: 'sheet',
    sheets: { length: 4 },
  });

  const body = { format: 'xlsx', xlsxBase64: file.toString('base64'), sheet: 1, dryRun: true };
  expect(await api.ok('POST', '/data/deal/import', body)).toMatchObject({ sheet: 'Firms' });
  const response = await fetch(`${app.url}/api/v1/data/deal/import?sheet=More&dryRun=true`, {
    method: 'POST',
    headers: { authorization: `Bearer ${api.token}`, 'content-type': WORKBOOK_TYPE },
    body: file,
  });
  expect(await response.json()).toMatchObject({ sheet: 'More', created: 1 });
});

it("gives the same records as CSV from another writer's workbook", async () => {
  const date = (value, format) => ({ value: new Date(value), type: Date, format });
  const file = writeWorkbook([
    ['Name', 'Code', 'Amount', 'Share', 'Due', 'Seen', 'Paid'],
    [
      'Zoë & <Søn>',
      { value: 42, format: '0000' },
      { value: -1234.5, format: '#,##0.00;(#,##0.00)' },
      { value: 0.125, format: '0.0%' },
      date('2024-02-29', 'mm/dd/yyyy'),
      date('2024-03-10T13:45:00Z', 'yyyy-mm-dd hh:mm'),
      true,
    ],
  ]).toBuffer();
  const csv =
    'Name,Code,Amount,Share,Due,Seen,Paid\nZoë & <Søn>,0042,"(1,234.50)",12.5%,02/29/2024,2024-03-10 13:45,TRUE';
  expect(await read(file)).toEqual(await read(csv));
  expect(await read(file)).toMatchObject([{ code: '0042', share: 12.5 }]);
});

it('refuses what is damaged, of another kind, or too large once unpacked', async () => {
  const sound = await workbook([['name'], ['Ann']]);
  const withPart = (path, xml) => workbook([['name'], ['Ann']], { parts: { [path]: xml } });
  /** The same file, with another number in the directory's entry of its first part. */
  function misstated(offset, number) {
    const copy = Buffer.from(sound);
    copy.writeUInt32LE(number, copy.indexOf('PK\x01\x02') + offset);
    return copy;
  }
  const [CHECKSUM, SIZE] = [16, 24];
  const row = `<row>${'<c t="s"><v>1</v></c>'.repeat(8)}</row>`;
  const repeated = workbook([['name'], ['x'.repeat(1_000_000)]], {
    parts: {
      'xl/sheet0.xml': `<worksheet><sheetData><row><c t="s"><v>0</v></c></row>${row.repeat(30)}</sheetData></worksheet>`,
    },
  });
  for (const [file, status, text] of [
    [sound.subarray(0, -30), 400, 'damaged or cut off'],
    [misstated(CHECKSUM, 1), 400, 'damaged'],
    [misstated(SIZE, 10), 400, 'damaged'],
    [misstated(SIZE, 4e9), 413, 'unpacks to more than 200 MB'],
    [withPart('xl/strings.xml', '<sst/>'), 400, 'damaged'],
    [withPart('xl/strings.xml', '<!DOCTYPE a [<!ENTITY b "c">]><sst>&b;</sst>'), 400, 'damaged'],
    [withPart('xl/styles.xml', '<a>'.repeat(1000)), 400, 'damaged'],
    [withPart('xl/strings.xml', `<sst>${' '.repeat(11e6)}</sst>`), 413, 'more than 10 MB'],
    [
      withPart('xl/styles.xml', `<a>${`<b c="${'d'.repeat(1e6)}"/>`.repeat(34)}</a>`),
      413,
      'of styles',
    ],
    [repeated, 413, 'more than 200 MB of values'],
    [zipped({ 'content.xml': '<a/>' }), 400, 'Save the sheet as .xlsx or CSV'],
    [Buffer.from('D0CF11E0A1B11AE1', 'hex'), 400, 'without a password'],
    [workbook([[]]), 400, 'There is nothing in the sheet "Sheet1"'],
    [workbook([['a', 'b']]), 400, 'No line at the top of the sheet "Sheet1" names a field'],
  ]) {
    expect(await refused(file)).toMatchObject({ status, message: expect.stringContaining(text) });
  }
  expect((await refused('name\nAnn', { format: 'xlsx' })).message).toContain('no .xlsx workbook');
});

it('answers a workbook with any damage by a result or a refusal', async () => {
  const sound = await workbook([
    ['name', 'due', 'share'],
    ['Ann', [45361, 'd-mmm-yy'], [0.5, '0%']],
  ]);
  const odd = fc.constantFrom(
    '',
    '0',
    '-1',
    '1e999',
    '9'.repeat(30),
    '0.5',
    'x',
    'A1',
    'ZZZZ9',
    's',
    'b',
    'd',
  );
  const flipped = fc
    .tuple(fc.nat(sound.length - 1), fc.nat(255))
    .map(([at, byte]) => sound.with(at, byte));
  const miswritten = fc
    .tuple(
      fc.constantFrom('name', 'due', 'seen', 'opens', 'amount'),
      fc.constantFrom('0%', 'h:mm', 'd-mmm-yy "UTC"', '# ?/?', '[', ''),
      odd,
      odd,
      odd,
    )
    .map(([field, format, value, type, range]) =>
      workbook([
        {
          name: 'A',
          rows: [[field], [[value, format]], [{ xml: `t="${type}" s="${range}"><v>${value}</v>` }]],
          merges: [`${range}:${type}`],
        },
      ]),
    );
  await fc.assert(
    fc.asyncProperty(
      fc.oneof(
        flipped,
        miswritten.map((file) => ({ file })),
      ),
      async (given) => {
        const { status = 400 } = await refused(given.file ?? given);
        expect([400, 413]).toContain(status);
      },
    ),
    { seed: 22, numRuns: 60 * Number(process.env.FUZZ_TIMES ?? 1) },
  );
});

it('exports real dates and numbers that another reader sees, and text as text', async () => {
  const [first, second] = ['2024-10-27T00:30:00.000Z', '2024-10-27T01:30:00.000Z'];
  const records = [
    {
      id: 'a',
      name: '=1+1',
      code: '007',
      amount: 12.5,
      due: '2024-02-29',
      seen: first,
      paid: true,
    },
    // The clocks of Paris show this hour twice, and no sheet has that day.
    { id: 'b', name: ' _x0041\r\u0001', code: '1E5', amount: -3, due: '1815-06-18', seen: second },
  ];
  await api.createMany('deal', records);
  const response = await deals.export({
    format: 'xlsx',
    timeZone: 'Europe/Paris',
    fields: Object.keys(records[0]),
    orderBy: [{ field: 'id' }],
  });
  expect(response.headers.get('content-type')).toBe(WORKBOOK_TYPE);
  const file = Buffer.from(await response.arrayBuffer());
  const [header, a, b] = await readSheet(file);
  expect([header, a.toSpliced(5, 1), b.slice(2)]).toEqual([
    Object.keys(records[0]),
    ['a', '=1+1', '007', 12.5, new Date('2024-02-29'), true],
    ['1E5', -3, '1815-06-18', second, null],
  ]);
  expect(Math.abs(a[5] - Date.parse('2024-10-27T02:30Z'))).toBeLessThanOrEqual(1);
  expect(await read(file, { timeZone: 'Asia/Tokyo' })).toMatchObject(records);

  await api.update('deal', 'b', { code: 'x'.repeat(32_768) });
  expect(await refusal(deals.export({ format: 'xlsx' }))).toMatchObject({
    status: 400,
    message: expect.stringContaining('"code" of the record "b" has 32768'),
  });
  await clear();
});

it('takes and writes workbooks in the command', async () => {
  const options = { cwd: scratchFolder(), env: { OS_URL: app.url, OS_TOKEN: api.token } };
  const sheets = ['Ann', 'Bob'].map((name) => ({ name, rows: [['name'], [name]] }));
  writeFileSync(join(options.cwd, 'in.xlsx'), await workbook(sheets));
  expect((await cli(['import', 'deal', 'in.xlsx', '--sheet', 'Bob'], options)).stdout).toBe(
    '1 row: 1 created, 0 updated, 0 failed.\n',
  );
  expect((await cli(['export', 'deal', '--out', 'out.xlsx'], options)).stdout).toBe(
    'Exported 1 record to out.xlsx.\n',
  );
  expect(await read(readFileSync(join(options.cwd, 'out.xlsx')))).toMatchObject([{ name: 'Bob' }]);
  await clear();
});
