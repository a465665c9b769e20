import { chunks, groupBy } from '@objectsmith/core';
import {
  and,
  ByTransaction,
  column,
  not,
  oneOf,
  or,
  type Predicate,
  type RowOf,
  type Table,
  type TableQuery,
  type Transaction,
} from '@objectsmith/driver-sql';
import { namesRecords, type Eraser, type Erasure, type OnErased } from '@objectsmith/feature';
import { FORMER_MEMBERS, MEMBERS, USERS } from '@objectsmith/identity';
import { RECEIPTS } from './dispatcher/receipts.js';
import {
  MAY_HOLD_ANYTHING,
  outcomeOf,
  TELLS_WHAT_IT_HOLDS,
  withoutAnswer,
} from './dispatcher/stored-outcome.js';

// An erasure takes the answer out of each receipt that may hold what it erases. The receipt stays, so no repeat runs.

type Row = Pick<RowOf<typeof RECEIPTS>, 'id' | 'outcome'>;
type Query = TableQuery<RowOf<typeof RECEIPTS>, keyof Row>;

/** For more ids than this, reading the receipts once is quicker than having the database look for each. */
const SOUGHT = 10;
const BATCH = 500;
const ONLY = ['id', 'outcome'] as const;

/** The records that a transaction has erased, and who could read them. Undefined stands for every organization. */
const erased = new ByTransaction<{ ids: Set<string>; readers: Set<string | undefined> }>();

/** Goes through the receipts once, however many batches of records are erased. `isGroup`: a user reaches all of their organizations at once. */
export function eraseReceipts(isGroup: boolean): OnErased {
  return (transaction, tableId, recordIds, { snapshot, readers }) => {
    const sofar = erased.get(transaction);
    const all = sofar ?? { ids: new Set<string>(), readers: new Set<string | undefined>() };
    for (const id of recordIds) all.ids.add(id);
    // A record of a removed object goes only along with a parent, which has the same readers.
    if (!snapshot.storage.tables.get(tableId)?.retired) {
      for (const reader of readers ?? [undefined]) all.readers.add(reader);
    }
    if (sofar) return Promise.resolve();
    erased.set(transaction, all);
    transaction.beforeCommit(async () => {
      const homes = [...all.readers].filter((id) => id !== undefined);
      const reach = all.readers.has(undefined) || or(sentIn(homes), isGroup && byMembers(homes));
      await eraseAtOnce(transaction, all.ids, reach);
    });
    return Promise.resolve();
  };
}

/** Asks for no order: that of the primary key, which is a hash, would have the scan jump about the table. */
async function eraseAtOnce(
  transaction: Transaction,
  ids: ReadonlySet<string>,
  reach: Predicate,
): Promise<void> {
  const [receipts, { matching }] = [transaction.table(RECEIPTS), holding([...ids], reach)];
  for (const found of chunks(await receipts.find({}, { only: ['id'], matching }), BATCH)) {
    const rows = await receipts.find({ id: found.map(({ id }) => id) }, { only: ONLY });
    const id = rows.filter((row) => mayHold(row, ids)).map((row) => row.id);
    if (id.length === 0) continue;
    await dropAnswers(await receipts.find({ id }, { only: ONLY, lock: 'change' }), transaction);
  }
}

/** Members and the operator can manage an organization while they work in another, so their receipts count too. */
export const receiptsEraser: Eraser = {
  async organization(erasure) {
    const { organizationId } = erasure;
    // Without its receipt, a user's repeat would be a new write in their next organization.
    const matching = not(oneOf(column('user_id'), [null]));
    const own = { where: { organizationId }, matching, only: ONLY };
    await erasure.each(RECEIPTS, own, async (rows, transaction) => {
      await dropAnswers(rows, transaction);
      const id = rows.map((row) => row.id);
      await transaction.table(RECEIPTS).update({ id }, { organizationId: null });
    });
    await eraseHolding(erasure, [organizationId], managing(organizationId));
  },
  member: (erasure) => eraseHolding(erasure, [erasure.user.id], managing(erasure.organizationId)),
  async accounts(erasure) {
    const ids = erasure.users.map(({ id }) => id);
    // Nobody can send these again.
    await erasure.each(RECEIPTS, { where: { userId: ids }, only: ['id'] }, (rows, transaction) =>
      transaction.table(RECEIPTS).delete({ id: rows.map(({ id }) => id) }),
    );
    // Records outside tenancy name them to every organization.
    await eraseHolding(erasure, ids, erasure.everywhere || BY_OPERATOR, true);
  },
};

const BY_OPERATOR = sentBy(USERS, 'id', oneOf(column('is_operator'), [1]));

function eraseHolding(erasure: Erasure, ...sought: Parameters<typeof holding>): Promise<void> {
  const ids = new Set(sought[0]);
  return erasure.each(RECEIPTS, holding(...sought), (rows, transaction) =>
    dropAnswers(
      rows.filter((row) => mayHold(row, ids)),
      transaction,
    ),
  );
}

/** The receipts within `reach` that may hold anything, and those within `named`, which includes it, that may name one of some ids. */
function holding(ids: readonly string[], reach: Predicate, named: Predicate = reach): Query {
  const names = ids.length > SOUGHT || namesRecords('outcome', ids);
  const matching = and(named, or(and(reach, MAY_HOLD_ANYTHING), and(TELLS_WHAT_IT_HOLDS, names)));
  return { matching, only: ONLY };
}

function mayHold({ outcome }: Row, ids: ReadonlySet<string>): boolean {
  return outcomeOf(outcome).holds?.some((id) => ids.has(id)) ?? true;
}

/** The rows are locked, since a write that is under way may end at any moment. */
async function dropAnswers(rows: readonly Row[], transaction: Transaction): Promise<void> {
  for (const [outcome, alike] of groupBy(rows, (row) => withoutAnswer(outcomeOf(row.outcome)))) {
    await transaction.table(RECEIPTS).update({ id: alike.map(({ id }) => id) }, { outcome });
  }
}

function managing(organizationId: string): Predicate {
  return or(sentIn([organizationId]), byMembers([organizationId]), BY_OPERATOR);
}

/** This tests a table of members as well as that of receipts. */
function sentIn(organizationIds: readonly string[]): Predicate {
  return oneOf(column('organization_id'), organizationIds);
}

function byMembers(organizationIds: readonly string[]): Predicate {
  const where = sentIn(organizationIds);
  return or(sentBy(MEMBERS, 'user_id', where), sentBy(FORMER_MEMBERS, 'user_id', where));
}

function sentBy({ name }: Table, key: string, where: Predicate): Predicate {
  return { kind: 'related', subject: column('user_id'), table: name, key, where };
}
