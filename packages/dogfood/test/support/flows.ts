import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished, vi } from 'vitest';

export const TASK = {
  name: 'task',
  sharingModel: 'public_read_write',
  fields: { title: { type: 'text' }, points: { type: 'number' }, note: { type: 'text' } },
};
export const LOG = {
  name: 'log',
  sharingModel: 'public_read_write',
  fields: { line: { type: 'text' }, task: { type: 'lookup', reference: 'task' } },
};

/** A flow whose nodes, each `[type, config]`, follow one another. They are named n1, n2 and so on. */
export function flow(name, start, nodes, more = {}) {
  const all = [['start', start], ...nodes].map(([type, config], at) => ({
    id: `n${at}`,
    type,
    config,
  }));
  const edges = all.slice(1).map(({ id }, at) => ({ source: `n${at}`, target: id }));
  return { name, nodes: all, edges, ...more };
}

export const onTask = (event, more = {}) => ({
  objectName: 'task',
  triggerType: `record-after-${event}`,
  ...more,
});

export const log = (line, more = {}) => [
  'create_record',
  { objectName: 'log', fields: { line, ...more } },
];

export const output = (name) => ({ variables: [{ name, isOutput: true }] });

export const trigger = (api, name, params = {}) =>
  api.send('POST', `/automation/${name}/trigger`, { params });

export const runsOf = async (api, name) =>
  (await api.get(`/automation/${name}/runs?limit=1000`)).runs;

export const eventually = (check, interval = 30) =>
  vi.waitFor(check, { timeout: 50_000, interval });

/** A flow's runs, newest first, once there are at least `count` and all have ended. */
export const endedRuns = (api, name, count = 1) =>
  eventually(
    async () => {
      const runs = await runsOf(api, name);
      if (runs.length >= count && runs.every(({ finishedAt }) => finishedAt)) return runs;
      throw new Error(`The runs of ${name} have not ended: ${JSON.stringify(runs)}`);
      // Listing many runs too often would leave the server no time to run them.
    },
    30 + 2 * count,
  );

/** Another system, on loopback. It keeps the requests that it gets. */
export async function otherSystem(answer = (_request, response) => response.end()) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    requests.push({ method, url, headers, body: await text(request) });
    answer(requests.at(-1), response, requests.length);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  const host = `127.0.0.1:${server.address().port}`;
  return { host, url: `http://${host}`, requests };
}

/** A loop whose nodes follow one another. They are named after the loop's `prefix`. */
export function loop(collection, nodes, prefix = 'in') {
  const ids = nodes.map((_, at) => `${prefix}${at + 1}`);
  const body = {
    nodes: nodes.map(([type, config], at) => ({ id: ids[at], type, config })),
    edges: ids.slice(1).map((target, at) => ({ source: ids[at], target })),
  };
  return ['loop', { collection, body }];
}
