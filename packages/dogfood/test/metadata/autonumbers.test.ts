import { expect, it } from 'vitest';
import { boot } from '../support/app.js';
import { contact, ID, withContacts } from '../support/contacts.js';
import { twoTenants } from '../support/tenants.js';

const numbered = (unique) => ({ no: { type: 'autonumber', unique } });
const next = async (api) => (await api.create('contact', {})).no;

it('gives no number twice when its counter becomes global, and that is reverted', async () => {
  const { api } = await withContacts(numbered(), [{}, {}]);
  const { commitId } = await api.save('object', contact(numbered('global')));
  const gone = await api.create('contact', {});
  await api.ok('DELETE', `/data/contact/${gone.id}`);
  const undone = await api.revert(ID, commitId);
  const after = await next(api);
  await api.revert(ID, undone.commitId);
  expect([gone.no, after, await next(api)]).toEqual(['0003', '0004', '0005']);
});

it('lets each organization go on from its own highest number', async () => {
  const app = await boot({ env: { OS_TENANCY_POSTURE: 'isolated' } });
  await app.operator.createPackage({ id: ID, objects: [contact(numbered())] });
  const { a, b } = await twoTenants(app);
  const take = async (...tenants) => {
    const numbers = [];
    for (const { admin } of tenants) numbers.push(Number(await next(admin)));
    return numbers;
  };
  expect(await take(a, a)).toEqual([1, 2]);
  const { commitId } = await app.operator.save('object', contact(numbered('global')));
  expect(await take(b, a, a)).toEqual([3, 4, 5]);
  await app.operator.revert(ID, commitId);
  expect(await take(a, b)).toEqual([6, 4]);
});
