import { parentPort, workerData } from 'node:worker_threads';
import { describeFailure } from '../output/report-failure.js';
import { readProject } from '../project/load-project.js';

// Node keeps every module that it has imported. A new thread is the way to read edited files again.
try {
  const { written, config } = await readProject(workerData as string | undefined);
  parentPort?.postMessage({ written, withSampleData: config.withSampleData });
} catch (error) {
  parentPort?.postMessage({ failure: describeFailure(error) });
}
