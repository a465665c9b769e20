import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { bootShared } from '../support/app.js';
import { preview, recordsOf, refusal } from '../support/files.js';

const app = await bootShared();
await app.operator.save('object', {
  name: 'deal',
  fields: {
    name: { type: 'text', label: 'Deal name' },
    amount: { type: 'currency', label: 'Montant dû' },
    weight: { type: 'number' },
    due: { type: 'date', label: 'Due date' },
    stage: { type: 'select', options: [{ value: 'won', label: 'Closed won' }, { value: 'open' }] },
    extra: { type: 'json' },
    parent: { type: 'lookup', reference: 'deal' },
  },
});
const deals = recordsOf(app, app.operator, 'deal');
const read = (file, options?) => preview(deals, file, options);
const refused = (file, options?) => refusal(deals.import(file, { ...options, dryRun: true }));

const RECORDS = [
  { name: 'Café – Zoë', amount: 1234.5, due: '2025-03-20', stage: 'won' },
  { name: 'Two, "three"', amount: -5, due: '2025-03-04', stage: 'open' },
];
const [HEADER, FIRST, SECOND] = [
  'name,amount,due,stage',
  'Café – Zoë,1234.50,2025-03-20,won',
  '"Two, ""three""",-5,2025-03-04,open',
];
const CLEAN = `${HEADER}\n${FIRST}\n${SECOND}\n`;
const EUROPEAN = [
  'Deals, as of March;;;',
  ';;;',
  'DEAL NAME;montant du (€);Due Date;Stage',
  'Café – Zoë;1.234,50;20.03.2025;Closed Won',
  '',
  '"Two, ""three""";-5,00;04.03.2025;OPEN',
  ';;;',
].join('\r\n');
const utf16 = (text) => Buffer.from(text, 'utf16le');
const windows1252 = (text) =>
  Buffer.from(text.replaceAll('–', '\x96').replaceAll('€', '\x80'), 'latin1');

