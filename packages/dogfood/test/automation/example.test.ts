import { expect, it } from 'vitest';
import config from '../../../../examples/help-desk/objectsmith.config.js';
import { boot } from '../support/app.js';
import { endedRuns, eventually, trigger } from '../support/flows.js';

it("links the example's public ticket to its customer, escalates it once it is overdue, and tells its agent", async () => {
  const { operator: api, anonymous, member } = await boot({ config });
  const sent = { subject: 'No sound', reply_to: 'mei@maple.example' };
  const { id } = await anonymous.ok('POST', '/forms/support/submit', sent);
  await endedRuns(api, 'desk_link_customer');
  expect((await api.read('desk_ticket', id, 'expand=account')).account.name).toBe('Maple Grocers');

  await api.update('desk_ticket', id, { due: '2020-01-01' });
  expect((await trigger(api, 'desk_escalate_overdue')).status).toBe(200);
  expect(await api.values('desk_ticket', 'subject', { where: { priority: 'urgent' } })).toEqual([
    'Labels print blank',
    'No sound',
  ]);

  const spare = await api.create('desk_ticket', { subject: 'Spare' });
  await api.ok('POST', '/actions/desk_ticket/desk_take', { recordId: spare.id });
  const params = { resolution: 'Plugged it in', minutes: 5 };
  await api.ok('POST', '/actions/desk_ticket/desk_solve', { recordId: spare.id, params });
  expect(await api.read('desk_ticket', spare.id)).toMatchObject({
    status: 'solved',
    assignee: spare.owner_id,
    minutes_spent: 5,
  });

  const agent = await member();
  await api.update('desk_ticket', id, { assignee: agent.id });
  await api.create('desk_ticket', { subject: 'Given at once', assignee: agent.id });
  await eventually(async () => expect((await agent.get('/notifications')).total).toBe(2));
  expect((await agent.get('/notifications')).notifications).toContainEqual(
    expect.objectContaining({
      title: expect.stringMatching(/^T-\d+ is yours: No sound$/),
      body: 'Its priority is urgent.',
      actionUrl: `/data/desk_ticket/record/${id}`,
    }),
  );
});

it('duplicates a package with its flows pointed at the copy, and its forms withdrawn', async () => {
  const { operator: api, anonymous } = await boot({ config });
  await api.ok('POST', '/packages/com.example.desk/duplicate', {
    targetPackageId: 'com.example.it',
    targetNamespace: 'it',
  });
  expect((await anonymous.get('/forms/support')).object).toBe('desk_ticket');
  const { id } = await api.create('it_ticket', { subject: 'Copy', reply_to: 'mei@maple.example' });
  await endedRuns(api, 'it_link_customer');
  expect((await api.read('it_ticket', id)).contact).not.toBeNull();
});
