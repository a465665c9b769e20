import { expect } from 'vitest';
import { NOTE_DORMANT } from '../../../actions/src/changes/dormant.js';
import { flow, trigger } from './flows.js';
import { importRows } from './legacy-rows.js';

export const SUBMIT = '/forms/memo/submit?org=default';

const [ID, TOKEN] = ['com.test.left', 'Bearer comes-along'];
const endpoint = (name, more = {}) => ({
  name,
  method: 'GET',
  path: `/api/v1/apps/${name}`,
  type: 'object_operation',
  objectParams: { object: 'memo', operation: 'find', fields: ['name'], filter: { name: 'Hi' } },
  ...more,
});
const FORM = {
  name: 'memo.public',
  object: 'memo',
  viewKind: 'form',
  config: {
    sections: [{ fields: ['name'] }],
    sharing: { enabled: true, allowAnonymous: true, publicLink: '/forms/memo' },
  },
};

/**
 * Leaves a credential, a form, an endpoint, a translation, a legacy row and, as an upgrade would, a dormant item.
 * It gives the check that another app uses them, through a rename too.
 */
export async function leaveItems(app, system) {
  await app.operator.createPackage({
    id: ID,
    objects: [{ name: 'memo', fields: { name: { type: 'text' } } }],
    flows: [flow('tell', {}, [['http', { url: system.url, headers: { Authorization: TOKEN } }]])],
    views: [FORM],
    apis: [endpoint('memos'), endpoint('open', { authRequired: false })],
    translations: [{ de: { objects: { memo: { fields: { name: { label: 'Betreff' } } } } } }],
  });
  await importRows(app, [['report', 'default', { name: 'own', label: 'Ours' }]]);
  await app.runtime.environment.write((transaction) => NOTE_DORMANT.run(transaction));

  return async function check({ operator: api, anonymous }) {
    await trigger(api, 'tell');
    expect(system.requests).toMatchObject([{ headers: { authorization: TOKEN } }]);
    expect((await api.get('/meta/_legacy')).items).toMatchObject([{ name: 'own' }]);
    expect((await api.item('report', 'own')).label).toBe('Ours');
    const open = () => anonymous.verdict('GET', '/apps/open?org=default');
    expect(await open()).toBe('404 ENDPOINT_NOT_FOUND');

    await anonymous.ok('POST', SUBMIT, { name: 'Hi' });
    const title = { type: 'text', renamedFrom: 'name' };
    await api.save('object', { name: 'jotting', renamedFrom: 'memo', fields: { title } });
    for (const title of ['Hi', 'Bye']) await anonymous.ok('POST', SUBMIT, { title });
    expect((await api.get('/apps/memos')).records).toEqual(
      Array(2).fill({ id: expect.any(String), title: 'Hi' }),
    );
    const german = { 'accept-language': 'de' };
    const { items } = await api.ok('GET', '/meta/object?translated=true', undefined, german);
    expect(items.find(({ name }) => name === 'jotting').fields.title.label).toBe('Betreff');

    expect(await open()).toBe('404 ENDPOINT_NOT_FOUND');
    for (const verb of ['disable', 'enable']) await api.ok('PATCH', `/packages/${ID}/${verb}`);
    expect(await open()).toBe('200');
  };
}
