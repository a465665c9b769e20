import { expect } from 'vitest';
import { eventually, flow, runsOf, trigger } from './flows.js';

export const signal = (signalName, more = {}) => [
  'wait',
  { eventType: 'signal', signalName, ...more },
];

/** A `parallel` node. The nodes of each branch follow one another, and are named after its key. */
export function parallel(byName) {
  const branches = Object.entries(byName).map(([name, nodes]) => ({
    name,
    nodes: nodes.map(([type, config], at) => ({ id: `${name}${at}`, type, config })),
    edges: nodes.slice(1).map((_, at) => ({ source: `${name}${at}`, target: `${name}${at + 1}` })),
  }));
  return ['parallel', { branches }];
}

export const start = (api, name, params = {}) =>
  api.ok('POST', `/automation/${name}/trigger`, { params });

/** Posts to one run of a flow: `resume`, `retry` or `cancel`. */
export const onRun = (api, name, runId, verb, body = {}) =>
  api.send('POST', `/automation/${name}/runs/${runId}/${verb}`, body);

/** A flow's newest runs, once they have some statuses. */
export const runsIn = (api, name, ...statuses) =>
  eventually(async () => {
    const runs = (await runsOf(api, name)).slice(0, statuses.length);
    expect(
      runs.map(({ status, error }, at) =>
        status === statuses[at] ? status : `${status} ${error}`,
      ),
    ).toEqual(statuses);
    return runs;
  }, 10);

/** Leaves a run that waits at a user's screen under an earlier version, and a failure of which the admins were told. */
export async function leaveWaitingRuns(author, user, admin = author) {
  const asking = (title) =>
    flow('asking', {}, [
      ['screen', { title, fields: [{ name: 'note' }] }],
      ['wait', { timerDuration: 'PT0S' }],
      ['end', { outcome: 'refused' }],
    ]);
  await author.save('flow', asking('Before'));
  const { runId } = (await trigger(user, 'asking')).body.data;
  await onRun(user, 'asking', runId, 'resume', { inputs: { note: user.email ?? '' } });
  await runsIn(admin, 'asking', 'failed');
  await trigger(user, 'asking');
  await author.save('flow', asking('After'));
}
