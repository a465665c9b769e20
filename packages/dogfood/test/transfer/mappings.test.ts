import { createClient } from '@objectsmith/client';
import { ObjectStackClient } from '@objectstack/client';
import { expect, it } from 'vitest';
import { bootShared } from '../support/app.js';

const ID = 'com.test.leads';
const text = { type: 'text' };
const select = (type, ...values) => ({ type, options: values.map((value) => ({ value })) });
const LEAD = {
  name: 'lead',
  sharingModel: 'public_read_write',
  fields: {
    ...{ first: text, last: text, email: { type: 'email' }, place: text, origin: text },
    channel: select('select', 'web', 'fair'),
    topics: select('multiselect', 'a', 'b'),
    budget: { type: 'number' },
    margin: { type: 'number' },
    firm: { type: 'lookup', reference: 'firm' },
  },
};
const FEED = {
  name: 'feed',
  label: 'Fair feed',
  targetObject: 'lead',
  sourceFormat: 'csv',
  mode: 'upsert',
  upsertKey: ['email'],
  fieldMapping: [
    { source: 'Full Name', target: ['first', 'last'], transform: 'split' },
    { source: 'E-mail', target: 'email', transform: 'none' },
    { source: ['Zip', 'City'], target: 'place', transform: 'join' },
    {
      source: 'Via',
      target: 'channel',
      transform: 'map',
      params: { valueMap: { Stand: 'fair', '?': null } },
    },
    { source: 'Topics', target: 'topics', transform: 'map', params: { valueMap: { Apples: 'a' } } },
    { source: 'Spend', target: 'budget' },
    {
      source: 'Company',
      target: 'firm',
      transform: 'lookup',
      params: { object: 'firm', fromField: 'name' },
    },
    { source: '-', target: 'origin', transform: 'constant', params: { value: '=feed' } },
  ],
};
const only = (name, entry) => ({
  name,
  targetObject: 'lead',
  fieldMapping: [{ source: 'X', target: 'last', ...entry }],
});
const WORK = { allowRead: true, allowCreate: true, allowEdit: true };

const app = await bootShared();
const { operator } = app;
const { plan } = await operator.createPackage({
  id: ID,
  objects: [LEAD, { name: 'firm', sharingModel: 'public_read', fields: { name: text } }],
  permissions: [
    {
      name: 'staff',
      isDefault: true,
      objects: { lead: WORK, firm: WORK },
      fields: { 'lead.margin': { readable: false } },
    },
  ],
  mappings: [
    FEED,
    only('coded', { transform: 'javascript' }),
    only('creating', { target: 'firm', transform: 'lookup', params: { autoCreate: true } }),
    only('margins', { target: 'margin' }),
  ],
});
const member = await app.member();
const leads = createClient({ url: app.url, token: member.token }).records('lead');
const HEAD = 'Full Name;e-mail;Zip;City;Via;Topics;Spend;Company';

it('reads a file as its mapping says, for the published client too', async () => {
  const firm = await operator.create('firm', { name: 'Acme' });
  const { data } = new ObjectStackClient({ baseUrl: app.url, token: member.token });
  const csv = `Leads\n${HEAD};first\nAnn  van Berg;ann@x.example;01067;Dresden; stand ;Apples, b;1.200,5;Acme;no\nBo;bo@x.example;;Graz;?;;2;;no\nTotal;;;;;;1.202,5;;`;
  expect(await data.import('lead', { format: 'csv', csv, mappingName: 'feed' })).toMatchObject({
    created: 2,
    derived: [
      { field: 'first', columns: ['Full Name'] },
      { field: 'last', columns: ['Full Name'] },
      { field: 'place', columns: ['Zip', 'City'] },
      { field: 'origin', columns: [] },
    ],
    warnings: expect.arrayContaining([
      'The column "first" is left out: the mapping does not name it.',
    ]),
  });
  const stored = () => member.query('lead', { orderBy: [{ field: 'email' }] });
  expect(await stored()).toMatchObject([
    {
      first: 'Ann',
      last: 'van Berg',
      place: '01067 Dresden',
      channel: 'fair',
      topics: ['a', 'b'],
      budget: 1200.5,
      firm: firm.id,
      origin: '=feed',
    },
    { first: 'Bo', last: null, place: 'Graz', channel: null },
  ]);

  // It matches by its key, leaves alone what the file lacks, and takes the caller's own choice of a column.
  const again = await leads.import([{ 'E-mail': 'bo@x.example', Where: 'Stand' }], {
    mappingName: 'feed',
    mapping: { Where: 'channel' },
  });
  expect(again).toMatchObject({ created: 0, updated: 1 });
  expect((await stored())[1]).toMatchObject({
    first: 'Bo',
    place: 'Graz',
    channel: 'fair',
    budget: 2,
  });

  const bad = await leads.import(`${HEAD}\nCy;cy@x.example;;;Radio;;;`, {
    mappingName: 'feed',
    details: true,
  });
  expect(bad.results).toMatchObject([{ ok: false, column: 'Via', field: 'channel' }]);
  expect(bad.badRows.text).toContain('"Cy";"cy@x.example";"";"";"Radio"');
});

