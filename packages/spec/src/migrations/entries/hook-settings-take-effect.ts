import type { MigrationNote } from '../migration-note.js';

export default {
  id: 'hook-settings-take-effect',
  protocol: 18,
  surface:
    'A package hook with `async`, `onError`, `retryPolicy`, `timeoutMs` or `memoryMb`, which were ignored. An after-hook with `async: true`, and any hook with `onError: "log"`, no longer refuses its write. A value that these keys do not take is refused at publish.',
  replacement:
    'Remove `async` and `onError` from a hook that has to be able to refuse its write, and correct the values that the plan names.',
  reason: 'Authors set these keys to have them obeyed.',
} satisfies MigrationNote;
