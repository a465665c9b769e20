import { setTimeout as sleep } from 'node:timers/promises';
import type { JsonObject } from '@objectsmith/spec';
import { median, numbers, timed, withServer } from './server.js';

const [RUNS, IDLE_MS] = [100_000, 10_000];

const flow = (label: string): JsonObject => ({
  name: 'later',
  label,
  nodes: [
    { id: 'start', type: 'start' },
    { id: 'wait', type: 'wait', config: { eventType: 'signal', timeoutMs: 86_400_000 } },
  ],
  edges: [{ source: 'start', target: 'wait' }],
});

/** What an idle node takes with one paused run and with 100,000, each of which has a timer. */
export function waitingRuns(): Promise<void> {
  return withServer('single', async ({ operator: { api, plan }, program, fill }) => {
    const item = { type: 'flow', name: 'later' };
    await api.saveMetaItem({ ...item, body: flow('First') });
    await api.triggerFlow({ name: 'later', body: {} });
    async function report(count: number): Promise<void> {
      const rounds: number[] = [];
      for (let round = 0; round < 200; round++) {
        rounds.push(
          await timed(async () => {
            const { runId } = await api.triggerFlow({ name: 'later', body: {} });
            await api.resumeRun({ name: 'later', runId, body: {} });
          }),
        );
      }
      const planning = await timed(() => plan.saveMetaItem({ ...item, body: flow('Second') }));
      await sleep(IDLE_MS / 2);
      const before = program.cpuMs;
      await sleep(IDLE_MS);
      const idle = ((program.cpuMs - before) / IDLE_MS) * 100;
      console.log(
        `${count} paused: idle ${idle.toFixed(1)}% of a core, at most ${program.peakMegabytes.toFixed(0)} MB; ` +
          `a pause and its resume ${median(rounds).toFixed(1)} ms; a plan that counts them ${planning.toFixed(0)} ms`,
      );
    }
    await report(1);
    const run =
      'flow, organization_id, status, "trigger", root_id, retries, work, steps, started_at, version';
    const wait = 'organization_id, flow, place, node_id, node_type, signal, created_at, due_at';
    await fill(`
      ${numbers(RUNS - 1)} insert into sys_flow_run (id, ${run}) select 'r' || i, ${run} from n, (select * from sys_flow_run where status = 'paused');
      ${numbers(RUNS - 1)} insert into sys_flow_wait (id, run_id, ${wait}) select 'w' || i, 'r' || i, ${wait} from n, (select * from sys_flow_wait limit 1)`);
    await report(RUNS);
  });
}