it.each(
  Object.entries({
    'nothing odd': CLEAN,
    'a BOM and CRLF': `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`,
    'CR alone': CLEAN.replaceAll('\n', '\r'),
    'a title, labels, blank rows, semicolons and decimal commas': EUROPEAN,
    tabs: EUROPEAN.replaceAll(';', '\t'),
    bars: EUROPEAN.replaceAll(';', '|'),
    'a line that names the separator': `sep=,\n${CLEAN}`,
    'UTF-16': utf16(`\uFEFF${EUROPEAN}`),
    'UTF-16, high byte first': utf16(`\uFEFF${EUROPEAN}`).swap16(),
    'UTF-16 without a BOM': utf16(CLEAN),
    'Windows-1252': windows1252(EUROPEAN),
    'padding and an empty last column': CLEAN.replaceAll(/,(?! ")/g, ' , ').replaceAll('\n', ',\n'),
    'a repeated header': [HEADER, FIRST, HEADER, SECOND].join('\n'),
    'a row of totals': `${CLEAN}Total,1229.50,,\n`,
    'a row of dashes': [HEADER, ',-,-,', FIRST, SECOND].join('\n'),
    'a column of remarks': `${HEADER},Remarks\n${FIRST},fine\n${SECOND},`,
    'a Markdown fence': `\`\`\`csv\n${CLEAN}\`\`\`\n`,
    'a fence and a comment around JSON': `\`\`\`json\n// March {\n${JSON.stringify(RECORDS)}\n\`\`\``,
    'a JSON array': JSON.stringify(RECORDS, undefined, 2),
    'JSON lines': RECORDS.map((record) => JSON.stringify(record)).join('\n'),
    "a list's saved answer": JSON.stringify({ object: 'deal', records: RECORDS, total: 2 }),
  }),
)('reads the same records from a file with %s', async (_, file) => {
  expect(await read(file)).toEqual(RECORDS);
});

it('settles the order of a date for its whole column, and asks where it cannot', async () => {
  const dues = async (file, options?) => (await read(file, options)).map(({ due }) => due);
  expect(await dues('due\n04-03-2025\n20-03-2025')).toEqual(['2025-03-04', '2025-03-20']);
  expect(await dues('due\n04-03-2025\n03-20-2025')).toEqual(['2025-04-03', '2025-03-20']);
  expect((await dues(`due\n04-03-2025\n${`${' '.repeat(999)}\n`.repeat(200)}03-20-2025`))[0]).toBe(
    '2025-04-03',
  );
  expect(await refused('due\n04-03-2025')).toEqual({
    status: 400,
    code: 'INVALID_REQUEST',
    message:
      'The column "due" can be read in two ways, such as "04-03-2025" in line 2. Set "dateOrder" to dmy or mdy.',
    option: 'dateOrder',
    column: 'due',
  });
  expect(await dues('due\n04-03-2025', { dateOrder: 'mdy' })).toEqual(['2025-04-03']);
  expect((await refused('due\n20/03/2025\n03/20/2025')).message).toContain(
    '"20/03/2025" in line 2 is dmy, and "03/20/2025" in line 3 is mdy',
  );
});

it('settles the decimal mark by the column, then by the file, and asks where it cannot', async () => {
  expect(await read('weight;name\n1.234;a\n0,5;b')).toMatchObject([
    { weight: 1234 },
    { weight: 0.5 },
  ]);
  expect(await read('weight;amount\n1.234;0,5')).toEqual([{ weight: 1234, amount: 0.5 }]);
  expect(await read('weight,name\n1.234,a')).toMatchObject([{ weight: 1.234 }]);
  expect(await read('amount,name\n"1,234",a')).toMatchObject([{ amount: 1234 }]);
  expect((await refused('amount,name\n1.234,a')).option).toBe('decimal');
  for (const file of ['weight;name\n1.234;a', 'weight,name\n"1,234",a']) {
    expect(await refused(file)).toMatchObject({ option: 'decimal', column: 'weight' });
  }
  expect(await read('weight;name\n1.234;a', { decimal: 'point' })).toMatchObject([
    { weight: 1.234 },
  ]);
});

it('says what it assumed or passed over', async () => {
  const { warnings } = await deals.import(windows1252(EUROPEAN), { dryRun: true });
  expect(warnings).toEqual([
    expect.stringContaining('read as Windows-1252'),
    'Line 3 is the header. What stands above it is passed over.',
  ]);
  expect((await deals.import('name,weight,mood\na,n/a,fine', { dryRun: true })).warnings).toEqual([
    'The column "weight" has "n/a" in line 2. Such cells are read as blank.',
    'The column "mood" is left out: no field has that name or label.',
  ]);
});

it('takes a named character set, a mapping, and leave to skip unknown columns', async () => {
  const cyrillic = Buffer.from('name\n\xCF\xF0\xE8\xE2\xE5\xF2', 'latin1');
  expect(await refused(cyrillic)).toMatchObject({ option: 'encoding' });
  expect(await read(cyrillic, { encoding: 'windows-1251' })).toEqual([{ name: 'Привет' }]);
  expect(await read('Who,amount\nAnn,1', { mapping: { Who: 'name', amount: null } })).toEqual([
    { name: 'Ann' },
  ]);
  expect(await read('name,amonut\nAnn,1', { skipUnknownColumns: true })).toEqual([{ name: 'Ann' }]);
});

it.each(['José', 'Niño', 'São', 'Øre', 'à', '€5'])(
  'reads a small file whose one accent is in %s',
  async (name) => {
    for (const bytesOf of [windows1252, utf16, (text) => Buffer.from(text)]) {
      expect(await read(bytesOf(`name\n${name}`))).toEqual([{ name }]);
    }
  },
);

it('finds an accent that comes late, and stores no byte that it could not read', async () => {
  const blankRows = `${' '.repeat(999)}\n`.repeat(400);
  expect(await read(windows1252(`name\n${blankRows}Zoë\n`))).toEqual([{ name: 'Zoë' }]);
  const mixed = Buffer.concat([
    Buffer.from(`name\n${`${'é'.repeat(999)}\n`.repeat(200)}`),
    windows1252('Zoë\n'),
  ]);
  expect(await refused(mixed)).toMatchObject({ status: 400, option: 'encoding' });
  expect(await refused(windows1252(CLEAN), { encoding: 'UTF8' })).toMatchObject({
    option: 'encoding',
  });
});

it('takes a byte-order mark before a named character set', async () => {
  expect(await read(`\uFEFF${CLEAN}`, { encoding: 'windows-1252' })).toEqual(RECORDS);
  expect(await read(utf16(`\uFEFF${CLEAN}`), { encoding: 'utf-8' })).toEqual(RECORDS);
});

it('says what to do with a compressed file and an old workbook', async () => {
  const workbook = Buffer.concat([Buffer.from('D0CF11E0A1B11AE1', 'hex'), Buffer.alloc(504)]);
  expect((await refused(gzipSync(CLEAN))).message).toContain('Unpack it first');
  expect((await refused(workbook)).message).toContain('save the sheet as CSV');
});

it('takes a quote inside a cell, and fails a row that has too many cells', async () => {
  expect(await read('name,weight\n5" disk,1\nSmith, Ann,2\n"a\nb",3')).toEqual([
    { name: '5" disk', weight: 1 },
    expect.stringContaining('more cells than'),
    { name: 'a\nb', weight: 3 },
  ]);
});

it.each([
  ['', 'The file is empty'],
  ['PK\x03\x04…', 'The workbook is damaged'],
  ['Ann,12\nBob,13', 'No line at the top of the file names a field'],
  ['name,amonut\na,1', 'Did you mean "amount"'],
  ['name,,amount\na,b,1', 'Column 2 holds values and has no header'],
  ['name,Deal name\na,b', 'are both the field "name"'],
  ['name,amount\na,1\n"b,2\nc,3', 'in line 3 is not closed'],
  ['amount\n$1\n€2', 'Convert them to one currency'],
  ['name,__proto__,mood\na,b,c', 'No field has the name or label "__proto__"'],
  ['[{"name":"a","mood":"fine"}]', 'No field has the name or label "mood"'],
  ['[{"name":"a"},{"name":', 'cut off at row 2'],
  ['[{"name":"a"},5]', 'after row 1'],
  ['[{"__proto__":{"name":"a"}}]', 'holds the key "__proto__"'],
])('refuses %j, and says why', async (file, reason) => {
  expect(await refused(file)).toMatchObject({
    status: 400,
    message: expect.stringContaining(reason),
  });
});

it('answers any bytes with a result or a refusal, and changes no prototype', async () => {
  const names = ['id', 'name', 'amount', 'due', 'stage', 'extra', 'parent', 'owner_id'];
  const odd = ['__proto__', 'constructor', 'organization_id', '{"__proto__":{"polluted":1}}'];
  const pieces = [...',;\t\n\n"\0{}[]:\\é', '1,5', '3/4/25', '1e400', ...names, ...odd];
  const soup = fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((all) => all.join(''));
  const headers = fc.uniqueArray(fc.constantFrom(...names, ...odd), { minLength: 1, maxLength: 3 });
  const file = fc.oneof(
    fc.tuple(headers, soup).map(([first, rest]) => `${first.join()}\n${rest}`),
    fc
      .tuple(headers, fc.uint8Array())
      .map(([first, rest]) => Buffer.concat([Buffer.from(`${first.join()}\n`), rest])),
    fc.array(
      fc.dictionary(fc.constantFrom(...names), fc.jsonValue({ maxDepth: 2 }), { maxKeys: 3 }),
      { maxLength: 3 },
    ),
    soup,
  );
  const options = fc.record(
    { skipUnknownColumns: fc.boolean(), matchFields: fc.subarray(names, { maxLength: 1 }) },
    { requiredKeys: [] },
  );
  const before = Object.getOwnPropertyNames(Object.prototype);
  const outcomes = new Set();
  await fc.assert(
    fc.asyncProperty(file, options, async (bytes, given) => {
      const { accepted, status } = await refused(bytes, given);
      if (accepted) expect(accepted.ok + accepted.errors).toBe(accepted.total);
      else expect(status).toBe(400);
      outcomes.add(accepted ? accepted.ok > 0 : status);
    }),
    { seed: Number(process.env.FILE_SEED ?? 30), numRuns: Number(process.env.FILE_RUNS ?? 150) },
  );
  expect(outcomes).toEqual(new Set([true, false, 400]));
  expect(Object.getOwnPropertyNames(Object.prototype)).toEqual(before);
});
