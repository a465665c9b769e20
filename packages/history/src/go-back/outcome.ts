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
  /** The change that last wrote it before this undo. */
  lastChangeId: string | undefined;
  /** Whether any of its writes is taken back. */
  isConcerned = false;
  /** Whether all of those only cleared or filled lookups, for the sake of other records. */
  isUpkeep = true;
  /** Whether hooks made all of those. */
  isByHooks = true;
  /** Whether another record has taken its id since. */
  isReplaced = false;
  /** The fields that others wrote between the writes that are taken back, and that going back overwrites. */
  readonly overlaps = new Set<string>();
  /** Whether others wrote it between those writes, and whether it was created there, so that older ones are of another record. */
  #isInterleaved = false;
  #hasBegun = false;

  /** Takes in the record's steps, newest first. */
  add({ entry, before, after, isLast }: Step, role: 'own' | 'undone' | 'other'): void {
    if (entry.action === 'erase') return;
    this.steps++;
    if (role !== 'own') this.lastChangeId ??= entry.changeId;
    if (isLast) this.found = this.now = after;
    if (entry.action === 'delete') this.deletion ??= entry;
    if (role === 'own') this.found = before;
    if (role === 'other' && entry.action === 'create' && !this.isConcerned) this.isReplaced = true;
    if (role === 'other' && this.isConcerned) {
      this.#isInterleaved = true;
      this.#hasBegun ||= entry.action === 'create';
    }
    if (role !== 'undone' || this.#hasBegun) return;
    if (!this.isConcerned) this.left = after;
    this.isConcerned = true;
    this.old = this.#isInterleaved ? this.#without(before, after) : before;
    this.isByHooks &&= entry.cause === 'hook';
    this.isUpkeep &&= entry.cause === 'release' || entry.cause === 'relink';
  }

  /** `old` without one more write, and with what others did after that write. */
  #without(before: Version | null, after: Version | null): Version | null {
    const { old } = this;
    if (!after) return old ?? before;
    if (!old) return null;
    const names = Object.keys({ ...old.values, ...after.values });
    const written = names.filter((name) => !before || !isSame(before, after, name));
    for (const name of written) {
      const isBack = before !== null && isSame(old, before, name);
      if (!isBack && !isSame(old, after, name)) this.overlaps.add(name);
    }
    if (!before) return null;
    const merged = (key: 'values' | 'unfit'): JsonObject =>
      Object.fromEntries(
        names.flatMap((name) => {
          const value = own((written.includes(name) ? before : old)[key], name);
          return value === undefined ? [] : [[name, value]];
        }),
      );
    return { ...old, values: merged('values'), unfit: merged('unfit') };
  }
}

export type Write =
  | { kind: 'remove' }
  | { kind: 'revive' | 'relink'; values: JsonObject }
  | { kind: 'putBack'; values: JsonObject; merges: boolean };

export interface Conflict {
  reason: 'edited' | 'deleted' | 'replaced' | 'unfit';
  fields: string[];
}

export interface Outcome {
  write?: Write | undefined;
  conflicts: Conflict[];
}

const NOTHING: Outcome = { conflicts: [] };

/**
 * Merges by field: a value goes back, and where it is no longer what the writes left, that is a conflict.
 * `returning` has the records that come back with this one.
 */
export function outcomeOf(
  course: Course,
  given: readonly string[],
  returning: ReadonlySet<string>,
): Outcome {
  const { old, left, found, now } = course;
  if (!course.isConcerned || (!old && !left)) return NOTHING;
  if (course.isReplaced) return { conflicts: [{ reason: 'replaced', fields: [] }] };
  const differing = (a: Version, b: Version, among = given): string[] =>
    among.filter((name) => !isSame(a, b, name));
  const conflict = (reason: Conflict['reason'], fields: string[]): Conflict[] =>
    fields.length > 0 ? [{ reason, fields }] : [];
  const overwritten = (stored: Version, written: Version, among = given): string[] =>
    among.filter((name) => course.overlaps.has(name) || !isSame(stored, written, name));

  if (!old) {
    const conflicts = conflict('edited', left && found ? overwritten(found, left) : []);
    return { write: now ? { kind: 'remove' } : undefined, conflicts };
  }
  const unfit = given.filter((name) => own(old.unfit, name) !== undefined);
  if (!left) {
    // Someone has brought it back already.
    if (found ?? now) return NOTHING;
    const conflicts = [...conflict('unfit', unfit), ...conflict('edited', overwritten(old, old))];
    return { write: { kind: 'revive', values: old.values }, conflicts };
  }

  const changed = differing(old, left);
  if (!found) {
    const matters = changed.length > 0 && !course.isUpkeep;
    return matters ? { conflicts: [{ reason: 'deleted', fields: [] }] } : NOTHING;
  }
  const edited = overwritten(found, left, differing(found, old, changed));
  const lost = unfit.filter((name) => changed.includes(name));
  const conflicts = [...conflict('unfit', lost), ...conflict('edited', edited)];
  const names = differing(now ?? found, old, changed).filter((name) => !lost.includes(name));
  const values = Object.fromEntries(names.map((name) => [name, old.values[name] ?? null]));
  // This undo has itself taken the record along, with a parent that it was about to leave.
  if (!now) return { write: { kind: 'revive', values: { ...found.values, ...values } }, conflicts };
  if (names.length === 0) return { conflicts };

  const gained = names.flatMap((name) => {
    const held = [now.values[name]].flat();
    return [values[name] ?? []].flat().filter((id) => !held.includes(id));
  });
  if (course.isUpkeep && edited.length === 0 && gained.every((id) => returning.has(id as string))) {
    return { write: { kind: 'relink', values }, conflicts };
  }
  const merges = differing(found, old).some((name) => !changed.includes(name));
  return { write: { kind: 'putBack', values, merges }, conflicts };
}

function isSame(a: Version, b: Version, name: string): boolean {
  return (
    sameJson(own(a.values, name) ?? null, own(b.values, name) ?? null) &&
    sameJson(own(a.unfit, name), own(b.unfit, name))
  );
}
