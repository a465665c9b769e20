import { expect } from 'vitest';
import { eventually } from './flows.js';
import { startNode } from './nodes.js';

const DYING = {
  NODE_OPTIONS: `--import=${new URL('die-at-step.js', import.meta.url)}`,
  // The operator is there already, and checking a password is a good part of a start.
  OS_ADMIN_PASSWORD: '',
};

/**
 * Has a process serve an app from now on, which dies when it is told to. The app's callers follow it. Starting
 * one is most of what a kill costs, so the process that recovers from one kill is the one that suffers the next.
 */
export async function victimOf(app, env = {}) {
  let node;
  const victim = {
    async start() {
      node = await startNode(app.folder, { ...DYING, ...env });
      app.url = node.url;
    },
    kill: () => node.stop('SIGKILL').then(() => node.closed),

    /**
     * Has it die at a step of what `send` sets off, or at none for 0. If that has fewer steps, it is killed once
     * it has answered and `isDone`. Gives the steps that it took, and whether it died at the one named.
     */
    async dieAt(step, send, isDone = () => true) {
      const { length } = node.stderr;
      const taken = () => node.stderr.slice(length).match(/(?<=^step: ).*/gm) ?? [];
      const [{ reason }] = await Promise.allSettled([send({ 'x-die-at': String(step) })]);
      if (!reason) await eventually(() => expect(taken().length === step || isDone()).toBe(true));
      await victim.kill();
      const steps = taken();
      const hasDied = step > 0 && steps.length === step;
      if (reason && !hasDied) throw reason;
      return { steps, hasDied, wasAnswered: !reason };
    },
  };
  await app.runtime.close();
  await victim.start();
  return victim;
}

/** A dead node's claims on jobs need not be waited out. */
export function freeJobs(app) {
  app.sql("update sys_job set due_at = '2000-01-01T00:00:00.000Z'");
}

/** Has the node that serves an app clear up after an online change whose process has died. */
export async function clearAbandoned(app) {
  app.sql("update sys_running_change set alive_at = '2000-01-01T00:00:00.000Z'");
  await eventually(() => expect(app.sql('select id from sys_running_change')).toEqual([]), 50);
}
