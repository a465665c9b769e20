import { groupBy } from '@objectsmith/core';
import type { Store, Transaction } from '@objectsmith/driver-sql';
import { newId } from '@objectsmith/engine';
import { touchInboxes } from '@objectsmith/notifications';
import { restamp } from '@objectsmith/sharing';
import { SEATS, type RequestRow, type SeatRow, type SeatState } from '../tables.js';

/** A request with its seats. */
export interface Seated {
  request: RequestRow;
  seats: SeatRow[];
}

export async function withSeats(store: Store, requests: readonly RequestRow[]): Promise<Seated[]> {
  const requestId = requests.map(({ id }) => id);
  const seats = await store.table(SEATS).find({ requestId }, { orderBy: ['id'] });
  const byRequest = groupBy(seats, (seat) => seat.requestId);
  return requests.map((request) => ({ request, seats: byRequest.get(request.id) ?? [] }));
}

export function usersIn(seats: readonly SeatRow[], ...states: SeatState[]): string[] {
  return seats.flatMap(({ userId, state }) => (states.includes(state) ? (userId ?? []) : []));
}

/** Gives users seats, each in some groups. */
export async function addSeats(
  transaction: Transaction,
  { request, seats }: Seated,
  state: SeatState,
  users: Iterable<readonly [userId: string, groups: string[]]>,
): Promise<void> {
  const { id: requestId, organizationId, tableId, recordId } = request;
  const shared = { organizationId, requestId, tableId, recordId, state };
  const added = Array.from(users, ([userId, groups]) => ({
    id: newId(),
    userId,
    groups,
    ...shared,
  }));
  if (added.length === 0) return;
  await transaction.table(SEATS).insert(added);
  seats.push(...added);
  await announce(transaction, added);
}

export async function moveSeats(
  transaction: Transaction,
  seats: readonly SeatRow[],
  state: Exclude<SeatState, 'waiting'>,
): Promise<void> {
  if (seats.length === 0) return;
  await transaction.table(SEATS).update({ id: seats.map(({ id }) => id) }, { state });
  await announce(transaction, seats);
  for (const seat of seats) seat.state = state;
}

/** Has the users' open screens read again. A waiting seat opens its record, so their lists have to look again too. */
async function announce(transaction: Transaction, seats: readonly SeatRow[]): Promise<void> {
  const organizationId = seats[0]?.organizationId ?? '';
  touchInboxes(transaction, organizationId, [
    ...new Set(seats.flatMap(({ userId }) => userId ?? [])),
  ]);
  for (const userId of usersIn(seats, 'waiting').sort()) {
    await restamp(transaction, { organizationId, userId });
  }
}
