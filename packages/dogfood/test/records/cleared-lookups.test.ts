import { expect, it } from 'vitest';
import { bootShared } from '../support/app.js';
import { endedRuns, flow, LOG, log, TASK } from '../support/flows.js';

const text = { type: 'text' };
const agent = (more = {}) => ({ type: 'lookup', reference: 'agent', ...more });
const hook = (name, event, source) => ({
  name,
  object: 'ticket',
  events: [event],
  body: { language: 'js', source },
});

const inputs = [];
const app = await bootShared({
  config: {
    hooks: [
      {
        object: 'ticket',
        events: ['afterUpdate'],
        async handler({ input, record, records }) {
          inputs.push(input);
          if (record.state === 'twin') await records.delete({ object: 'ticket', id: record.note });
        },
      },
    ],
  },
});
const api = app.operator;
await api.createPackage({
  id: 'com.test.cleared',
  objects: [
    TASK,
    LOG,
    { name: 'agent', sharingModel: 'public_read_write', fields: {} },
    {
      name: 'ticket',
      fields: {
        state: text,
        note: { ...text, requiredWhen: 'state == "explained" && assignee == null' },
        assignee: agent({ requiredWhen: 'state == "working"', readonlyWhen: 'state == "closed"' }),
        watchers: agent({ multiple: true }),
        is_assigned: { type: 'boolean', expression: 'assignee != null' },
      },
      validations: [
        { type: 'script', name: 'watched', condition: 'state == "urgent" && size(watchers) == 0' },
      ],
    },
  ],
  hooks: [
    hook(
      'before',
      'beforeUpdate',
      `if (ctx.previous.state === "held") throw new Error("It is on hold.");
       if (ctx.previous.state === "stubborn") ctx.input.assignee = ctx.previous.assignee;
       if (ctx.previous.state === "assigned" && ctx.input.assignee === null) ctx.input.state = "new";`,
    ),
    hook(
      'after',
      'afterUpdate',
      'if (ctx.record.state === "audited") throw new Error("Not after an audit.");',
    ),
  ],
  permissions: [{ name: 'staffing', objects: { agent: { allowRead: true, allowDelete: true } } }],
});

async function ticketIn(state) {
  const { id } = await api.create('agent', {});
  return { id, ticket: await api.create('ticket', { state, assignee: id, watchers: [id] }) };
}

it.each([
  ['working', 409, 'DELETE_RESTRICTED', '"assignee" is required.'],
  ['explained', 400, 'VALIDATION_FAILED', '"note" is required.'],
  ['closed', 400, 'VALIDATION_FAILED', 'read-only'],
  ['urgent', 400, 'VALIDATION_FAILED', '"watched"'],
  ['held', 400, 'VALIDATION_FAILED', 'It is on hold.'],
  ['audited', 400, 'VALIDATION_FAILED', 'Not after an audit.'],
  ['stubborn', 409, 'DELETE_RESTRICTED', 'point at this one'],
])(
  'refuses a delete whole where a %s child will not have its lookup cleared',
  async (state, status, code, words) => {
    const { id, ticket } = await ticketIn(state);
    const willing = await api.create('ticket', { assignee: id });
    const answer = await api.send('DELETE', `/data/agent/${id}`);
    expect(answer).toMatchObject({
      status,
      code,
      details: { object: 'ticket', field: 'assignee' },
    });
    expect(answer.body.error.message).toContain(words);
    expect(await api.query('ticket', { where: { assignee: id } })).toEqual([ticket, willing]);
    expect(await api.verdict('GET', `/data/agent/${id}`)).toBe('200');
  },
);

it("clears a record's lookups in one update, with its hooks, expressions and flows, whoever deletes", async () => {
  const start = { objectName: 'ticket', triggerType: 'record-after-update' };
  await api.save(
    'flow',
    flow('tell', start, [log('{previous.state} to {record.state}')], { runAs: 'system' }),
  );
  const { id, ticket } = await ticketIn('assigned');
  const member = await app.member({ sets: ['staffing'] });
  inputs.length = 0;
  await member.ok('DELETE', `/data/agent/${id}`);
  expect(await api.read('ticket', ticket.id)).toMatchObject({
    state: 'new',
    assignee: null,
    is_assigned: false,
    updated_by: member.id,
  });
  expect(inputs).toEqual([{ assignee: null, watchers: [], state: 'new' }]);
  await endedRuns(api, 'tell');
  expect(await api.values('log', 'line')).toEqual(['assigned to new']);
});

it('passes over a record that a hook has deleted meanwhile', async () => {
  const { id } = await api.create('agent', {});
  await api.createMany('ticket', [
    { id: 'one', state: 'twin', note: 'two', assignee: id },
    { id: 'two', state: 'twin', note: 'one', assignee: id },
  ]);
  await api.ok('DELETE', `/data/agent/${id}`);
  expect(await api.values('ticket', 'assignee', { where: { state: 'twin' } })).toEqual([null]);
});

it('clears the lookups of many records at once, under the same rules, and an undo brings them back', async () => {
  await api.save('object', {
    name: 'chore',
    fields: {
      state: text,
      assignee: agent({ requiredWhen: 'state == "working"' }),
      watchers: agent({ multiple: true }),
      is_assigned: { type: 'boolean', expression: 'assignee != null' },
    },
  });
  const [{ id }, other] = await api.createMany('agent', [{}, {}]);
  const kinds = [
    { assignee: id, watchers: [other.id, id] },
    { assignee: other.id, watchers: [id] },
    { assignee: id, watchers: null },
  ];
  const chores = await api.createMany(
    'chore',
    Array.from({ length: 450 }, (_, at) => kinds[at % 3]),
  );
  const stored = async () =>
    (await api.query('chore', { limit: 1000 })).map(({ assignee, watchers, is_assigned }) => [
      assignee,
      watchers,
      is_assigned,
    ]);
  const before = await stored();

  await api.update('chore', chores[449].id, { state: 'working' });
  expect(await api.send('DELETE', `/data/agent/${id}`)).toMatchObject({
    code: 'DELETE_RESTRICTED',
    details: { object: 'chore', field: 'assignee' },
  });
  expect(await stored()).toEqual(before);

  await api.update('chore', chores[449].id, { state: 'done' });
  const { headers } = await api.send('DELETE', `/data/agent/${id}`);
  const left = [
    [null, [other.id], false],
    [other.id, [], true],
    [null, null, false],
  ];
  expect(await stored()).toEqual(chores.map((_, at) => left[at % 3]));
  expect((await api.read('chore', chores[0].id)).updated_at > chores[0].updated_at).toBe(true);

  await api.ok('POST', `/changes/${headers.get('x-change-id')}/undo`, {});
  expect(await stored()).toEqual(before);
});
