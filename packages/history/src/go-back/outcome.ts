import { own, sameJson, type JsonObject } from '@objectsmith/spec';
import type { Version } from '../log/logged-table.js';
import type { Step } from '../log/retrace.js';
import type { Entry } from '../tables.js';

/** The versions of one record that decide what taking back some of its writes means. Null where it did not exist. */
export class Course {
  /** Before the writes that are taken back, and after them. */
  old: Version | null = null;
  left: Version | null = null;
  /** As this undo found it, and as it is now that the undo is under way. */
  found: Version | null = null;
  now: Version | null = null;
  /** The delete that it would come back from. */
  deletion: Entry | undefined;
  steps = 0;
  /** Whether any of its writes is taken back. */
  isConcerned = false;
  /** Whether all of those only cleared or filled lookups, for the sake of other records. */
  isUpkeep = true;
  /** Whether another record has taken its id since. */
  isReplaced = false;

  /** Takes in the record's steps, newest first. */
  add({ entry, before, after, isLast }: Step, role: 'own' | 'undone' | 'other'): void {
    this.steps++;
    if (isLast) this.found = this.now = after;
    if (entry.action === 'delete') this.deletion ??= entry;
    if (role === 'own') this.found = before;
    if (role === 'other' && entry.action === 'create' && !this.isConcerned) this.isReplaced = true;
    if (role !== 'undone') return;
    if (!this.isConcerned) this.left = after;
    this.isConcerned = true;
    this.old = before;
    this.isUpkeep &&= entry.cause === 'release' || entry.cause === 'relink';
  }
}

export type Write =
  | { kind: 'remove' }
  | { kind: 'revive'; values: JsonObject }
  | { kind: 'putBack' | 'relink'; values: JsonObject };

export interface Outcome {
  write?: Write;
  conflict?: { reason: 'edited' | 'deleted' | 'replaced' | 'unfit'; fields: string[] };
}

/** Merges by field: a value goes back, and where it is no longer what the writes left, that is a conflict. */
export function outcomeOf(course: Course, given: readonly string[]): Outcome {
  const { old, left, found, now } = course;
  if (!course.isConcerned || (!old && !left)) return {};
  if (course.isReplaced) return { conflict: { reason: 'replaced', fields: [] } };
  const differing = (a: Version, b: Version, among = given): string[] =>
    among.filter((name) => !isSame(a, b, name));
  const conflictOf = (reason: 'edited' | 'unfit', fields: string[]): Outcome['conflict'] =>
    fields.length > 0 ? { reason, fields } : undefined;

  if (!old) {
    const conflict = conflictOf('edited', left && found ? differing(found, left) : []);
    return { write: now ? { kind: 'remove' } : undefined, conflict };
  }
  const unfit = given.filter((name) => own(old.unfit, name) !== undefined);
  if (!left) {
    // Someone has brought it back already.
    if (found ?? now) return {};
    return { write: { kind: 'revive', values: old.values }, conflict: conflictOf('unfit', unfit) };
  }

  const changed = differing(old, left);
  if (changed.length === 0 && found && now) return {};
  if (!found) {
    const matters = changed.length > 0 && !course.isUpkeep;
    return matters ? { conflict: { reason: 'deleted', fields: [] } } : {};
  }
  const edited = differing(found, left, differing(found, old, changed));
  const lost = unfit.filter((name) => changed.includes(name));
  const conflict = conflictOf('unfit', lost) ?? conflictOf('edited', edited);
  const names = differing(now ?? found, old, changed).filter((name) => !lost.includes(name));
  const values = Object.fromEntries(names.map((name) => [name, old.values[name] ?? null]));
  // This undo has itself taken the record along, with a parent that it was about to leave.
  if (!now) return { write: { kind: 'revive', values: { ...found.values, ...values } }, conflict };
  const kind = course.isUpkeep && edited.length === 0 ? 'relink' : 'putBack';
  return { write: names.length > 0 ? { kind, values } : undefined, conflict };
}

function isSame(a: Version, b: Version, name: string): boolean {
  return (
    sameJson(own(a.values, name) ?? null, own(b.values, name) ?? null) &&
    sameJson(own(a.unfit, name), own(b.unfit, name))
  );
}
