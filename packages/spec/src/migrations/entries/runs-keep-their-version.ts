import type { MigrationNote } from '../migration-note.js';

export default {
  id: 'runs-keep-their-version',
  protocol: 18,
  surface:
    'A flow with a `screen`, `wait` or `parallel` node, which was kept and did not run: it runs, and its faults are refused at publish. A stored one that starts by itself stays off after the upgrade, and the log names it. A run that has begun no longer takes on a change of its flow. A run can have the status `paused`, and a step the status `cancelled`. A failed run keeps what it has read for 30 days.',
  replacement:
    'To switch a stored flow on, publish a change to it. Give one that should stay off `status: "obsolete"`. To move a run to a mended flow, retry it once it has failed. Handle the new statuses. Cancel a failed run to drop what it holds.',
  reason:
    'A run may now wait for weeks, and a release must not strand it. A retry needs to know what the run has done.',
} satisfies MigrationNote;
