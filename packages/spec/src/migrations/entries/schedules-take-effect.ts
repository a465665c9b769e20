import type { MigrationNote } from '../migration-note.js';

export default {
  id: 'schedules-take-effect',
  protocol: 18,
  surface:
    'A `job`, and a flow with an interval, a `once` schedule, `timeRelative`, or a `try_catch`, `map` or `script` node. They were kept and not run. They now run from the upgrade on, and their faults are refused at publish, as is a malformed `doc` or `book`. Also `expand` on a start node, `maxIterations` on a loop and `audience` on a book, which were ignored.',
  replacement:
    'To keep one from running, give a flow the `status` "obsolete", or a job `enabled: false`. Where a flow expands a lookup and needs its id, write `record.firm.id`. Correct what the plan names.',
  reason: 'Packages ship these to have them run.',
} satisfies MigrationNote;
