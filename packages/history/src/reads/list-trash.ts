import { column, oneOf, and } from '@objectsmith/driver-sql';
import type { RouteRequest } from '@objectsmith/feature';
import { withKeyNames } from '@objectsmith/identity';
import {
  fieldTraits,
  isVirtual,
  LIMITS,
  type JsonObject,
  type RouteAnswer,
} from '@objectsmith/spec';
import {
  changesOf,
  changesSince,
  marksOf,
  slicesOf,
  touching,
  type Mark,
  type Slice,
} from '../log/find-changes.js';
import { LoggedTable } from '../log/logged-table.js';
import { looseRowsOf } from '../log/loose-rows-of.js';
import { forFirst, stepsOf } from '../log/retrace.js';
import { read, type Parts, type Reading } from '../parts.js';
import { CHANGES, type ChangeRow, type Entry } from '../tables.js';
import { cursorOf, DEFAULT_PAGE, sizeOf, unknownCursor } from './paging.js';

type Answer = RouteAnswer<'listTrash'>;

/** A deleted record, with the change that deleted it. */
interface Found extends Pick<ChangeRow, 'at' | 'userId' | 'keyId'> {
  record: JsonObject & { id: string };
  changeId: string;
}

/** The deleted records that a caller could read, if they were there. */
export function listTrash(
  parts: Parts,
  { caller, params: { object }, query }: RouteRequest<'listTrash'>,
): Promise<Answer> {
  const { top = DEFAULT_PAGE, cursor } = query;
  return read(parts, caller, async (reading) => {
    reading.records.view(object);
    const table = LoggedTable.named(reading.snapshot, object);
    const found: Found[] = [];
    let [nextCursor, bytes]: [string | null, number] = [null, 0];
    async function page(hasMore: boolean): Promise<Answer> {
      const named = await withKeyNames(reading.store, reading.access, found);
      const records = named.map(({ record, ...deleted }) => ({ ...record, _deleted: deleted }));
      return { object, records, hasMore, nextCursor: hasMore ? nextCursor : null };
    }
    for await (const deletes of deletesOf(reading, table, cursor)) {
      const changeOf = await changesOf(reading.store, deletes);
      for (let rest = deletes; rest.length > 0;) {
        const { result, taken } = await forFirst(rest, (first, mayGiveUp) =>
          inTrash(reading, table, first, mayGiveUp),
        );
        rest = rest.slice(taken);
        for (const { entry, record } of result) {
          bytes += sizeOf(record);
          if (found.length === top || (found.length > 0 && bytes > LIMITS.pageBytes)) {
            return page(true);
          }
          const { at = '', userId = null, keyId = null } = changeOf(entry) ?? {};
          const { recordId: id, changeId } = entry;
          found.push({ record: { ...record, id }, at, userId, keyId, changeId });
          nextCursor = cursorOf(entry);
        }
      }
    }
    return page(false);
  });
}

/** Of some deletes, those whose records are still gone and that the caller may see. */
export async function inTrash(
  { store, snapshot, records, clues }: Reading,
  table: LoggedTable,
  deletes: readonly Mark[],
  mayGiveUp: boolean,
): Promise<{ entry: Entry; record: JsonObject }[]> {
  const steps = await stepsOf({ store, clues }, table, deletes, mayGiveUp);
  const gone = deletes.flatMap(({ seq, organizationId }) => {
    const step = steps.get(seq);
    if (!step?.isLast || !step.before) return [];
    const { values } = step.before;
    // The object may have entered or left tenancy since. What was one organization's stays its own.
    if (table.object.tenanted) values.organization_id ??= organizationId;
    else if (values.organization_id !== null) return [];
    return [step];
  });
  const loose = await looseRowsOf({ store, clues }, snapshot, table, gone);
  const sight = await records.view(table.name).over(loose.rows);
  // Its roll-ups went with its children, so nothing that is worked out can be trusted.
  const fields = [...table.object.fields.values()];
  const hasRollups = fields.some((field) => fieldTraits(field).filledBy === 'rollup');
  const unknown = hasRollups ? fields.filter(isVirtual) : [];
  return loose.steps.flatMap(({ entry, before }) => {
    if (before === null || !sight.shows(before)) return [];
    const record = sight.record(before);
    for (const { name } of unknown) if (name in record) record[name] = null;
    return [{ entry, record }];
  });
}

/** A table's deletes in the caller's organizations, newest first, after a cursor. */
async function* deletesOf(
  { store, access, since }: Reading,
  table: LoggedTable,
  cursor: string | undefined,
): AsyncGenerator<Mark[]> {
  const homes = access.scope.map(({ organizationId }) => organizationId);
  const { tenanted } = table.object;
  async function* within(slices: Iterable<Slice>, below = Infinity): AsyncGenerator<Mark[]> {
    for (const slice of slices) {
      if ((slice.places?.[0] ?? 0) >= below) continue;
      yield (await marksOf(store, slice, true)).filter(
        ({ tableId, action, place }) =>
          tableId === table.entry.id && action === 'delete' && place < below,
      );
    }
  }

  let last: ChangeRow | undefined;
  if (cursor !== undefined) {
    const [, id, place] = /^([\w-]+)\.(\d+)$/.exec(cursor) ?? [];
    const changes =
      id === undefined ? [] : await store.table(CHANGES).find({ id }, { orderBy: ['seq'] });
    last = changes.findLast(({ organizationId }) => !tenanted || homes.includes(organizationId));
    if (!last) throw unknownCursor();
    yield* within(slicesOf(last.at < since ? [] : [last], true), Number(place));
  }
  const query = {
    organizationId: tenanted && homes.length === 1 ? homes[0] : undefined,
    since,
    matching: and(
      !tenanted || oneOf(column('organization_id'), homes),
      touching(table.entry.id, 'delete'),
    ),
  };
  for await (const changes of changesSince(store, query, last)) {
    yield* within(slicesOf(changes, true));
  }
}
