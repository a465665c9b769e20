import { COLUMNS, defineTable, type Table } from '@objectsmith/driver-sql';

/** One item's credentials in one state, by slot. In a draft, null clears the slot at publish. */
export type Sealed = Record<string, string | null>;

interface CredentialRow {
  /** `active:` or `draft:`, and the item's name. */
  id: string;
  sealed: Sealed;
}

/** A type of item that holds credentials. */
export interface CredentialHolder {
  type: string;
  table: Table<CredentialRow>;
  /** The name under which a commit keeps its changes to them. */
  keptAs: string;
}

/** Declares the table for one type's credentials. */
export function credentialTable(name: string, since: number): Table<CredentialRow> {
  return defineTable({
    name,
    since,
    columns: { id: COLUMNS.label(), sealed: COLUMNS.json<Sealed>() },
  });
}
