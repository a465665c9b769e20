import type { MigrationNote } from '../migration-note.js';

export default {
  id: 'writes-mean-what-they-say',
  protocol: 18,
  surface:
    "A write of records with `dryRun=true`; a grant that the user already holds; a public form's required checkbox that is not ticked; an email address of over 320 characters; a flow that writes a value which it worked out in a variable before a call, when the field has changed since; and a tenant's change that takes an object past 100 extension fields, or its own objects past 512 kB.",
  replacement:
    'Leave out `dryRun` to write. Take a 409 for a grant as "already held". Make a checkbox optional if "no" is an answer. In a flow, read the record again after the call. Have the operator make a larger change.',
  reason:
    "A dry run wrote, one revoke left a twin grant in force, consent was not asked for, a flow overwrote other people's changes, and one tenant's schema could slow every other.",
} satisfies MigrationNote;
