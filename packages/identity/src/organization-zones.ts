import type { Transaction } from '@objectsmith/driver-sql';
import type { Environment } from '@objectsmith/engine';
import { TIME_ZONES } from './tables.js';

/** Stores the organizations' time zones, and keeps this node's environment abreast of them. */
export class OrganizationZones {
  #identityRevision: number | undefined;
  #revision = 0;

  constructor(private readonly environment: Environment) {}

  /** Takes note of the identity revision, which every choice of a zone raises. */
  async observe(identityRevision: number): Promise<void> {
    if (identityRevision === this.#identityRevision) return;
    await this.catchUp();
    this.#identityRevision = identityRevision;
  }

  /** Reads the choices that are new to this node. */
  async catchUp(): Promise<void> {
    const rows = await this.environment.database.reader
      .table(TIME_ZONES)
      .find({ revision: { above: this.#revision } }, { orderBy: ['revision'] });
    // Another read may have overtaken this one.
    const fresh = rows.filter(({ revision }) => revision > this.#revision);
    if (fresh.length === 0) return;
    this.#revision = fresh.at(-1)?.revision ?? this.#revision;
    this.environment.learnTimeZones(fresh.map(({ id, timeZone }) => [id, timeZone]));
  }

  /** For a change of the directory, of which one runs at a time. */
  async store(transaction: Transaction, id: string, timeZone: string): Promise<void> {
    const table = transaction.table(TIME_ZONES);
    const last = await table.first({}, { orderBy: ['revision'], descending: true });
    await table.put({ id, timeZone, revision: (last?.revision ?? 0) + 1 });
  }
}
