import type { MigrationNote } from '../migration-note.js';

export default {
  id: 'metadata-write-organization-scope-refused',
  protocol: 18,
  surface:
    'A metadata or package write with a non-empty `organizationId` in its query or request body. It answers 403 `NOT_OVERRIDABLE`, for every type and under every posture.',
  replacement:
    'Leave out `organizationId`: the write is for the whole environment. Bring in the copies that organizations already have with `objectsmith legacy import`, then end each with `objectsmith legacy promote` or `objectsmith legacy drop`.',
  reason:
    'All organizations share the tables and the catalog. A plan, a commit and an undo can only be true of one set of definitions.',
} satisfies MigrationNote;
