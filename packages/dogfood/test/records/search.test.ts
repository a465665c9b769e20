import { column, foldText, holdsWord, LooseRows, or } from '@objectsmith/driver-sql';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { bootShared } from '../support/app.js';

const app = await bootShared();
const api = app.operator;
await api.save('object', {
  name: 'person',
  fields: {
    name: { type: 'text' },
    note: { type: 'textarea' },
    aliases: { type: 'text', multiple: true },
    phone: { type: 'phone' },
    story: { type: 'richtext' },
    page: { type: 'html' },
    memo: { type: 'markdown' },
  },
});

const LONG = `https://example.com/${'Überweg/'.repeat(110)}`;

/** A field, its value, the searches that find it, and some that do not. */
const CASES = [
  ['name', 'Müller', ['muller', 'MÜLLER', 'Mu\u0308ller', 'üll'], ['mueller', 'mller']],
  ['name', 'Muller', ['müller'], []],
  ['name', 'κωστας', ['ΚΩΣΤΑΣ', 'Κώστας'], ['κοστας']],
  ['name', 'ΚΏΣΤΑΣ', ['κωστας', 'κωστασ'], []],
  ['name', 'İstanbul', ['istanbul', 'ISTANBUL', 'ıstanbul'], []],
  ['name', 'Diyarbakır', ['DIYARBAKIR', 'diyarbakir'], []],
  ['name', 'Nguyễn Đặng', ['nguyen dang'], ['nguyendang']],
  ['name', 'Große Straße', ['strasse', 'STRAẞE', 'gros'], ['strase']],
  ['name', 'Strasse', ['straße'], []],
  ['name', 'Łódź Ærø', ['lodz', 'aero'], []],
  ['name', 'Фёдор', ['ФЕДОР'], []],
  ['name', 'שָׁלוֹם', ['שלום'], []],
  ['name', 'أَحْمَد ٤٢', ['احمد', '42'], []],
  ['name', 'काम', ['काम'], ['कम']],
  ['name', '한국어', ['한국', '한국'.normalize('NFD')], ['항']],
  ['name', 'ガラス ＡＢＣ', ['ガラス', 'ｶﾞﾗｽ', 'abc'], ['カラス']],
  ['name', '𞤀𞤣 😀', ['𞤢𞤁', '😀'], ['😁']],
  ['name', 'O’Brien–Smith', ["o'brien-smith"], []],
  ['name', 'é [a^b] 5% c\\d *?', ['[a^b]', '5%', 'c\\d', '*?', ']'], ['a_b', '%b', 'a.b', 'é*']],
  ['name', 'a_b 1.5', ['a_b', '1.5'], ['a%b', '15', '!']],
  ['note', 'Call (555) 987-6543', ['5559876543', '555.987.6543'], ['987654']],
  ['note', 'Call 5559876543', ['(555) 987-6543'], []],
  ['note', `${LONG}end`, [`${LONG}end`.toUpperCase()], [`${LONG}other`]],
  ['aliases', ['Zoë', 'Jo'], ['zoe', 'jo'], ['"', ',', '[', 'zoejo']],
  ['phone', '(555) 123-4567', ['5551234567', '555-123-4567', '51234'], ['5551234568', '-']],
  ['phone', '5551234567', ['(555) 123-4567', '123-45'], []],
  ['phone', '+49\u00a030 12–34', ['+49301234', '01234'], []],
  [
    'story',
    '<p class="lead">Herr <strong>Mül</strong>ler<br />R&amp;D, caf&eacute;, a &lt;b&gt; c</p>',
    ['muller', 'r&d', 'café', '<b>'],
    ['strong', 'lead', '<p', 'amp', 'eacute', 'br', 'herrmuller'],
  ],
  ['story', '1 < 2 > 0, <ann@example.com>', ['2', '<ann@example.com>', '>'], []],
  ['page', `<i>${LONG}</i>`, [LONG], ['<i>']],
  ['memo', '**Mül**ler, `snake_case` <b>x</b>', ['muller,', 'snake_case'], ['*', '<b>']],
];

const stored = (value, form) =>
  Array.isArray(value) ? value.map((each) => each.normalize(form)) : value.normalize(form);
await api.createMany(
  'person',
  CASES.flatMap(([field, value], at) =>
    ['NFC', 'NFD'].map((form) => ({ id: `${at}-${form}`, [field]: stored(value, form) })),
  ),
);

