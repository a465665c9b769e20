import { isWalled } from '@objectsmith/core';
import {
  COLUMNS,
  defineTable,
  type Store,
  type Table,
  type Transaction,
} from '@objectsmith/driver-sql';
import type { Environment, Snapshot } from '@objectsmith/engine';
import { ORGANIZATIONS } from '@objectsmith/identity';
import type { Timing } from './timing.js';

const { label, text, optional } = COLUMNS;

/** The next time of one item, by its name. `schedule` is the key of the timing that `dueAt` follows from. */
export interface TimetableRow {
  id: string;
  schedule: string;
  dueAt: string | null;
}

export function timetableTable(name: string, since: number): Table<TimetableRow> {
  const columns = { id: label(), schedule: text(), dueAt: optional(label()) };
  return defineTable({ name, since, columns });
}

/** Something that happens on a schedule. */
export interface Appointment {
  timing: Timing;
  /** Whether it also happens when it is new. */
  beginsAtOnce?: boolean;
  /** Queues its work, in the transaction that moves its time on. */
  keep(transaction: Transaction): Promise<unknown>;
}

/**
 * Keeps appointments, each once across all nodes: its next time is a row, and the node that moves that on queues
 * the work. Times that passed while no node was up count as one, and those from before it was known as none.
 */
export class Timetable {
  #settled: { snapshot: Snapshot; until: string } | undefined;

  constructor(
    private readonly environment: Environment,
    private readonly table: Table<TimetableRow>,
    private readonly appointmentsIn: (snapshot: Snapshot) => ReadonlyMap<string, Appointment>,
  ) {}

  readonly tick = async (): Promise<void> => {
    const { environment } = this;
    const [snapshot, now] = [environment.current, new Date().toISOString()];
    if (this.#settled?.snapshot === snapshot && now < this.#settled.until) return;

    const rows = await environment.database.reader.table(this.table).find();
    const appointments = this.appointmentsIn(snapshot);
    const isSettled = ({ id, schedule, dueAt }: TimetableRow): boolean =>
      schedule === appointments.get(id)?.timing.key && (dueAt === null || dueAt > now);
    if (rows.length === appointments.size && rows.every(isSettled)) {
      const [until = '9999'] = rows.flatMap(({ dueAt }) => dueAt ?? []).sort();
      this.#settled = { snapshot, until };
    } else await environment.write((transaction, current) => this.#advance(transaction, current));
  };

  async #advance(transaction: Transaction, snapshot: Snapshot): Promise<void> {
    await transaction.takeTurn('schedules');
    const table = transaction.table(this.table);
    const appointments = this.appointmentsIn(snapshot);
    const rows = new Map((await table.find()).map((row) => [row.id, row]));
    for (const id of rows.keys()) if (!appointments.has(id)) await table.delete({ id });

    const now = new Date();
    for (const [id, appointment] of appointments) {
      const { timing } = appointment;
      const row = rows.get(id);
      const isNew = row?.schedule !== timing.key;
      const last = !isNew && row.dueAt !== null ? new Date(row.dueAt) : undefined;
      if (!isNew && (!last || last > now)) continue;
      const dueAt = timing.next(now, last)?.toISOString() ?? null;
      await table.put({ id, schedule: timing.key, dueAt });
      if (!isNew || appointment.beginsAtOnce) await appointment.keep(transaction);
    }
  }
}

/** The organizations in which scheduled work runs. Null is the platform, which reaches no tenant's records. */
export async function homesOf(
  { tenancy }: Environment,
  store: Store,
  perOrganization: boolean,
): Promise<(string | null)[]> {
  if (!isWalled(tenancy.posture)) return [tenancy.defaultOrganizationId];
  if (!perOrganization) return [null];
  return (await store.table(ORGANIZATIONS).find({}, { only: ['id'] })).map(({ id }) => id);
}
