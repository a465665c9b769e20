import type { Store, Transaction } from '@objectsmith/driver-sql';
import { own } from '@objectsmith/spec';
import type { CredentialHolder, Sealed } from './credential-holder.js';

/** A change to one slot of an item. Both sides are encrypted; an absent side is an empty slot. */
export interface CredentialChange {
  name: string;
  state: 'active' | 'draft';
  slot: string;
  before?: string | null;
  after?: string | null;
}

type Place = Pick<CredentialChange, 'name' | 'state'>;

const rowId = ({ state, name }: Place): string => `${state}:${name}`;

export async function readCredentials(
  { table }: CredentialHolder,
  store: Store,
  place: Place,
): Promise<Sealed> {
  return (await store.table(table).first({ id: rowId(place) }))?.sealed ?? {};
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
  holder: CredentialHolder,
  transaction: Transaction,
  changes: readonly CredentialChange[],
): Promise<void> {
  const table = transaction.table(holder.table);
  for (const change of changes) {
    const stored = await readCredentials(holder, transaction, change);
    const sealed = withSlot(stored, change.slot, change.after);
    if (Object.keys(sealed).length > 0) await table.put({ id: rowId(change), sealed });
    else await table.delete({ id: rowId(change) });
  }
}
