import { present } from '@objectsmith/core';
import { column, oneOf } from '@objectsmith/driver-sql';
import { membersOf } from '@objectsmith/engine';
import type { Handled, RouteRequest } from '@objectsmith/feature';
import { own, sameJson, type Json, type JsonObject } from '@objectsmith/spec';
import { entriesWith } from '../log/find-changes.js';
import { LoggedTable } from '../log/logged-table.js';
import { read, type Parts } from '../parts.js';
import { ENTRIES, type Entry } from '../tables.js';
import type { Comeback } from './comeback.js';
import { familyOf, findDeleted, withoutOrphans, type Deleted } from './deleted-family.js';
import { goBack, refuseConflicts } from './go-back.js';

/** Brings a record back from the trash, with what its delete took along and the lookups that it cleared. */
export function restoreRecord(
  parts: Parts,
  request: RouteRequest<'restoreRecord'>,
): Promise<Handled<'restoreRecord'>> {
  const { object, id } = request.params;
  return goBack(parts, request, {
    cause: { kind: 'restore' },
    coversHooks: () => false,
    async size() {
      const { changes } = await read(parts, request.caller, (reading) =>
        findDeleted(reading, object, id),
      );
      return changes.reduce((sum, { size }) => sum + size, 0);
    },
    async run(comeback) {
      const { writing } = comeback;
      const root = await findDeleted(writing, object, id);
      const family = await withoutOrphans(writing, await familyOf(writing, root));
      for (const member of family) writing.promised.add(member.id);
      await revive(comeback, family);
      for await (const entries of entriesWith(writing.store, root.changes, 'release')) {
        for (const entry of entries) await comeback.retries.attempt(() => relink(comeback, entry));
      }
      await comeback.retries.settle();
    },
    async conclude(plan, { records }, isForced) {
      refuseConflicts(plan, isForced);
      return { object, id, record: await records.get(object, id) };
    },
  });
}

async function revive(comeback: Comeback, members: readonly Deleted[]): Promise<void> {
  const { store, clues } = comeback.writing;
  const entries = store.table(ENTRIES);
  for (const { table, id, seq } of members) {
    const entry = present(await entries.first({ seq }), 'the delete');
    const version = await clues.settle(store, () => table.before(entry, null, clues));
    const { values, unfit = {} } = present(version, 'the record');
    const fields = Object.keys(unfit).filter((name) => table.given.includes(name));
    if (fields.length > 0) {
      comeback.conflict({ object: table.name, id, isKnown: true }, { reason: 'unfit', fields });
    }
    await comeback.retries.attempt(() =>
      comeback.write(table, id, { kind: 'revive', values }, entry),
    );
  }
}

/** A lookup that has been filled since stays. A list gets its member back, where it stood if nothing else has changed. */
async function relink(comeback: Comeback, entry: Entry): Promise<void> {
  const { store, snapshot, promised, clues } = comeback.writing;
  const table = LoggedTable.live(snapshot, entry.tableId);
  const held = Object.values(entry.former ?? {}).flat();
  if (!table || !held.some((id) => promised.has(id as string))) return;
  const [row] = await store.records.select(table.source, {
    where: oneOf(column('id'), [entry.recordId]),
    lock: 'change',
  });
  const now = row && table.decode(row);
  const old = now && (await clues.settle(store, () => table.before(entry, now, clues)));
  if (!old) return;

  const values: JsonObject = {};
  for (const field of table.object.fields.values()) {
    const [was, is] = [old, now].map((version) => own(version.values, field.name) ?? null) as [
      Json,
      Json,
    ];
    const members = membersOf(is, field);
    const back = membersOf(was, field).filter(
      (id) => promised.has(id as string) && !members.includes(id),
    );
    if (!field.reference || back.length === 0 || !table.given.includes(field.name)) continue;
    if (Array.isArray(was)) {
      const inPlace = was.filter((id) => members.includes(id) || back.includes(id));
      const isAsLeft = sameJson(
        inPlace.filter((id) => !back.includes(id)),
        members,
      );
      values[field.name] = isAsLeft ? inPlace : [...members, ...back];
    } else if (is === null) values[field.name] = was;
  }
  if (Object.keys(values).length > 0) {
    await comeback.write(table, entry.recordId, { kind: 'relink', values });
  }
}
