import { describe, expect, it } from 'vitest';
import { boot, bootShared } from '../support/app.js';
import {
  DOC,
  GUARDS,
  INSTALL,
  listOf,
  neighbours,
  OF_B,
  plain,
  PLATFORM,
  SHIPPED,
} from '../support/neighbours.js';
import { flow, trigger } from '../support/flows.js';
import { WALLS } from '../support/tenants.js';

const DENIED = '403 PERMISSION_DENIED';
const text = { type: 'text' };
const extension = (extend, fields, name = 'more') => ({ name, extend, fields });

describe.each(WALLS)('under %s', async (posture) => {
  const app = await bootShared({ env: { OS_TENANCY_POSTURE: posture } });
  const api = app.operator;
  const { a, b } = await neighbours(app);
  const tenant = a.admin;
  const put = (type, item, query = '') =>
    tenant.verdict('PUT', `/meta/${type}/${item.name}?${query}`, item);

  it("keeps the operator's hook on for every tenant", async () => {
    expect(await tenant.verdict('PATCH', `/packages/${GUARDS}/disable`)).toBe(DENIED);
    expect(await b.member.verdict('POST', '/data/doc', { title: 'forbidden' })).toBe(
      '400 VALIDATION_FAILED',
    );
  });

  it.each([
    ['a 2 MB default', { ...text, defaultValue: 'x'.repeat(2 ** 21) }],
    ['a default of false', { type: 'boolean', defaultValue: false }],
    ['a default option', { type: 'select', options: [{ value: 'one', default: true }] }],
    ['a formula', { type: 'formula', expression: '"text"' }],
    ['a roll-up', { type: 'summary', summaryOperations: { object: 'line', function: 'count' } }],
    ['the label of another', { ...text, label: 'TITLE' }],
  ])("refuses a field with %s on another's object, empty or not", async (_, field) => {
    for (const query of ['', 'mode=draft', 'dryRun=true']) {
      for (const object of ['doc', 'vacant', 'b_thing']) {
        expect(await put('object_extension', extension(object, { extra: field }), query)).toBe(
          DENIED,
        );
      }
    }
    expect(await put('object', { ...DOC, fields: { ...DOC.fields, extra: field } })).toBe(DENIED);
  });

  it.each(['vacant', 'loose', 'b_thing'])(
    'refuses to remove, rename or change the empty %s',
    async (name) => {
      expect([
        await tenant.verdict('DELETE', `/meta/object/${name}?force=true`),
        await put('object', plain('renamed', { renamedFrom: name })),
        await put('object', plain(name, { label: 'Mine' })),
        await put('object', plain(name, { _lock: 'full' })),
        await put('object', plain(name, { fields: { title: { ...text, required: true } } })),
      ]).toEqual(Array(5).fill(DENIED));
    },
  );

  it("refuses to make an object again that was another's, or with wider sharing", async () => {
    await tenant.save('object', plain('twice'));
    await tenant.ok('DELETE', '/meta/object/twice');
    expect([
      await put('object', plain('gone')),
      await put('object', plain('heir', { renamedFrom: 'gone' })),
      await tenant.verdict('POST', '/meta/object/gone/rollback', { toVersion: 1 }),
      await put('object', plain('twice', { sharingModel: 'public_read_write' })),
      await put('object', plain('twice')),
    ]).toEqual([DENIED, DENIED, DENIED, DENIED, '200']);
  });

  it("refuses every verb on another's package", async () => {
    const [{ id: commitId }] = await api.commits(OF_B);
    const requests = (id) => [
      ['PATCH', `/packages/${id}`, { name: 'Mine' }],
      ['PATCH', `/packages/${id}/disable`],
      ['POST', `/packages/${id}/publish`],
      ['POST', '/packages', { manifest: { id }, overwrite: true }],
      ['PUT', `/meta/report/planted?package=${id}`, {}],
      ['DELETE', `/packages/${id}`],
    ];
    for (const request of [
      ...[PLATFORM, SHIPPED, OF_B].flatMap(requests),
      ['POST', `/packages/${OF_B}/commits/${commitId}/revert`],
      [
        'POST',
        `/packages/${PLATFORM}/rollback`,
        { commitId: (await api.commits(PLATFORM)).at(-1).id },
      ],
      ['POST', `/packages/${PLATFORM}/discard-drafts`],
      ['POST', `/packages/${PLATFORM}/publish-drafts`],
    ]) {
      expect([request, await tenant.verdict(...request)]).toEqual([request, DENIED]);
    }
    expect([
      await tenant.verdict('DELETE', `${INSTALL}/${SHIPPED}`),
      await tenant.verdict('POST', INSTALL, { manifest: { id: SHIPPED, version: '2.0.0' } }),
    ]).toEqual(Array(2).fill('403 FORBIDDEN'));

    await b.admin.ok('PATCH', `/packages/${OF_B}/disable`);
    expect(await tenant.verdict('PATCH', `/packages/${OF_B}/enable`)).toBe(DENIED);
    await b.admin.ok('PATCH', `/packages/${OF_B}/enable`);
  });

  it("refuses an edit or overlay of another's view or app, and shows its own to nobody else", async () => {
    for (const query of ['', 'mode=draft']) {
      for (const object of ['doc', 'shipped', 'b_thing']) {
        expect(await put('view', listOf(object, 'list', { label: 'Mine' }), query)).toBe(DENIED);
      }
      expect(await put('app', { name: 'desk' }, query)).toBe(DENIED);
    }
    await tenant.save('view', listOf('doc', 'of_a'));
    for (const [who, sees] of [
      [a.member, true],
      [api, true],
      [b.member, false],
      [b.admin, false],
    ]) {
      expect([
        (await who.get('/meta/view')).items.some(({ name }) => name === 'doc.of_a'),
        await who.verdict('GET', '/meta/view/doc.of_a'),
      ]).toEqual([sees, sees ? '200' : '404 RESOURCE_NOT_FOUND']);
    }
  });

  it("answers for another tenant's package and items as for ones that do not exist", async () => {
    const id = 'com.a.private';
    const view = '/meta/view/doc.private';
    const reads = [
      ...['', '/items', '/commits', '/export'].map((part) => `/packages/${id}${part}`),
      ...['', '?state=draft', '/published', '/history', '/audit', '/diff', '/references'].map(
        (part) => view + part,
      ),
      ...['/packages', INSTALL, '/meta/_drafts', '/meta/object/doc/references'],
      '/meta/object/unborn?state=draft',
    ];
    const answersOf = (who) =>
      Promise.all(reads.map(async (path) => [path, (await who.send('GET', path)).body]));
    const before = await answersOf(b.admin);

    await tenant.createPackage({
      id,
      views: [listOf('doc', 'private', { config: { columns: ['title'] } })],
    });
    await tenant.save('view', listOf('doc', 'private', { label: 'Soon' }), 'mode=draft');
    await tenant.save('object', plain('unborn'), 'mode=draft');
    await tenant.ok('POST', INSTALL, { manifest: { id: 'com.a.bought', version: '1.0.0' } });

    expect(await answersOf(b.admin)).toEqual(before);
    for (const who of [tenant, api]) {
      for (const [at, answer] of (await answersOf(who)).entries()) {
        expect(answer).not.toEqual(before[at]);
        expect(answer[1].error).toBeUndefined();
      }
    }
    const copy = ['POST', `/packages/${id}/duplicate`, { targetPackageId: 'com.a.twin' }];
    expect(await b.admin.verdict(...copy)).toBe('404 RESOURCE_NOT_FOUND');
    expect(await tenant.verdict(...copy)).toBe('200');
  });

  it("lets any author of a tenant do all with its own package, until it holds another's item", async () => {
    const id = 'com.a.own';
    const { commitId } = await tenant.createPackage({
      id,
      objects: [plain('own')],
      objectExtensions: [extension('vacant', { extra: text }, 'own_more')],
      views: [listOf('own')],
    });
    const colleague = await app.member({ organizationId: a.id, sets: ['author'] });
    await colleague.save(
      'object',
      plain('mine', { renamedFrom: 'own', fields: { title: { ...text, defaultValue: 'x' } } }),
    );
    await colleague.ok('POST', `/packages/${id}/rollback`, { commitId });
    await colleague.ok('PATCH', `/packages/${id}/disable`);
    await colleague.ok('PATCH', `/packages/${id}/enable`);
    await api.revert(id, (await colleague.ok('DELETE', `/packages/${id}`)).commitId);
    await colleague.save('view', listOf('own', 'list', { label: 'Still ours' }));
    expect(await colleague.verdict('POST', `/packages/${id}/adopt-orphans`)).toBe(DENIED);
    expect(
      await put(
        'object_extension',
        extension('vacant', { extra: { ...text, defaultValue: 'x' } }, 'own_more'),
      ),
    ).toBe(DENIED);

    const hook = {
      name: 'lodger',
      object: 'doc',
      events: ['afterDelete'],
      body: { language: 'js', source: '1' },
    };
    await api.save('hook', hook, `package=${id}`);
    expect(await tenant.verdict('PATCH', `/packages/${id}/disable`)).toBe(DENIED);
  });

  it.each(['tenant', 'operator'])(
    "lets no tenant's own items hold up the %s's change",
    async (by) => {
      const [maker, id, box] = [by === 'tenant' ? b.admin : api, `com.${by}.boxes`, `${by}_box`];
      const [crate, view] = [`${by}_crate`, `${box}.secret`];
      await maker.createPackage({
        id,
        objects: [plain(box, { fields: { title: text, lid: text } })],
      });
      const config = { columns: ['title', 'lid'] };
      await tenant.createPackage({
        id: `com.secret.${by}`,
        dependencies: { [id]: '*' },
        views: [listOf(box, 'secret', { config, _lock: 'no-overlay' })],
        datasets: [
          { name: `secret_${by}`, object: box, dimensions: [{ name: 'lid', field: 'lid' }] },
        ],
      });
      const shipped = {
        id: `com.secret.shipped-${by}`,
        version: '1.0.0',
        data: [{ name: `secret_${by}`, object: box, externalId: 'title', records: [] }],
      };
      await tenant.ok('POST', INSTALL, { manifest: shipped });
      const shown = async () => {
        const { object, config } = await a.member.item('view', view);
        return [object, ...config.columns];
      };
      const told = (answer) => [...new Set(JSON.stringify(answer).match(/secret/g))];
      const toMaker = by === 'operator' ? ['secret'] : [];

      const other = await boot({ folder: app.folder, env: { OS_TENANCY_POSTURE: posture } });
      const fields = { title: text, cover: { ...text, renamedFrom: 'lid' } };
      const renamed = await maker.save('object', { name: crate, renamedFrom: box, fields });
      expect([told(renamed), await shown()]).toEqual([toMaker, [crate, 'title', 'cover']]);
      await other.runtime.protocol.applyRemoteMetadataMutation();
      expect((await other.as(a.member.token).item('view', view)).object).toBe(crate);
      for (const path of ['/meta/view', `/packages/${id}/commits`, `/meta/object/${crate}/audit`]) {
        expect([path, told(await b.admin.get(path))]).toEqual([path, []]);
      }
      const upgrade = { manifest: { ...shipped, version: '1.1.0' } };
      expect(await tenant.verdict('POST', INSTALL, upgrade)).toBe('422 INVALID_METADATA');
      expect(told(await maker.revert(id, renamed.commitId))).toEqual(toMaker);
      expect(await shown()).toEqual([box, 'title', 'lid']);

      const removed = await maker.ok('DELETE', `/packages/${id}`);
      expect(removed.plan.warnings.map(({ type }) => type).sort()).toEqual(
        by === 'operator' ? ['dataset', 'package', 'seed', 'view'] : [],
      );
      await maker.revert(id, removed.commitId);
      await tenant.ok('POST', INSTALL, upgrade);
      await tenant.ok('DELETE', `${INSTALL}/${shipped.id}`);
      await tenant.ok('DELETE', `/packages/com.secret.${by}`);
    },
  );

  it('lets no tenant switch on an item that stays off', async () => {
    const id = 'com.test.faulty';
    const steps = [
      ['wait', { eventType: 'timer', timerDuration: 'PT1H' }],
      ['delete_record', { objectName: 'slip', filter: { title: 'x' }, multi: true }],
    ];
    const manifest = { id, version: '1.0.0', flows: [flow('late', {}, steps)] };
    const said = ({ plan }) =>
      plan.warnings.filter(({ name }) => name === 'late').map(({ code }) => code);
    expect(said(await api.ok('POST', INSTALL, { manifest }))).toContain('stays_off');
    await api.ok('PATCH', `/packages/${id}/disable`);
    expect([
      await tenant.verdict('PATCH', `/packages/${id}/enable`),
      await tenant.verdict('POST', INSTALL, { manifest: { ...manifest, version: '1.1.0' } }),
      await put('flow', flow('late', {}, [])),
    ]).toEqual([DENIED, '403 FORBIDDEN', DENIED]);
    expect(said(await api.ok('PATCH', `/packages/${id}/enable`))).toContain('stays_off');

    // To make what it lacks is no way in either.
    expect(said(await tenant.save('object', plain('slip')))).toEqual([]);
    expect((await trigger(tenant, 'late')).code).toBe('FLOW_DISABLED');
    await api.ok('PATCH', `/packages/${id}/disable`);
    expect(said(await api.ok('PATCH', `/packages/${id}/enable`))).toEqual(['switched_on']);
  });

  it('gives a name to the operator who makes something under it', async () => {
    await tenant.save('object', plain('wanted'), 'mode=draft');
    await api.save('object', plain('wanted'));
    expect(await tenant.verdict('DELETE', '/meta/object/wanted')).toBe(DENIED);
  });

  it('leaves to its author what was made before organizations were noted', async () => {
    await tenant.createPackage({ id: 'com.a.old', objects: [plain('old')] });
    app.sql("delete from sys_metadata_maker where name in ('com.a.old', 'old')");
    expect(await b.admin.verdict('DELETE', '/packages/com.a.old')).toBe(DENIED);
    await tenant.save('object', plain('old', { label: 'Old' }));
    await tenant.revert('com.a.old', (await tenant.ok('DELETE', '/packages/com.a.old')).commitId);
  });
});