it.each(
  CASES.map(([field, value, ...rest], at) => [field, String(value).slice(0, 30), ...rest, at]),
)('searches the %s %j, composed or decomposed', async (_field, _value, finding, missing, at) => {
  const where = { id: { $in: [`${at}-NFC`, `${at}-NFD`] } };
  const found = {};
  for (const search of [...finding, ...missing]) {
    found[search] = (await api.query('person', { where, search })).length;
  }
  expect(found).toEqual(
    Object.fromEntries([...finding.map((each) => [each, 2]), ...missing.map((each) => [each, 0])]),
  );
});

it('finds each word in any field, and no word across two', async () => {
  const values = { name: 'Åsa', note: 'Öberg', story: 'x <a', page: 'b=c> y' };
  const where = { id: (await api.create('person', values)).id };
  const counts = ['oberg asa', 'asaoberg', 'b=c', 'asa nobody'].map(
    async (search) => (await api.query('person', { where, search })).length,
  );
  expect(await Promise.all(counts)).toEqual([1, 0, 1, 0]);
});

it('counts the same matches in a total and in a group', async () => {
  const aggregations = [{ function: 'count', alias: 'people' }];
  expect((await api.get('/data/person?search=muller&top=1')).total).toBe(8);
  expect(await api.query('person', { search: 'muller', aggregations })).toEqual([{ people: 8 }]);
});

it('finds a searchable option by its label, and a number as it is written', async () => {
  await api.save('object', {
    name: 'deal',
    fields: {
      stage: { type: 'select', searchable: true, options: [{ value: 'won', label: 'Gagné' }] },
      amount: { type: 'currency', searchable: true },
    },
  });
  await api.createMany('deal', [
    { id: 'a', stage: 'won', amount: 5 },
    { id: 'b', amount: 1250.5 },
  ]);
  const found = ['gagne', 'WON', '$1,250.50', '5', 'x'].map((search) =>
    api.values('deal', 'id', { search }),
  );
  expect(await Promise.all(found)).toEqual([['a'], ['a'], ['b'], ['a'], []]);
});

it('finds an autonumber with or without its separators', async () => {
  const no = { type: 'autonumber', autonumberFormat: 'PR-7/{000}' };
  await api.save('object', { name: 'request', fields: { no } });
  await api.createMany('request', [{}, {}]);
  for (const search of ['PR-7/002', 'pr7002', '7-002']) {
    expect(await api.values('request', 'no', { search })).toEqual(['PR-7/002']);
  }
});

it('searches an object with very many fields', async () => {
  const names = Array.from({ length: 150 }, (_, at) => `f${at}`);
  const fields = Object.fromEntries(names.map((name) => [name, { type: 'text' }]));
  await api.save('object', { name: 'wide', fields });
  await api.createMany('wide', [{ id: 'a', f0: 'Ångström', f149: 'Æon' }, { f0: 'Ångström' }]);
  expect(await api.values('wide', 'id', { search: 'angstrom aeon' })).toEqual(['a']);
});

it('finds in the database exactly what it finds in memory, whatever the text', async () => {
  const formats = { text: 'plain', phone: 'phone', html: 'html', markdown: 'markdown' };
  const fields = Object.fromEntries(Object.keys(formats).map((type) => [type, { type }]));
  await api.save('object', { name: 'noise', fields });
  const letters = [...'aAéßs1<>/=-^]*_\\%"&\u0301\u064e–😀'];
  const pieces = [...letters, ' ', '\n', '<b>', '</b>', '<a b="s">', '&lt;', '&eacute;', '\u00a0'];
  const textOf = (parts, maxLength) =>
    fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength }).map((all) => all.join(''));
  const sample = (arbitrary, numRuns) => fc.sample(arbitrary, { seed: 7, numRuns, unbiased: true });
  const types = Object.keys(formats);
  const records = await api.createMany(
    'noise',
    sample(textOf(pieces, 12), 240).map((text, at) => ({ [types[at % 4]]: `1${text}` })),
  );
  const rows = new LooseRows(
    undefined,
    'noise',
    records.map((record) => new Map(Object.entries(record))),
  );
  let matches = 0;
  for (const search of sample(textOf(letters, 3), 80).filter(foldText)) {
    const finds = await rows.test(
      or(
        ...types.map((type) =>
          holdsWord([column(type)], search, { format: formats[type], isList: false }),
        ),
      ),
    );
    const expected = records.filter((_, at) => finds(at)).map(({ id }) => id);
    matches += expected.length;
    const found = await api.values('noise', 'id', { search, fields: ['id'] });
    expect(found.sort(), search).toEqual(expected.sort());
  }
  expect(matches).toBeGreaterThan(500);
});
