import type { MigrationNote } from '../migration-note.js';

export default {
  id: 'hook-settings-take-effect',
  protocol: 18,
  surface:
    'A package hook with `async`, `onError`, `retryPolicy`, `timeoutMs` or `memoryMb`, which were ignored. An after-hook with `async: true`, and any hook with `onError: "log"`, no longer refuses its write. A value that these keys do not take is refused at publish. Also a `find` without a `limit` in a config hook, which gave the first 100 records: it gives all, and refuses the write past 1,000.',
  replacement:
    'Remove `async` and `onError` from a hook that has to be able to refuse its write, and correct the values that the plan names. Give `find` a `limit` where you want only some records.',
  reason:
    'Authors set these keys to have them obeyed, and a hook that added up a page got a part of the total.',
} satisfies MigrationNote;
