import { createClient } from '@objectsmith/client';
import { ObjectStackClient } from '@objectstack/client';
import { expect, it } from 'vitest';
import { boot, bootShared } from '../support/app.js';
import { importRows } from '../support/legacy-rows.js';
import { twoTenants } from '../support/tenants.js';

const INSTALL = '/marketplace/install-local';
const DE = { 'accept-language': 'de-AT, en;q=0.5' };
const options = (...labels) => labels.map((label) => ({ value: label.toLowerCase(), label }));
const TASK = {
  name: 'task',
  label: 'Task',
  sharingModel: 'public_read_write',
  fields: {
    title: { type: 'text', label: 'Title', helpText: 'One line' },
    stage: {
      type: 'select',
      label: 'Stage',
      searchable: true,
      options: options('Open', 'Done', 'Gift', 'Poison'),
    },
    colors: { type: 'multiselect', label: 'Colors', options: options('Red', 'Blue') },
    cost: { type: 'number', label: 'Cost' },
    kind: { type: 'text', label: 'Art' },
    style: { type: 'text', label: 'Style' },
  },
  validations: [
    { name: 'no_x', type: 'script', condition: 'title == "x"', message: 'Not x.' },
    {
      name: 'outer',
      type: 'conditional',
      when: 'title == "y"',
      message: 'Rather not y.',
      severity: 'warning',
      then: { type: 'script', condition: 'true' },
    },
  ],
};
const GERMAN = {
  objects: {
    task: {
      label: 'Aufgabe',
      fields: {
        title: { label: 'Titel', help: 'Eine Zeile' },
        stage: { label: 'Phase', options: { open: 'Offen', done: 'Fertig', poison: 'Gift' } },
        colors: { label: 'Farben', options: { red: 'Rot, hell', blue: 'Blau' } },
        cost: { label: 'Kosten' },
        style: { label: 'Art' },
      },
      _views: { ask: { label: 'Anfrage', submitBehavior: { title: 'Danke' } } },
      _validations: { no_x: { message: 'Kein x.' }, outer: { message: 'Lieber kein y.' } },
    },
    vault: { label: 'Tresor' },
  },
  apps: { work: { label: 'Arbeit' } },
  messages: { hello: 'Hallo' },
};
const BASE = {
  id: 'com.test.base',
  version: '1.0.0',
  i18n: { defaultLocale: 'en', supportedLocales: ['en', 'de', 'ja'], fallbackLocale: 'en' },
  objects: [TASK, { name: 'vault', fields: { code: { type: 'text' } } }],
  apps: [{ name: 'work', label: 'Work' }],
  views: [
    {
      name: 'task.ask',
      object: 'task',
      config: {
        label: 'Ask',
        sections: [{ fields: ['title', 'stage'] }],
        submitBehavior: { title: 'Thanks' },
        sharing: { enabled: true, allowAnonymous: true, publicLink: 'ask' },
      },
    },
  ],
  permissions: [
    {
      name: 'staff',
      isDefault: true,
      objects: { task: { allowRead: true, allowCreate: true, allowEdit: true, allowExport: true } },
      fields: { 'task.cost': { readable: false } },
    },
    { name: 'author', systemPermissions: ['manage_metadata'] },
  ],
  translations: [{ de: GERMAN }, { en: { messages: { bye: 'Bye' } } }],
};
const AUSTRIA = {
  id: 'com.test.austria',
  version: '1.0.0',
  dependencies: { [BASE.id]: '^1' },
  translations: [
    { locale: 'de_at', objects: { task: { fields: { title: { label: 'Betreff' } } } } },
  ],
};

const app = await bootShared({
  env: { OS_TENANCY_POSTURE: 'isolated' },
});
const { operator } = app;
const installed = await operator.ok('POST', INSTALL, { manifests: [AUSTRIA, BASE] });
const { a, b } = await twoTenants(app);
const i18nOf = ({ token }) => new ObjectStackClient({ baseUrl: app.url, token }).i18n;
const shown = async (as, name) =>
  (await as.ok('GET', '/meta/object?translated=true', undefined, DE)).items.find(
    (item) => item.name === name,
  );

