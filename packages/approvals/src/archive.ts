import { column } from '@objectsmith/driver-sql';
import { travels, type ArchivePart, type Departure } from '@objectsmith/feature';
import { ACTIONS, REQUESTS, SEATS, type RequestRow, type SeatState } from './tables.js';

const PART = { id: 'id', organizationId: 'organization', requestId: REQUESTS } as const;

const AT_REST: Partial<Record<SeatState, SeatState>> = {
  waiting: 'released',
  revising: 'submitted',
};

/** The trails of records travel with them. Runs stay behind, so a request that was open arrives as cancelled. */
export const ARCHIVE: readonly ArchivePart[] = [
  travels(
    REQUESTS,
    {
      id: 'id',
      organizationId: 'organization',
      tableId: 'table',
      recordId: 'record',
      flow: 'value',
      nodeId: 'value',
      runId: 'id',
      rootId: 'id',
      waitId: 'value',
      submittedBy: 'user',
      status: 'value',
      round: 'value',
      terms: 'value',
      outputs: 'value',
      isLocking: 'value',
      needsAdmin: 'value',
      escalatesAt: 'value',
      createdAt: 'value',
      completedAt: 'value',
    },
    { leave: (rows, departure) => withRecords(rows, ({ id }) => id, departure), arrive: cancelled },
  ),
  travels(
    SEATS,
    {
      ...PART,
      tableId: 'table',
      recordId: 'record',
      userId: 'user',
      state: 'value',
      groups: 'value',
    },
    {
      leave: (rows, departure) => withRecords(rows, ({ requestId }) => requestId, departure),
      arrive: (seat) => ({ ...seat, state: AT_REST[seat.state] ?? seat.state }),
    },
  ),
  travels(
    ACTIONS,
    {
      ...PART,
      position: 'value',
      action: 'value',
      doneBy: 'user',
      asAdmin: 'value',
      comment: 'value',
      fromUserId: 'user',
      toUserId: 'user',
      createdAt: 'value',
    },
    { leave: (rows, departure) => withRecords(rows, ({ requestId }) => requestId, departure) },
  ),
];

function cancelled(request: RequestRow): RequestRow {
  if (request.completedAt !== null) return request;
  const ended = { waitId: null, outputs: null, isLocking: false, needsAdmin: false };
  return {
    ...request,
    ...ended,
    status: 'cancelled',
    escalatesAt: null,
    completedAt: request.createdAt,
  };
}

/** Of some rows, those whose request is about a record that goes into the archive. */
async function withRecords<Row>(
  rows: Row[],
  requestOf: (row: Row) => string,
  { store, snapshot: { storage, registry } }: Departure,
): Promise<Row[]> {
  const [requests, id] = [store.table(REQUESTS), [...new Set(rows.map(requestOf))]];
  const found = await requests.find({ id }, { only: ['tableId'] });
  const kept = new Set<string>();
  for (const tableId of new Set(found.map((request) => request.tableId))) {
    const entry = storage.tables.get(tableId);
    if (!entry || entry.retired || !registry.object(entry.object)?.tenanted) continue;
    const { table } = entry;
    const matching = {
      kind: 'related',
      subject: column('record_id'),
      table,
      key: 'id',
      where: true,
    } as const;
    for (const each of await requests.find({ id, tableId }, { only: ['id'], matching })) {
      kept.add(each.id);
    }
  }
  return rows.filter((row) => kept.has(requestOf(row)));
}
