import type { MigrationNote } from '../migration-note.js';

export default {
  id: 'approvals-are-asked',
  protocol: 18,
  surface:
    'A flow with an `approval` or `approval_revise` node, which was kept and did not run: it runs, and its faults are refused at publish. A stored one that starts by itself stays off after the upgrade, and the log names it. While a request is pending, every write of its record is refused with 409 `RECORD_LOCKED`.',
  replacement:
    'To switch a stored one on, publish a change to it, or disable and enable its package. Handle `RECORD_LOCKED` where a program writes such records, or give the node `lockRecord: false`.',
  reason: 'Packages ship these to have them run, and a record must stay as its approvers see it.',
} satisfies MigrationNote;
