import { settingsFor } from './app.js';
import { serve } from './cli.js';
import { caller } from './http.js';

/** A process that serves a folder's database. */
export async function startNode(folder, env = {}) {
  const node = await serve(['serve'], { cwd: folder, env: { ...settingsFor(folder), ...env } });
  return Object.assign(node, { as: (token) => caller(() => node.url, token) });
}

/** Keeps some workers at work. Gives the function that stops them, and throws what any of them threw. */
export function underLoad(workers, work) {
  let isOver = false;
  const deadline = Date.now() + 50_000;
  const running = Promise.allSettled(
    Array.from({ length: workers }, async (_, worker) => {
      while (!isOver && Date.now() < deadline) await work(worker);
    }),
  );
  return async () => {
    isOver = true;
    const failed = (await running).find(({ status }) => status === 'rejected');
    if (failed) throw failed.reason;
  };
}

/** Every record of an object, in pages. */
export async function allRecords(api, object) {
  const records = [];
  for (let cursor = ''; cursor !== null;) {
    const page = await api.get(
      `/data/${object}?top=1000&count=false${cursor && `&cursor=${cursor}`}`,
    );
    records.push(...page.records);
    cursor = page.nextCursor;
  }
  return records;
}
