import type { MigrationNote } from '../migration-note.js';

export default {
  id: 'schedules-take-effect',
  protocol: 18,
  surface:
    'A `job`, and a flow with an interval, a `once` schedule, `timeRelative`, or a `try_catch`, `map` or `script` node. They were kept and not run. They now run, and their faults are refused at publish, as is a malformed `job`, `doc` or `book`. Stored jobs, and such flows as start by themselves, stay off after the upgrade, and the log names them. Also `expand` on a start node, `maxIterations` on a loop and `audience` on a book, which were ignored.',
  replacement:
    'To switch a stored one on, publish a change to it, or disable and enable its package. To keep one from running, give a flow the `status` "obsolete", or a job `enabled: false`. Where a flow expands a lookup and needs its id, write `record.firm.id`. Correct what the plan names.',
  reason: 'Packages ship these to have them run.',
} satisfies MigrationNote;
