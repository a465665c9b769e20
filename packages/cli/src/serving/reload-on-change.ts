import { once } from 'node:events';
import { statSync } from 'node:fs';
import { dirname, relative, resolve } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Runtime } from '@objectsmith/runtime';
import { watch } from 'chokidar';
import { formatPlan } from '../output/format-plan.js';
import { describeFailure } from '../output/report-failure.js';
import { paint } from '../output/terminal.js';
import { settleLongNumbers, storedIn, type Written } from '../project/settle-long-numbers.js';

/** An editor saves in several steps; this waits for the last. */
const SETTLE_MS = 100;
const SOURCE = /\.([cm]?[jt]s|jsonc?|ya?ml)$/i;
const NOT_SOURCE = /(^|[\\/])(\.[^\\/]+|node_modules|dist)([\\/]|$)/;

/** Applies an app's files whenever they change. A bad edit is reported, and the last good version goes on serving. */
export async function reloadOnChange(
  runtime: Runtime,
  given: string | undefined,
  force: boolean,
): Promise<void> {
  const path = resolve(given ?? '.');
  const root = statSync(path).isDirectory() ? path : dirname(path);

  async function reload(): Promise<void> {
    const worker = new Worker(new URL('config-worker.js', import.meta.url), { workerData: given });
    try {
      const [{ written, withSampleData, failure }] = (await once(worker, 'message')) as [
        { written?: Written; withSampleData?: boolean; failure?: string },
      ];
      const packages = written && settleLongNumbers(written, storedIn(runtime.environment));
      const plan = packages && (await runtime.reload({ packages, withSampleData }, { force }));
      if (plan) console.log(`${formatPlan(plan, paint)}\n${paint('green', 'Reloaded.')}\n`);
      if (failure) console.error(`${failure}\nStill serving the last good version.\n`);
    } catch (error) {
      console.error(`${describeFailure(error)}\nStill serving the last good version.\n`);
    } finally {
      await worker.terminate();
    }
  }

  let queue = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  const watcher = watch(root, {
    ignoreInitial: true,
    ignored: (file) => NOT_SOURCE.test(relative(root, file)),
  });
  watcher.on('error', (error) => console.error(describeFailure(error)));
  watcher.on('all', (_event, file) => {
    if (!SOURCE.test(file)) return;
    clearTimeout(timer);
    timer = setTimeout(() => void (queue = queue.then(reload)), SETTLE_MS);
  });
  runtime.server.addHook('onClose', async () => {
    clearTimeout(timer);
    await watcher.close();
    await queue;
  });
  await new Promise<void>((ready) => watcher.once('ready', ready));
}
