import { expect, it } from 'vitest';
import { triggerOf, whyUnarmed } from './flow-trigger.js';

const flow = (config) => ({ nodes: [{ id: 'start', type: 'start', config }] });
const cron = '0 9 * * *';
const hourly = { type: 'interval', intervalMs: 3_600_000 };
const dates = { object: 'deal', dateField: 'due', offsetDays: [1] };

it.each([
  [{}, { kind: 'manual' }],
  [
    { triggerType: 'record-after-write', objectName: 'deal' },
    { kind: 'record', object: 'deal', actions: ['create', 'update'] },
  ],
  [{ schedule: cron }, { kind: 'schedule', schedule: cron, perOrganization: false }],
  [
    { schedule: hourly, perOrganization: true },
    { kind: 'schedule', schedule: hourly, perOrganization: true },
  ],
  [{ timeRelative: dates }, { kind: 'schedule', dates, perOrganization: false }],
  [{ triggerType: 'api' }, { kind: 'inbound', hookId: 'default' }],
  [
    { hookId: 'paid', organization: 'acme' },
    { kind: 'inbound', hookId: 'paid', organization: 'acme' },
  ],
])('arms a flow that starts with %j', (config, trigger) => {
  expect([triggerOf(flow(config)), whyUnarmed(flow(config))]).toEqual([trigger, undefined]);
});

it.each([
  ['its status is "obsolete"', { ...flow({}), status: 'obsolete' }],
  ['it has no start node', { nodes: [] }],
  ['this runtime has no "teleport" node', { nodes: [{ id: 'ask', type: 'teleport' }] }],
  ['this runtime has no "constructor" trigger', flow({ triggerType: 'constructor' })],
])('leaves a flow unarmed because %s', (reason, definition) => {
  expect(whyUnarmed(definition)).toBe(reason);
});