it('serves the published client merged texts, without what is hidden from its caller', async () => {
  expect(installed.plan.warnings).toEqual([]);
  const i18n = i18nOf(a.member);
  expect((await i18n.getLocales()).locales).toEqual([
    { code: 'en', label: 'English', isDefault: true },
    { code: 'de', label: 'Deutsch', isDefault: false },
    { code: 'ja', label: '日本語', isDefault: false },
    { code: 'de-AT', label: 'Österreichisches Deutsch', isDefault: false },
  ]);
  const { cost, ...seen } = GERMAN.objects.task.fields;
  const fields = { ...seen, title: { label: 'Betreff', help: 'Eine Zeile' } };
  expect(await i18n.getTranslations('de-AT')).toEqual({
    locale: 'de-AT',
    translations: {
      objects: { task: { ...GERMAN.objects.task, fields } },
      apps: GERMAN.apps,
      messages: { hello: 'Hallo', bye: 'Bye' },
    },
  });
  expect(await i18n.getFieldLabels('task', 'de')).toEqual({
    object: 'task',
    locale: 'de',
    labels: seen,
  });
  expect((await i18nOf(operator).getFieldLabels('task', 'de')).labels.cost).toEqual(cost);
  expect(JSON.stringify(await a.member.get('/meta/translation'))).not.toMatch(
    /Kosten|Tresor|cost|vault/,
  );
  for (const [path, verdict] of [
    ['labels/vault/de', '404 OBJECT_NOT_FOUND'],
    ['labels/nothing/de', '404 OBJECT_NOT_FOUND'],
    ['translations/German', '400 INVALID_REQUEST'],
    ['texts/de', '403 PERMISSION_DENIED'],
  ]) {
    expect(await a.member.verdict('GET', `/i18n/${path}`)).toBe(verdict);
  }

  const { texts } = await operator.get('/i18n/texts/de');
  expect(texts.flatMap(({ source, text }) => (text ? [] : source))).toEqual([
    'Gift',
    'Art',
    'code',
  ]);
});

it('words items, rules and public forms for their reader, and leaves the source as it is', async () => {
  expect(await shown(a.member, 'task')).toMatchObject({
    label: 'Aufgabe',
    fields: { title: { label: 'Betreff', helpText: 'Eine Zeile' }, kind: { label: 'Art' } },
  });
  expect((await operator.ok('GET', '/meta/object/task', undefined, DE)).item).toMatchObject(TASK);

  const refusalOf = async (as, path, headers?) =>
    (await as.send('POST', path, { title: 'x' }, headers)).body.error.message;
  expect(await refusalOf(a.member, '/data/task', DE)).toBe('Kein x.');
  expect(await refusalOf(a.member, '/data/task')).toBe('Not x.');
  expect(await refusalOf(app.anonymous, '/forms/ask/submit?org=a', DE)).toBe('Kein x.');
  const { warnings } = await b.member.ok('POST', '/data/task', { title: 'y' }, DE);
  expect(warnings).toEqual(['Lieber kein y.']);

  expect(await app.anonymous.ok('GET', '/forms/ask?org=a', undefined, DE)).toMatchObject({
    form: { label: 'Anfrage', submitBehavior: { title: 'Danke' } },
    objectSchema: {
      label: 'Aufgabe',
      fields: {
        title: { label: 'Betreff' },
        stage: { options: ['Offen', 'Fertig', 'Gift', 'Gift'].map((label) => ({ label })) },
      },
    },
  });
});

it('imports headers and options in any language, and a labelled export again', async () => {
  const tasks = (language?) =>
    createClient({ url: app.url, token: a.member.token, language }).records('task');
  const result = await tasks().import(
    'Titel;phase;Farben\nEins;offen;Rot, hell\nZwei;poison;Blau|Red',
  );
  expect(result).toMatchObject({ created: 2, warnings: [] });
  const stored = () =>
    a.member.query('task', { fields: ['stage', 'colors'], orderBy: [{ field: 'title' }] });
  const before = await stored();
  expect(before).toMatchObject([
    { stage: 'open', colors: ['red'] },
    { stage: 'poison', colors: ['blue', 'red'] },
  ]);

  const { api } = createClient({ url: app.url, token: a.member.token, language: 'de' });
  const query = { labels: true, select: 'stage,colors', sort: 'title' };
  const file = await (await api.exportRecords({ object: 'task', query })).text();
  expect(file).toMatch(/,Offen,.*Rot, hell.*\r\n.*,poison,.*Blau/);
  expect(await tasks('en').import(file)).toMatchObject({ updated: 2, errors: 0 });
  expect(await stored()).toEqual(before);

  // A search finds an option by what its reader is shown, and by what the author wrote.
  for (const [search, headers, count] of [
    ['offen', DE, 1],
    ['open', DE, 1],
    ['offen', {}, 0],
  ]) {
    const listed = await a.member.ok('GET', `/data/task?search=${search}`, undefined, headers);
    const asked = await a.member.ok('POST', '/data/task/query', { search }, headers);
    expect([listed.records.length, asked.records.length]).toEqual([count, count]);
  }
  const found = await api.exportRecords({ object: 'task', query: { search: 'offen' } });
  expect(await found.text()).toContain('Eins');

  await expect(tasks().import('Titel,Art\na,b')).rejects.toThrow(
    'The column "Art" could be "kind" or "style" (its label in de).',
  );
  const { results } = await tasks().import('Titel,Phase,Kosten\na,Gift,1');
  expect(results[0].error).toMatch(/values gift, poison\. The labels of every language count/);
});