it('refuses a mapping that it cannot run whole, and a file that does not fit', async () => {
  expect(plan.warnings.map(({ name, code }) => `${name} ${code}`)).toEqual([
    'coded cannot_run',
    'creating cannot_run',
  ]);
  for (const [mappingName, file, message] of [
    ['coded', 'X\na', 'The transform "javascript" of "last" does not run here.'],
    ['creating', 'X\na', 'has "autoCreate"'],
    ['margins', 'X\n1', 'It names a field that is hidden from you.'],
    ['fed', 'X\na', '"lead" has no mapping "fed". Did you mean "feed"?'],
    ['feed', 'E-mail,Zip\na@x.example,1', 'reads the column "City", which the file lacks. Add it'],
    [
      'feed',
      'E-mail,Name\na@x.example,A',
      '"Full Name", which the file lacks, and it has no use for "Name"',
    ],
    ['feed', 'E-mail,Via,via\na@x.example,web,web', 'The file has two columns "via".'],
  ]) {
    await expect(leads.import(file, { mappingName })).rejects.toThrow(message);
  }
  const { mappings } = await member.get('/data/lead/import/mappings');
  expect(mappings.filter(({ refusal }) => !refusal)).toEqual([
    { name: 'feed', label: 'Fair feed' },
  ]);
  expect(
    await operator.verdict('PUT', '/meta/mapping/lost', only('lost', { target: 'nothing' })),
  ).toBe('422 INVALID_METADATA');
});

it('follows renames, keeps the fields that it fills, and goes and returns with its package', async () => {
  const { channel, email, budget, ...others } = LEAD.fields;
  const fields = {
    ...others,
    mail: { ...email, renamedFrom: 'email' },
    via: {
      ...channel,
      renamedFrom: 'channel',
      options: [{ value: 'web' }, { value: 'expo', renamedFrom: 'fair' }],
    },
  };
  const renamed = { ...LEAD, name: 'prospect', renamedFrom: 'lead', fields };
  const { problems } = await operator.plan(
    'PUT',
    `/meta/object/prospect?package=${ID}&force=true`,
    renamed,
  );
  expect(problems).toMatchObject([
    { type: 'mapping', name: 'feed', path: 'fieldMapping.5.target' },
  ]);

  await operator.save('object', { ...renamed, fields: { ...fields, budget } }, `package=${ID}`);
  const feed = await operator.item('mapping', 'feed');
  expect(feed).toMatchObject({ targetObject: 'prospect', upsertKey: ['mail'] });
  expect(feed.fieldMapping[3]).toMatchObject({
    target: 'via',
    params: { valueMap: { Stand: 'expo' } },
  });

  const listed = async (object) =>
    (await operator.get(`/data/${object}/import/mappings`)).mappings.map(({ name }) => name);
  await operator.revert(ID, (await operator.commits(ID))[0].id);
  expect(await operator.item('mapping', 'feed')).toMatchObject(FEED);
  const { commitId } = await operator.ok('DELETE', `/packages/${ID}?force=true`);
  expect((await operator.get('/meta/mapping')).items).toEqual([]);
  await operator.revert(ID, commitId);
  expect(await listed('lead')).toContain('feed');
});
