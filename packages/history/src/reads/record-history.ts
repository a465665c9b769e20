import { shownValue } from '@objectsmith/engine';
import type { RouteRequest } from '@objectsmith/feature';
import { withKeyNames } from '@objectsmith/identity';
import {
  LIMITS,
  own,
  sameJson,
  type HistoryEntry,
  type Json,
  type RouteAnswer,
} from '@objectsmith/spec';
import { changesOf } from '../log/find-changes.js';
import { LoggedTable, type Version } from '../log/logged-table.js';
import { retrace, type Step } from '../log/retrace.js';
import { read, type Parts } from '../parts.js';
import { cursorOf, DEFAULT_PAGE, sizeOf, unknownCursor } from './paging.js';

/** A record's writes, for someone who can read it now, in the fields that they can read now. */
export function recordHistory(
  parts: Parts,
  { caller, params: { object, id }, query }: RouteRequest<'recordHistory'>,
): Promise<RouteAnswer<'recordHistory'>> {
  const { top = DEFAULT_PAGE, cursor } = query;
  return read(parts, caller, async ({ store, snapshot, access, records, clues, since }) => {
    const record = await records.get(object, id);
    const table = LoggedTable.named(snapshot, object);
    const stored = new Set(
      table.columns.filter(({ retired }) => !retired).map(({ field }) => field),
    );
    const fields = Object.keys(record).filter((name) => stored.has(name) || name === 'owner_id');

    const entries: (HistoryEntry & { keyId: string | null })[] = [];
    let [hasBegun, nextCursor, bytes]: [boolean, string | null, number] = [
      cursor === undefined,
      null,
      0,
    ];
    const page = async (hasMore: boolean): Promise<RouteAnswer<'recordHistory'>> => {
      if (!hasBegun) throw unknownCursor();
      return {
        entries: await withKeyNames(store, access, entries),
        hasMore,
        nextCursor: hasMore ? nextCursor : null,
      };
    };
    for await (const steps of retrace({ store, clues }, { table, ids: [id], floor: 0 })) {
      const changeOf = await changesOf(
        store,
        steps.map(({ entry }) => entry),
      );
      for (const step of steps) {
        const { changeId, action, cause } = step.entry;
        const change = changeOf(step.entry);
        if (!change || change.at < since || action === 'erase') return page(false);
        const changes = hasBegun ? differences(step, table, fields) : [];
        if (hasBegun && (action !== 'update' || changes.length > 0)) {
          bytes += sizeOf(changes);
          if (entries.length === top || (entries.length > 0 && bytes > LIMITS.pageBytes)) {
            return page(true);
          }
          const { at, userId, keyId } = change;
          entries.push({ changeId, at, userId, keyId, action, cause, changes });
          nextCursor = cursorOf(step.entry);
        }
        hasBegun ||= cursorOf(step.entry) === cursor;
        // Anything older is of another record, which had this id before.
        if (action === 'create') return page(false);
      }
    }
    return page(false);
  });
}

/** A delete and a restore change no value. */
function differences(
  { entry, before, after }: Step,
  { object }: LoggedTable,
  fields: readonly string[],
): HistoryEntry['changes'] {
  if (entry.action === 'delete' || entry.action === 'restore') return [];
  const valueIn = (version: Version | null, field: string): Json =>
    own(version?.unfit, field) ?? own(version?.values, field) ?? null;
  return fields
    .map((field) => ({ field, from: valueIn(before, field), to: valueIn(after, field) }))
    .filter(({ from, to }) => !sameJson(from, to))
    .map((change) => {
      const field = object.fields.get(change.field);
      return field
        ? { ...change, from: shownValue(change.from, field), to: shownValue(change.to, field) }
        : change;
    });
}
