import { ObjectsmithError, present } from '@objectsmith/core';
import { and, column, compare, oneOf, or } from '@objectsmith/driver-sql';
import type { RouteRequest } from '@objectsmith/feature';
import { withKeyNames } from '@objectsmith/identity';
import { reachesTable, type Change, type RouteAnswer } from '@objectsmith/spec';
import { changesSince, marksOf, touching } from '../log/find-changes.js';
import { LoggedTable } from '../log/logged-table.js';
import { ASIDE } from '../log/recorder.js';
import { isAdminOf, momentOf, read, type Parts, type Reading } from '../parts.js';
import { CHANGES, type ChangeRow } from '../tables.js';
import { countObjects } from './count-objects.js';
import { DEFAULT_PAGE, unknownCursor } from './paging.js';

const USER = column('user_id');

/** The changes of the caller's organization: all for an admin, and a member's own. */
export function listChanges(
  parts: Parts,
  { caller, query }: RouteRequest<'listChanges'>,
): Promise<RouteAnswer<'listChanges'>> {
  const { top = DEFAULT_PAGE, cursor, userId, keyId, object, from, to } = query;
  return read(parts, caller, async (reading) => {
    const { store, snapshot, access, records, since } = reading;
    const organizationId = access.active?.organizationId;
    if (organizationId === undefined) {
      return { changes: [], hasMore: false, nextCursor: null, since };
    }
    const isAdmin = isAdminOf(access, organizationId);
    const tableId =
      object === undefined
        ? undefined
        : LoggedTable.named(snapshot, records.describe(object).name).entry.id;
    const matching = and(
      isAdmin || oneOf(USER, [caller.userId]),
      userId === undefined || oneOf(USER, [userId]),
      keyId === undefined || oneOf(column('key_id'), [keyId]),
      !access.key?.objects || or(...access.key.objects.map((each) => touching(each))),
      tableId === undefined || (reachesTable(access.key, tableId) && touching(tableId)),
      from === undefined || compare(column('at'), '>=', momentOf(from, 'from')),
      to === undefined || compare(column('at'), '<=', momentOf(to, 'to')),
    );
    const last =
      cursor === undefined
        ? undefined
        : await findChange(reading, cursor).then((rows) =>
            rows.find((row) => row.organizationId === organizationId),
          );
    if (cursor !== undefined && !last) throw unknownCursor();
    const pages = changesSince(store, { organizationId, since, matching, limit: top + 1 }, last);
    const found = ((await pages.next()).value as ChangeRow[] | undefined) ?? [];
    const described = found.slice(0, top).map((change) => describe(reading, [change]));
    const changes = await withKeyNames(store, access, described);
    const hasMore = found.length > top;
    return { changes, hasMore, nextCursor: hasMore ? (changes.at(-1)?.id ?? null) : null, since };
  });
}

export function getChange(
  parts: Parts,
  { caller, params }: RouteRequest<'getChange'>,
): Promise<RouteAnswer<'getChange'>> {
  return read(parts, caller, async (reading) => {
    const { store, snapshot, access } = reading;
    const changes = await demandChange(reading, params.id);
    const marks = await marksOf(store, { changes, places: [0, DEFAULT_PAGE] }, false);
    const records = marks.flatMap(({ tableId, recordId: id, action, cause, organizationId }) => {
      const table = LoggedTable.live(snapshot, tableId);
      const isShown =
        reachesTable(access.key, tableId) &&
        (isAdminOf(access, organizationId) || (!ASIDE.has(cause) && cause !== 'cascade'));
      return table && isShown && action !== 'erase' && cause !== 'vacate'
        ? [{ object: table.name, id, action }]
        : [];
    });
    const [change] = await withKeyNames(store, access, [describe(reading, changes)]);
    return { change: present(change, 'the change'), records };
  });
}

/** The parts of a change that a caller may see: one for each of their organizations that it wrote in. */
export async function demandChange(reading: Reading, id: string): Promise<ChangeRow[]> {
  const changes = await findChange(reading, id);
  if (changes.length > 0) return changes;
  throw new ObjectsmithError(
    'CHANGE_NOT_FOUND',
    `There is no change with that id since ${reading.since}. A write that stored no record leaves none.`,
  );
}

async function findChange({ store, access, since }: Reading, id: string): Promise<ChangeRow[]> {
  const rows = id.includes('\0') ? [] : await store.table(CHANGES).find({ id });
  return rows.filter(
    ({ organizationId, userId, at, counts }) =>
      at >= since &&
      (!access.key?.objects || counts.some(([tableId]) => reachesTable(access.key, tableId))) &&
      access.scope.some((part) => part.organizationId === organizationId) &&
      (userId === access.user?.id || isAdminOf(access, organizationId)),
  );
}

function describe(reading: Reading, rows: readonly ChangeRow[]): Change & Pick<ChangeRow, 'keyId'> {
  const { id, at, userId, keyId, cause, subject } = present(rows[0], 'a change');
  const counted = rows.map(({ counts, organizationId }) => ({
    counts,
    isAdmin: isAdminOf(reading.access, organizationId),
  }));
  return { id, at, userId, keyId, cause, subject, objects: countObjects(reading, counted) };
}
