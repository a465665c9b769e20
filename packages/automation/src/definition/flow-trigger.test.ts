import { expect, it } from 'vitest';
import { triggerOf, whyUnarmed } from './flow-trigger.js';

const flow = (config) => ({ nodes: [{ id: 'start', type: 'start', config }] });
const cron = '0 9 * * *';

it.each([
  [{}, { kind: 'manual' }],
  [
    { triggerType: 'record-after-write', objectName: 'deal' },
    { kind: 'record', object: 'deal', actions: ['create', 'update'] },
  ],
  [{ schedule: cron }, { kind: 'schedule', cron, timezone: 'UTC', perOrganization: false }],
  [
    { schedule: { expression: cron, timezone: 'Asia/Tokyo' }, perOrganization: true },
    { kind: 'schedule', cron, timezone: 'Asia/Tokyo', perOrganization: true },
  ],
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
  ['this runtime has no "screen" node', { nodes: [{ id: 'ask', type: 'screen' }] }],
  ['this runtime has no "constructor" trigger', flow({ triggerType: 'constructor' })],
  ['this runtime has no "timeRelative" trigger', flow({ timeRelative: {} })],
  ['a schedule is a cron pattern here', flow({ schedule: { type: 'interval' } })],
])('leaves a flow unarmed because %s', (reason, definition) => {
  expect(whyUnarmed(definition)).toBe(reason);
});