it("keeps a tenant's texts, and its legacy copy, to its organization", async () => {
  const author = await app.member({ organizationId: a.id, sets: ['author'] });
  await author.createPackage({
    id: 'com.a.words',
    i18n: { defaultLocale: 'fr' },
    translations: [{ de: { objects: { task: { label: 'Auftrag' } } } }],
  });
  const copy = { name: 'com_test_base_translations', de: { objects: { task: { label: 'Alt' } } } };
  expect((await shown(a.member, 'task')).label).toBe('Auftrag');
  expect((await shown(b.member, 'task')).label).toBe('Aufgabe');
  expect((await i18nOf(b.member).getLocales()).locales[0].code).toBe('en');

  await importRows(app, [['translation', 'b', copy]]);
  expect(await shown(b.member, 'task')).toMatchObject({
    label: 'Alt',
    fields: { stage: { label: 'Stage' } },
  });
  expect(await shown(a.member, 'task')).toMatchObject({
    label: 'Auftrag',
    fields: { stage: { label: 'Phase' } },
  });
});

it("lets no tenant's texts hold up another's change, or show in its plan", async () => {
  const [ours, theirs] = await Promise.all(
    [a, b].map(({ id }) => app.member({ organizationId: id, sets: ['author'] })),
  );
  const text = { type: 'text' };
  const size = { type: 'select', options: options('Big') };
  await theirs.createPackage({
    id: 'com.b.boxes',
    objects: [{ name: 'box', fields: { size, lid: text } }],
  });
  const fields = { size: { label: 'Größe', options: { big: 'Groß' } }, lid: { label: 'Deckel' } };
  await ours.save('translation', { name: 'private', de: { objects: { box: { fields } } } });

  const bulk = { ...size, renamedFrom: 'size', options: [{ value: 'large', renamedFrom: 'big' }] };
  const answer = await theirs.save(
    'object',
    { name: 'box', fields: { bulk } },
    'package=com.b.boxes',
  );
  expect(JSON.stringify(answer)).not.toMatch(/translation/);
  expect((await shown(ours, 'box')).fields.bulk).toMatchObject({
    label: 'Größe',
    options: [{ label: 'Groß' }],
  });
  await theirs.revert('com.b.boxes', answer.commitId);
  await ours.ok('DELETE', '/meta/translation/private');
});

it('follows renames, shipped or editable, and lets what it translates be removed', async () => {
  const mood = { type: 'select', options: options('Good', 'Bad') };
  const note = { name: 'note', fields: { mood, spare: { type: 'text' }, body: { type: 'text' } } };
  const texts = (fields) => ({ de: { objects: { note: { label: 'Notiz', fields } } } });
  await operator.createPackage({
    id: 'com.test.notes',
    objects: [note],
    translations: [
      { name: 'own', ...texts({ body: { label: 'Text' }, spare: { label: 'Rest' } }) },
    ],
  });
  const translations = [texts({ mood: { label: 'Laune', options: { good: 'Gut' } } })];
  await operator.ok('POST', INSTALL, {
    manifest: { id: 'com.test.pack', version: '1.0.0', translations },
  });

  expect((await operator.get('/packages/com.test.pack/export')).dependencies).toBeUndefined();
  const { commitId } = await operator.save(
    'object',
    {
      name: 'memo',
      renamedFrom: 'note',
      fields: {
        temper: { ...mood, renamedFrom: 'mood', options: [{ value: 'fine', renamedFrom: 'good' }] },
        spare: { type: 'text', renamedFrom: 'body' },
      },
    },
    'package=com.test.notes',
  );
  expect(await shown(operator, 'memo')).toMatchObject({
    label: 'Notiz',
    fields: { temper: { label: 'Laune', options: [{ label: 'Gut' }] }, spare: { label: 'Text' } },
  });
  await operator.revert('com.test.notes', commitId);
  expect((await shown(operator, 'note')).fields).toMatchObject({
    mood: { label: 'Laune' },
    spare: { label: 'Rest' },
  });

  const other = await boot({ folder: app.folder, env: { OS_TENANCY_POSTURE: 'isolated' } });
  async function moodThere() {
    await other.runtime.protocol.applyRemoteMetadataMutation();
    return (await shown(other.as(operator.token), 'note')).fields.mood.label;
  }
  expect(await moodThere()).toBe('Laune');
  const uninstalled = await operator.ok('DELETE', `${INSTALL}/com.test.pack`);
  expect(await moodThere()).toBeUndefined();
  await operator.revert('com.test.pack', uninstalled.commitId);
  expect(await moodThere()).toBe('Laune');

  const { plan } = await operator.ok('DELETE', '/meta/object/note');
  expect(plan.warnings.map(({ code }) => code)).toEqual(['unused_text', 'unused_text']);

  const faulty = { german: {}, de: { objects: { task: { label: 5, fields: { titel: {} } } } } };
  const { warnings } = await operator.plan('PUT', '/meta/translation/faulty', faulty);
  expect(warnings.map(({ path }) => path)).toEqual([
    'german',
    'de.objects.task.label',
    'de.objects.task.fields.titel',
  ]);
});
