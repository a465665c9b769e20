import type { Snapshot } from '@objectsmith/engine';
import type { ItemKey, Plan, RouteAccess, WriteOptions } from '@objectsmith/spec';
import type { z } from 'zod';
import type { ChangeContext } from './change-context.js';
import type { ChangeSet } from './change-set.js';
import type { Part } from './participant.js';
import type { Committed } from './write-path/commit.js';

/** What the write path did with a change set. */
export interface Outcome extends Committed {
  /** `commitId` and `plan`, when there is a commit: what every answer gains. */
  receipt: { commitId?: string; plan?: Plan };
  next: Snapshot;
}

/** A change set, and how to answer once it has landed. */
export interface Intent<Answer> {
  changeSet: ChangeSet;
  /** What the verb's own feature does in this change. */
  parts?: Part[];
  answer(outcome: Outcome): Answer | Promise<Answer>;
}

/** A way to change metadata. It only works out a change set: every check is the write path's. */
export interface Verb<Schema extends z.ZodType<WriteOptions>, Answer> {
  /** Its name in the audit. */
  operation: string;
  request: Schema;
  /** By default, `manage_metadata`. */
  access?: RouteAccess;
  uninstalls?: boolean;
  /** What the audit files it under, if not the item or package that the request names. */
  subject?: ItemKey;
  /** Whether a request changes nothing but drafts. Then it takes no lock that writers of records need. */
  onlyDrafts?(request: z.output<Schema>): boolean;
  /** Its items may be slow to check. If they are, that is done before the lock is taken. */
  looksAhead?: boolean;
  /** Completes a request with what is slow to get. It runs after the caller is checked, and before any lock is held. */
  gather?(request: z.output<Schema>): Promise<z.output<Schema>>;
  intend(
    context: ChangeContext,
    request: z.output<Schema>,
  ): Intent<Answer> | Promise<Intent<Answer>>;
}

/** The answer to `dryRun`. */
export class DryRun<Shown = Plan> {
  constructor(readonly plan: Shown) {}
}

/** Declares a verb, inferring its request and answer. */
export function defineVerb<Schema extends z.ZodType<WriteOptions>, Answer>(
  verb: Verb<Schema, Answer>,
): Verb<Schema, Answer> {
  return verb;
}
