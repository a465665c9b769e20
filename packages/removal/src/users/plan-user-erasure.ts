import {
  and,
  column,
  compare,
  oneOf,
  or,
  type Predicate,
  type Store,
  type TableEntry,
} from '@objectsmith/driver-sql';
import type { Snapshot } from '@objectsmith/engine';
import { EVERYWHERE } from '@objectsmith/identity';
import { indexesOf } from '@objectsmith/metadata-protocol';
import type { HandedField, UserErasurePlan } from '@objectsmith/spec';
import { handOver, isShared, type Link } from '../erasure/replacement.js';
import { lonersAmong } from './loners.js';
import type { Estate } from './settle-estate.js';

/** What erasing a user would do to the records that are in service. */
export async function planUserErasure(
  store: Store,
  snapshot: Snapshot,
  { user, scope, heirs, sharedHeirId, cleared }: Estate,
): Promise<UserErasurePlan> {
  const goes = scope === EVERYWHERE || (await lonersAmong(store, [user.id], scope)).length > 0;
  const handOvers: UserErasurePlan['handOvers'] = [];
  const tables = [...snapshot.storage.tables.values()]
    .filter(({ retired }) => !retired)
    .sort((a, b) => a.object.localeCompare(b.object));
  for (const [organizationId, heirId] of [
    ...heirs,
    ...(goes ? [[null, sharedHeirId] as const] : []),
  ]) {
    const fields: HandedField[] = [];
    const home = oneOf(column('organization_id'), [organizationId]);
    for (const table of tables) {
      if (isShared(snapshot, table) !== (organizationId === null)) continue;
      for (const link of handOver([user.id], heirId, cleared)(snapshot, table)) {
        const naming = and(home, link.suspects);
        const count = link.entry?.retired ? 0 : await store.records.count(table.table, naming);
        if (count === 0) continue;
        const taken = collisions(snapshot, table, link);
        const emptied =
          link.heirId === null ? count : await store.records.count(table.table, and(naming, taken));
        const declared = snapshot.registry.object(table.object)?.fields.get(link.field);
        const isOptional = declared !== undefined && !declared.required;
        fields.push({
          object: table.object,
          field: link.field,
          isOptional,
          handed: count - emptied,
          emptied,
        });
      }
    }
    if (organizationId !== null || fields.length > 0) {
      handOvers.push({ organizationId, heirId, fields });
    }
  }
  return { userId: user.id, account: goes ? 'erased' : 'stays', handOvers };
}

/** The rows that would break a unique rule if they named the heir. */
function collisions(snapshot: Snapshot, { object, table }: TableEntry, link: Link): Predicate {
  const heirs = oneOf(column(link.column), [link.heirId]);
  const rules = [...indexesOf(snapshot, object).values()]
    .map(({ unique, columns }) => (unique ? columns.map(({ name }) => name) : []))
    .filter((names) => names.includes(link.column));
  return or(
    ...rules.map((names): Predicate => {
      const on = names.filter((name) => name !== link.column).map((name) => [name, name] as const);
      if (on.length === 0) {
        const subject = { kind: 'value', value: link.heirId } as const;
        return { kind: 'related', subject, table, key: link.column, where: true };
      }
      const aggregate = { kind: 'aggregate', function: 'count' } as const;
      return compare({ kind: 'rollup', aggregate, table, on, where: heirs }, '>', 0);
    }),
  );
}
