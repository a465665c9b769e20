import { ObjectsmithError } from '@objectsmith/core';
import { and, column, oneOf, or, type Predicate } from '@objectsmith/driver-sql';
import type { RouteAnswer, RouteParams, RouteQuery } from '@objectsmith/spec';
import { memberOf } from '../requests/member-of.js';
import { takesPart } from '../requests/powers.js';
import { withSeats, type Seated } from '../requests/seats.js';
import { REQUESTS, SEATS, type SeatState } from '../tables.js';
import { describeActions } from './describe-actions.js';
import { describeRequests } from './describe-requests.js';
import type { Reading } from './payloads.js';

const PAGE = 200;
const PER_RECORD = 20;
const NEWEST_FIRST = { orderBy: ['createdAt', 'id'], descending: true } as const;

/** The one answer for a request that does not exist, is another tenant's, or may not be seen. */
export function noSuchRequest(): ObjectsmithError {
  return new ObjectsmithError('RESOURCE_NOT_FOUND', 'There is no such request.');
}

export async function findRequest(
  { environment, store, snapshot, caller }: Reading,
  id: string,
): Promise<Seated> {
  const member = memberOf(environment.accessOf(caller, snapshot));
  const found = await store.table(REQUESTS).find({ id, organizationId: member.organizationId });
  const [seated] = await withSeats(store, found);
  if (!seated || !takesPart(seated, member)) throw noSuchRequest();
  return seated;
}

export async function listRequests(
  reading: Reading,
  query: RouteQuery<'listApprovals'>,
): Promise<RouteAnswer<'listApprovals'>> {
  const { environment, store, snapshot, caller } = reading;
  const { userId, organizationId, isAdmin } = memberOf(environment.accessOf(caller, snapshot));
  const { status, object, recordId, approverId, submitterId, limit = PAGE, offset } = query;
  if (limit > PAGE) {
    throw new ObjectsmithError('INVALID_REQUEST', `A page holds at most ${PAGE} requests.`);
  }
  const tableId = object === undefined ? undefined : (snapshot.storage.tableOf(object)?.id ?? '');
  const where = { organizationId, status, tableId, recordId, submittedBy: submitterId };
  const matching = and(
    query.waiting
      ? or(seating([userId], ['waiting', 'revising']), isAdmin && oneOf(column('needs_admin'), [1]))
      : isAdmin || seating([userId]),
    !approverId || seating(approverId, ['waiting']),
  );
  const requests = store.table(REQUESTS);
  const page = await requests.find(where, { matching, ...NEWEST_FIRST, limit, offset });
  return {
    data: await describeRequests(reading, await withSeats(store, page)),
    total: await requests.count(where, { matching }),
  };
}

/** Anyone who can read a record sees who decided what. A comment may quote a hidden field, so it is for those who take part. */
export async function listForRecord(
  reading: Reading,
  { object, id: recordId }: RouteParams<'listRecordApprovals'>,
): Promise<RouteAnswer<'listRecordApprovals'>> {
  const { engine, environment, store, snapshot, caller } = reading;
  const member = memberOf(environment.accessOf(caller, snapshot));
  const record = await engine.recordsIn(caller, store, snapshot).get(object, recordId);
  const tableId = snapshot.storage.tableOf(object)?.id ?? '';
  const organizationId = snapshot.registry.object(object)?.tenanted
    ? undefined
    : member.organizationId;
  const found = await store
    .table(REQUESTS)
    .find({ recordId, tableId, organizationId }, { ...NEWEST_FIRST, limit: PER_RECORD });
  // An earlier record may have had the same id.
  const since = typeof record.created_at === 'string' ? record.created_at : '';
  const all = await withSeats(
    store,
    found.filter(({ createdAt, completedAt }) => createdAt >= since || completedAt === null),
  );
  const actions = await describeActions(
    store,
    all.map(({ request }) => request.id),
  );
  const open = all
    .filter((each) => each.request.organizationId === member.organizationId)
    .flatMap((each) => (takesPart(each, member) ? each.request.id : []));
  return {
    data: (await describeRequests(reading, all)).map((request) => ({
      ...request,
      actions: actions
        .filter(({ request_id: id }) => id === request.id)
        .map((action) => (open.includes(request.id) ? action : { ...action, comment: undefined })),
    })),
  };
}

/** The requests in which one of some users has a seat. */
function seating(
  userIds: string[],
  states: SeatState[] = ['waiting', 'approved', 'released', 'submitted', 'revising'],
): Predicate {
  return {
    kind: 'related',
    subject: column('id'),
    table: SEATS.name,
    key: 'request_id',
    where: and(oneOf(column('user_id'), userIds), oneOf(column('state'), states)),
    isListed: true,
  };
}
