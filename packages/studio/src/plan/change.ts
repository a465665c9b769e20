import type { Client, WriteRouteId } from '@objectsmith/client';

/** The metadata writes: those that only plan, or the real ones. */
export type Verbs<Answer> = {
  [Id in WriteRouteId]: (...input: Parameters<Client['plan'][Id]>) => Promise<Answer>;
};

export interface WriteOptions {
  query: { force: boolean; ifRevision?: number; ifDigest?: string };
  body: { message?: string };
}

/** A change to metadata. It is stated once, so that what is applied is what was planned. */
export interface Change {
  title: string;
  /** What it will do, in a sentence or two. */
  description: string;
  /** The label of the button that applies it. */
  verb: string;
  /** What to say once it has landed. */
  outcome: string;
  write: <Answer>(verbs: Verbs<Answer>, options: WriteOptions) => Promise<Answer>;
  /** Its commit takes a message. */
  takesMessage?: boolean;
  /** The package whose drafts it acts on, which can still be edited. */
  draftsOf?: string;
  /** The digest of a plan that the user has been told of. If this one is another, they are warned. */
  announced?: string | undefined;
  /** Someone else has written its items, so new ones are shown in full. */
  isReview?: boolean;
  /** No undo takes it back. */
  isFinal?: boolean;
  /** The package whose editors mend the plan's problems. */
  editIn?: string;
  /** Where to go afterwards. */
  next?: string;
}
