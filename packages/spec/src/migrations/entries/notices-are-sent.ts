import type { MigrationNote } from '../migration-note.js';

export default {
  id: 'notices-are-sent',
  protocol: 18,
  surface:
    'A flow with a `notify` node, which was kept and did not run: it runs, and its faults are refused at publish. An email template without a `subject` or a body, or with a malformed key, is refused at publish. Under a wall, a tenant cannot write a template whose name starts with `auth.`. `preview-invitation` no longer gives `hasAccount`.',
  replacement:
    'Give a flow that should stay off `status: "obsolete"`. Correct the faults that the plan names. Stored items open as they are. Let an invited person choose between signing up and signing in.',
  reason:
    'Authors write these flows and templates to have them run. An inviter could learn from the preview who has an account.',
} satisfies MigrationNote;
