import { expect, it } from 'vitest';
import { boot } from '../support/app.js';
import { flow, otherSystem, trigger } from '../support/flows.js';

const ID = 'com.test.calls';
const [FIRST, SECOND] = ['Bearer first-s3cret', 'Bearer second-s3cret'];

async function withSystem(shipped?) {
  const [system, other] = [await otherSystem(), await otherSystem()];
  const tell = (config = {}) => flow('tell', {}, [['http', { url: system.url, ...config }]]);
  const packages = shipped ? [{ id: ID, version: '1.0.0', flows: [tell()] }] : [];
  const app = await boot({
    env: { OS_HTTP_ALLOW: `${system.host},${other.host}` },
    config: { packages },
  });
  const api = app.operator;
  /** The headers of the call that a run makes now. */
  async function sent(params = {}, to = system) {
    expect((await trigger(api, 'tell', params)).status).toBe(200);
    return to.requests.at(-1).headers;
  }
  return { app, api, tell, sent, other };
}

const withId = (item, id) => JSON.parse(JSON.stringify(item).replaceAll('"n1"', `"${id}"`));
const codes = ({ warnings }) => warnings.map(({ code }) => code);

it('keeps a secret header out of every answer and table, and rotates, keeps, clears and undoes it', async () => {
  const { app, api, tell, sent } = await withSystem();
  const headers = { Authorization: FIRST, 'X-Api-Key': 's3cret-{record.n}', Accept: 'text/plain' };
  const created = await api.createPackage({ id: ID, flows: [tell({ headers })] });
  expect(await sent({ n: 7 })).toMatchObject({
    authorization: FIRST,
    'x-api-key': 's3cret-7',
    accept: 'text/plain',
  });
  const item = await api.item('flow', 'tell');
  expect(item.nodes[1].config.headers).toEqual({ Accept: 'text/plain' });
  await api.save('flow', { ...item, label: 'Tell' });
  expect((await sent()).authorization).toBe(FIRST);

  const rotated = await api.save('flow', tell({ headers: { authorization: SECOND } }));
  expect((await sent()).authorization).toBe(SECOND);
  const shown = [created, rotated, await api.get(`/packages/${ID}/export`), await app.stored()];
  expect(JSON.stringify(shown)).not.toContain('s3cret');
  await api.revert(ID, rotated.commitId);
  expect((await sent()).authorization).toBe(FIRST);
  await api.save('flow', tell({ headers: { Authorization: '' } }));
  expect(await sent()).not.toHaveProperty('authorization');
});

it('leaves a header that is a template in the flow, in place of a credential', async () => {
  const { api, tell, sent } = await withSystem();
  await api.createPackage({ id: ID, flows: [tell({ headers: { Authorization: FIRST } })] });
  const headers = { Authorization: 'Bearer {record.token}', Cookie: 'session={record.token}' };
  expect(codes((await api.save('flow', tell({ headers }))).plan)).toEqual([]);
  expect((await api.item('flow', 'tell')).nodes[1].config.headers).toEqual(headers);
  expect(await sent({ token: 'abc' })).toMatchObject({
    authorization: 'Bearer abc',
    cookie: 'session=abc',
  });
});

it('gives a shipped flow a secret header', async () => {
  const { api, tell, sent } = await withSystem(true);
  await api.save('flow', tell({ headers: { Authorization: FIRST } }));
  expect((await sent()).authorization).toBe(FIRST);
});

it('takes credentials along to a new id, through a draft and an undo too, and says so', async () => {
  const { api, tell, sent } = await withSystem();
  await api.createPackage({
    id: ID,
    flows: [tell({ signingSecret: 'signs', headers: { Authorization: FIRST } })],
  });
  const { authorization, 'x-objectstack-signature': signature } = await sent();
  const equipped = { authorization, 'x-objectstack-signature': signature };
  const { plan, commitId } = await api.save('flow', withId(tell(), 'post'));
  expect(codes(plan)).toEqual(['credential_moved', 'credential_moved']);
  expect(await sent()).toMatchObject(equipped);
  await api.revert(ID, commitId);
  expect(await sent()).toMatchObject(equipped);
  await api.save('flow', withId(tell(), 'drafted'), 'mode=draft');
  await api.ok('POST', '/meta/flow/tell/publish');
  expect(await sent()).toMatchObject(equipped);
});

it('says which credentials an edit drops, sends no header to another host, and undoes that', async () => {
  const { api, tell, sent, other } = await withSystem();
  await api.createPackage({
    id: ID,
    flows: [tell({ signingSecret: 'signs', headers: { Authorization: FIRST } })],
  });
  const moved = tell({ url: other.url });
  const replaced = await api.plan('PUT', '/meta/flow/tell', withId(moved, 'post'));
  expect(codes(replaced)).toEqual(['credential_dropped', 'credential_dropped']);
  expect(replaced.items[0].changes).toContainEqual({
    path: 'nodes.1.config.signingSecret',
    from: '(a credential)',
  });

  const { plan, commitId } = await api.save('flow', moved);
  expect(plan.warnings).toMatchObject([{ message: expect.stringContaining('another host') }]);
  expect(await sent({}, other)).not.toHaveProperty('authorization');
  await api.revert(ID, commitId);
  expect((await sent()).authorization).toBe(FIRST);
});

it('moves the headers of format 3 out of flows and their history at boot, and still undoes their commits', async () => {
  const { app, api, tell, sent } = await withSystem();
  const plain = (value) => tell({ headers: { 'X-Plain': value } });
  const created = await api.createPackage({ id: ID, flows: [plain(FIRST)] });
  const rotated = await api.save('flow', plain(SECOND));
  await api.save('flow', { ...plain(SECOND), label: 'Draft' }, 'mode=draft');
  for (const [table, column] of [
    ['sys_metadata', 'metadata'],
    ['sys_metadata', 'base'],
    ['sys_metadata_history', 'metadata'],
    ['sys_metadata_commit', 'changes'],
  ]) {
    app.sql(`update ${table} set ${column} = replace(${column}, 'X-Plain', 'Authorization')`);
  }
  app.sql("insert into sys_flow_credential (id, sealed) values ('owed:history', '{}')");
  await app.restart();

  expect(JSON.stringify(await app.stored())).not.toMatch(/s3cret|owed:history/);
  expect((await sent()).authorization).toBe(SECOND);
  // Up to format 8, a commit named the flow of a credential under another key.
  app.sql(
    `update sys_metadata_commit set changes = replace(changes, '"name":"tell","state"', '"flow":"tell","state"')`,
  );
  expect(JSON.stringify(app.sql('select changes from sys_metadata_commit'))).toContain(
    '\\"flow\\":\\"tell',
  );
  await api.revert(ID, rotated.commitId);
  expect((await sent()).authorization).toBe(FIRST);
  await api.ok('POST', `/packages/${ID}/rollback`, { commitId: rotated.commitId });
  expect((await sent()).authorization).toBe(SECOND);
  await api.ok('POST', `/packages/${ID}/rollback`, { commitId: created.commitId });
  expect((await sent()).authorization).toBe(FIRST);
});
