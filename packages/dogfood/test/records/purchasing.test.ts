import { expect, it } from 'vitest';
import config from '../../../../examples/purchasing/objectsmith.config.js';
import { boot } from '../support/app.js';
import { act, pendingFor } from '../support/approvals.js';
import { endedRuns } from '../support/flows.js';
import { change } from '../support/history.js';

it("runs the purchasing example from a request to its order, by the package's rules alone", async () => {
  const app = await boot({ config, env: { OS_MAIL_OUTBOX: 'on' } });
  const [employee, boss, colleague] = [await app.member(), await app.member(), await app.member()];
  const idOf = async (object, name) =>
    (await app.operator.values(object, 'id', { where: { name } }))[0];
  const [budget, supplier] = [
    await idOf('buy_budget', 'Office'),
    await idOf('buy_supplier', 'Zinc Tools'),
  ];
  await app.operator.update('buy_budget', budget, { approver: boss.id });

  async function requestOf(api, price) {
    const { id } = await api.create('buy_request', { title: 'Chairs', budget, supplier });
    const line = await api.create('buy_line', { request: id, item: 'Chair', quantity: 3, price });
    return { id, line };
  }
  async function outcome(api, object, id, data) {
    const { status, details } = await api.send('PATCH', `/data/${object}/${id}`, data);
    return details?.fields?.map(({ code }) => code).join() ?? status;
  }
  const move = (api, { id }, status) => outcome(api, 'buy_request', id, { status });

  const [first, second, own] = [
    await requestOf(employee, 99.9),
    await requestOf(employee, 99.9),
    await requestOf(boss, 10),
  ];
  expect([
    await outcome(boss, 'buy_line', first.line.id, { item: 'A chair for the boss' }),
    await move(employee, first, 'submitted'),
    await move(boss, first, 'draft'),
    await outcome(employee, 'buy_request', first.id, { title: 'Something else' }),
    await move(employee, second, 'submitted'),
    await outcome(employee, 'buy_line', first.line.id, { price: 1 }),
    await outcome(employee, 'buy_line', first.line.id, { request: second.id }),
    await move(employee, first, 'approved'),
    await move(colleague, first, 'approved'),
    await move(boss, own, 'submitted'),
    await move(boss, own, 'approved'),
    await move(boss, first, 'approved'),
  ]).toEqual([
    404,
    200,
    403,
    'read_only',
    'within_budget',
    'frozen',
    'frozen',
    'approver_decides,not_your_own',
    404,
    200,
    'not_your_own',
    200,
  ]);

  expect(await employee.query('buy_order')).toMatchObject([
    { number: expect.stringMatching(/^PO-\d{4}-001$/), request: first.id, supplier, amount: 299.7 },
  ]);
  expect(await colleague.query('buy_order')).toEqual([]);
  expect(await colleague.query('buy_request')).toEqual([]);
  await app.operator.create('sys_reporting_line', {
    user_id: employee.id,
    manager_id: colleague.id,
  });
  expect(await colleague.values('buy_request', 'id')).toEqual([first.id, second.id]);
  expect(await move(colleague, second, 'draft')).toBe(403);
  expect((await employee.read('buy_budget', budget)).left).toBe(170.3);

  await endedRuns(app.operator, 'buy_tell', 3);
  const told = async (api) =>
    (await api.get('/notifications')).notifications.map(({ title }) => title.slice(8)).sort();
  expect([await told(boss), await told(employee)]).toEqual([
    ['003 waits for your decision', '005 waits for your decision'],
    ['003 is approved'],
  ]);

  // A large request goes to the manager first, and again after each change.
  await app.operator.update('buy_budget', budget, { amount: 9000 });
  const large = await requestOf(employee, 1000);
  await move(employee, large, 'submitted');
  const asked = await pendingFor(colleague, large.id);
  expect(await move(boss, large, 'approved')).toBe('manager_first');
  expect(JSON.stringify(await app.operator.get('/mail'))).toContain('waits for your approval');
  await act(colleague, 'reject', asked);
  await endedRuns(app.operator, 'buy_ask_manager');
  expect(await employee.read('buy_request', large.id)).toMatchObject({
    status: 'draft',
    manager_approval: 'rejected',
  });
  const again = await employee.update('buy_request', large.id, { status: 'submitted' });
  expect(again.manager_approval).toBeNull();
  await act(colleague, 'approve', await pendingFor(colleague, large.id));
  await endedRuns(app.operator, 'buy_ask_manager', 2);
  expect(await told(boss)).toContain('006 waits for your decision');

  // No undo brings the approval back for a sum that the manager has not seen.
  const path = `/data/buy_request/${large.id}`;
  const withdrawal = await change(employee, 'PATCH', path, { status: 'draft' });
  await employee.update('buy_line', large.line.id, { price: 2000 });
  expect(await employee.verdict('POST', `/changes/${withdrawal}/undo`)).toBe(
    '400 VALIDATION_FAILED',
  );
  await move(employee, large, 'submitted');
  await act(colleague, 'approve', await pendingFor(colleague, large.id));
  expect(await move(boss, large, 'approved')).toBe(200);
});
