import type { Store, Transaction } from '@objectsmith/driver-sql';
import { own } from '@objectsmith/spec';
import { CREDENTIALS } from '../tables.js';

/** One flow's credentials in one state, by slot. */
export type Sealed = Record<string, string | null>;

/** A change to one slot. Both sides are encrypted; an absent side is an empty slot. */
export interface CredentialChange {
  flow: string;
  state: 'active' | 'draft';
  slot: string;
  before?: string | null;
  after?: string | null;
}

/** The name under which a commit keeps its changes to credentials. */
export const CREDENTIAL_CHANGES = 'automation.credentials';

type Place = Pick<CredentialChange, 'flow' | 'state'>;

const rowId = ({ state, flow }: Place): string => `${state}:${flow}`;

export async function readCredentials(store: Store, place: Place): Promise<Sealed> {
  return (await store.table(CREDENTIALS).first({ id: rowId(place) }))?.sealed ?? {};
}

export function changesBetween(place: Place, before: Sealed, after: Sealed): CredentialChange[] {
  return [...new Set([...Object.keys(before), ...Object.keys(after)])]
    .map((slot) => ({ ...place, slot, before: own(before, slot), after: own(after, slot) }))
    .filter((change) => change.before !== change.after);
}

/** Credentials with one slot set, or emptied. */
export function withSlot(sealed: Sealed, slot: string, value: string | null | undefined): Sealed {
  const others = Object.entries(sealed).filter(([each]) => each !== slot);
  return Object.fromEntries(value === undefined ? others : [...others, [slot, value]]);
}

export async function storeCredentials(
  transaction: Transaction,
  changes: readonly CredentialChange[],
): Promise<void> {
  const table = transaction.table(CREDENTIALS);
  for (const change of changes) {
    const sealed = withSlot(await readCredentials(transaction, change), change.slot, change.after);
    if (Object.keys(sealed).length > 0) await table.put({ id: rowId(change), sealed });
    else await table.delete({ id: rowId(change) });
  }
}
