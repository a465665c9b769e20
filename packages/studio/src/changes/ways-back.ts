import type { Client } from '@objectsmith/client';
import { formatExactMoment } from '../text/moments.js';

/** The calls that take records back: those that only plan, or the real ones. */
type Verbs<Answer> = {
  [Id in 'undoChange' | 'restoreRecord' | 'rewindChanges']: (
    ...input: Parameters<Client['plan'][Id]>
  ) => Promise<Answer>;
};

/** An undo, a restore or a rewind. It is stated once, so that what is done is what was planned. */
export interface WayBack {
  title: string;
  /** What it will do, in a sentence or two. */
  description: string;
  /** The label of the button that does it. */
  verb: string;
  /** What to say once it has landed. */
  outcome: string;
  /** What the user has to agree to, even without conflicts. */
  caution?: string;
  write: <Answer>(
    verbs: Verbs<Answer>,
    body: { force?: boolean; digest?: string },
  ) => Promise<Answer>;
}

export function undo(id: string): WayBack {
  return {
    title: 'Undo this change?',
    description: 'Its records go back to how they were. Later edits of other fields stay.',
    verb: 'Undo',
    outcome: 'Undone',
    write: (verbs, body) => verbs.undoChange({ id, body }),
  };
}

export function restore(object: string, id: string, title: string): WayBack {
  return {
    title: `Restore ${title}?`,
    description: 'It comes back with what was deleted with it, and into the lookups that it left.',
    verb: 'Restore',
    outcome: 'Restored',
    write: (verbs, body) => verbs.restoreRecord({ object, id, body }),
  };
}

/** Without `objects`, it is of them all. */
export function rewind(to: string, objects: string[] | undefined): WayBack {
  return {
    title: `Rewind to ${formatExactMoment(to)}?`,
    description:
      'Records go back to how they were then. No flow starts, and a rewind can be undone.',
    verb: 'Rewind',
    outcome: 'Rewound',
    caution: 'I understand that this takes back everyone’s work on these records since then.',
    write: (verbs, body) => verbs.rewindChanges({ body: { ...body, to, objects } }),
  };
}
