import type { Client } from '@objectsmith/client';
import type { KeyName, RouteAnswer } from '@objectsmith/spec';
import { formatExactMoment } from '../text/moments.js';
import { t } from '../words/t.js';
import type { Outcome } from './use-undo-toast.js';

/** The calls that take records back: those that only plan, or the real ones. */
type Verbs<Answer> = {
  [Id in 'undoChange' | 'restoreRecord' | 'rewindChanges' | 'undoKeyChanges']: (
    ...input: Parameters<Client['plan'][Id]>
  ) => Promise<Answer>;
};

/** What each of the real calls answers. */
export type Taken = Pick<RouteAnswer<'undoChange'>, 'changeId' | 'plan'>;

/** An undo, a restore or a rewind. It is stated once, so that what is done is what was planned. */
export interface WayBack {
  title: string;
  /** What it will do, in a sentence or two. */
  description: string;
  /** The label of the button that does it. */
  verb: string;
  /** What to say once it has landed. */
  outcome: Outcome;
  /** What the user has to agree to, even without conflicts. */
  caution?: string;
  /** Its plan grows with each write of anyone's, so it may never hold still. */
  isOpenEnded?: boolean;
  write: <Answer>(
    verbs: Verbs<Answer>,
    body: { force?: boolean; digest?: string },
  ) => Promise<Answer>;
}

/** `done` tells of the change. To undo an undo is to redo. */
export function undo(id: string, done: Outcome): WayBack {
  const verb = done.isUndone ? t('Redo') : t('Undo');
  return {
    title: done.isUndone ? t('Redo this change?') : t('Undo this change?'),
    description: t('Its records go back to how they were. Later edits of other fields stay.'),
    verb,
    outcome: { ...done, isUndone: !done.isUndone },
    write: (verbs, body) => verbs.undoChange({ id, body }),
  };
}

/** Without `since`, it is of all that the history holds. */
export function undoKey({ id, name }: KeyName, since: string | undefined): WayBack {
  return {
    title:
      since === undefined
        ? t('Undo all that “{name}” has done?', { name })
        : t('Undo all that “{name}” has done since {time}?', {
            name,
            time: formatExactMoment(since),
          }),
    description: t(
      'Its changes to records are taken back as one change. Others’ edits of other fields stay.',
    ),
    verb: t('Undo'),
    outcome: { what: t('The changes of “{name}” were taken back', { name }) },
    isOpenEnded: true,
    write: (verbs, body) => verbs.undoKeyChanges({ id, body: { ...body, since } }),
  };
}

export function restore(object: string, id: string, title: string): WayBack {
  return {
    title: t('Restore {title}?', { title }),
    description: t(
      'It comes back with what was deleted with it, and into the lookups that it left.',
    ),
    verb: t('Restore'),
    outcome: { what: t('Record restored') },
    write: (verbs, body) => verbs.restoreRecord({ object, id, body }),
  };
}

/** Without `objects`, it is of them all. */
export function rewind(to: string, objects: string[] | undefined): WayBack {
  return {
    title: t('Rewind to {time}?', { time: formatExactMoment(to) }),
    description: t(
      'Records go back to how they were then. No flow starts, and a rewind can be undone.',
    ),
    verb: t('Rewind'),
    outcome: { what: t('Records rewound') },
    isOpenEnded: true,
    caution: t('I understand that this takes back everyone’s work on these records since then.'),
    write: (verbs, body) => verbs.rewindChanges({ body: { ...body, to, objects } }),
  };
}
