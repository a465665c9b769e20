import { foldName, nameFieldOf, namingFields } from '@objectsmith/cells';
import { column, oneOf, type Store } from '@objectsmith/driver-sql';
import { Fault, type Engine, type Snapshot } from '@objectsmith/engine';
import { isVirtual, LIMITS, USER_OBJECT, type Json } from '@objectsmith/spec';
import { homesOf } from './check-targets.js';

/** Where stored values are read from. */
export interface Sources {
  engine: Engine;
  snapshot: Snapshot;
  /** The snapshot that a change leads to. Its objects may have come back, or have other name fields. */
  next?: Snapshot;
  /** The one organization whose rows are asked about, if there is just one. */
  organizationId?: string;
}

/** A record under one of its names. `rank` is the place of that name's field among those that are tried. */
type Entry = [id: string, rank: number, name: string];

interface Found {
  name: Json;
  email: Json | undefined;
  homes: readonly Json[];
}

const ANYWHERE = '*';

/** How an object's records are read, and what names them. */
interface Target {
  snapshot: Snapshot;
  object: string;
  table: string;
  shown: string | undefined;
  naming: string[];
}

/** The records of one object by their ids and their names. A question that cannot be answered yet is kept for `read`. */
export class RecordNames {
  readonly #target: Target | undefined;
  /** Of the ids that were asked for: null where there is no such record. */
  readonly #records = new Map<string, Found | null>();
  readonly #askedIds = new Set<string>();
  /** By organization and folded name. */
  #index: Map<string, Entry[]> | undefined;
  /** Of the records that have been written since: their names now, or null if they are gone. */
  readonly #refreshed = new Map<string, Json[] | null>();
  #isIndexAsked = false;
  #isTooLarge = false;

  constructor(
    private readonly setting: Sources,
    target: string,
  ) {
    this.#target = locate(setting, target);
  }

  get isIndexAsked(): boolean {
    return this.#isIndexAsked;
  }

  get isAsked(): boolean {
    return this.#isIndexAsked || this.#askedIds.size > 0;
  }

  nameOf(id: string, isAddress: boolean): string {
    const record = this.#record(id);
    const name = (isAddress ? record?.email : undefined) ?? record?.name;
    return typeof name === 'string' && name.trim() !== '' ? name : id;
  }

  /** As an import tries them: the id, each name as it is written, and then any name in any case. */
  idOf(text: string, organizationId: string | null): string | Fault {
    const record = this.#record(text);
    const isAtHome = (home: Json): boolean => home === null || home === (organizationId ?? home);
    if (!this.#target || record === undefined || record?.homes.some(isAtHome)) return text;
    if (!this.#index) {
      this.#isIndexAsked = true;
      return text;
    }
    const of = `a record of "${this.#target.object}"`;
    if (this.#isTooLarge) {
      const most = LIMITS.namedRecords.toLocaleString('en-US');
      return new Fault('too_many_names', `must be the id of ${of}, since that has over ${most}`);
    }
    const all = [...new Set([organizationId ?? ANYWHERE, null])]
      .flatMap((home) => this.#index?.get(keyOf(home, text)) ?? [])
      .filter(([id]) => this.#refreshed.get(id) !== null);
    const current = all.filter(([id, , name]) => this.#refreshed.get(id)?.includes(name) !== false);
    const entries = current.length > 0 ? current : all;
    const exact = entries.filter(([, , name]) => name === text);
    const best = exact.reduce((least, [, rank]) => Math.min(least, rank), Infinity);
    const found = exact.length > 0 ? exact.filter(([, rank]) => rank === best) : entries;
    const [id, other] = new Set(found.map(([each]) => each));
    if (id === undefined) {
      return new Fault('reference_not_found', `must be the name or id of ${of}`);
    }
    return other === undefined
      ? id
      : new Fault(
          'ambiguous_reference',
          `must be a name that only one record of "${this.#target.object}" has`,
        );
  }

  forgetRecords(): void {
    this.#records.clear();
  }

  forgetNames(): void {
    this.#index = undefined;
  }

  /** Reads what has been asked for. */
  async read(store: Store): Promise<void> {
    const target = this.#target;
    if (!target) return;
    const ids = [...this.#askedIds];
    const homes = await homesOf({ store, ...this.setting }, target.snapshot, target.object, ids);
    const { shown = '' } = target;
    const values = await this.#values(
      store,
      target,
      target.object === USER_OBJECT ? target.naming : shown ? [shown] : [],
      ids,
    );
    for (const id of ids) {
      const [name = null, own] = [values.get(id)?.[shown], homes.get(id)];
      this.#records.set(
        id,
        own || name !== null ? { name, email: values.get(id)?.email, homes: own ?? [] } : null,
      );
    }
    this.#askedIds.clear();
    if (this.#isIndexAsked) await this.#readAll(store, target);
    this.#isIndexAsked = false;
  }

  /** Takes in records that have been written or deleted since all were read. One that was renamed keeps its old name until another has that. */
  async refresh(store: Store, ids: readonly string[]): Promise<void> {
    if (!this.#index || !this.#target) return;
    const records = await this.#add(store, this.#target, this.#index, ids);
    for (const id of ids) {
      const record = records.get(id);
      this.#refreshed.set(id, record ? Object.values(record) : null);
    }
  }

  #record(id: string): Found | null | undefined {
    if (this.#target && !this.#records.has(id)) this.#askedIds.add(id);
    return this.#records.get(id);
  }

  async #readAll(store: Store, target: Target): Promise<void> {
    const { organizationId } = this.setting;
    const guard =
      organizationId === undefined ||
      target.object === USER_OBJECT ||
      oneOf(column('organization_id'), [organizationId, null]);
    const index = new Map<string, Entry[]>();
    let count = 0;
    for await (const rows of store.records.scan({ table: target.table, columns: [], guard })) {
      this.#isTooLarge = (count += rows.length) > LIMITS.namedRecords;
      if (this.#isTooLarge) break;
      await this.#add(store, target, index, rows.flat() as string[]);
    }
    this.#index = index;
  }

  /** Gives the names of those that are there. */
  async #add(
    store: Store,
    target: Target,
    index: Map<string, Entry[]>,
    ids: readonly string[],
  ): ReturnType<Engine['valuesOf']> {
    const homes = await homesOf({ store, ...this.setting }, target.snapshot, target.object, ids);
    const records = await this.#values(store, target, target.naming, ids);
    for (const [id, record] of records) {
      for (const [rank, name] of target.naming.map((field) => record[field]).entries()) {
        if (typeof name !== 'string') continue;
        // A record outside tenancy can name any user.
        const own = [
          ...(homes.get(id) ?? []),
          ...(target.object === USER_OBJECT ? [ANYWHERE] : []),
        ];
        for (const key of own.map((home) => keyOf(home, name))) {
          const entries = index.get(key);
          if (entries) entries.push([id, rank, name]);
          else index.set(key, [[id, rank, name]]);
        }
      }
    }
    return records;
  }

  #values(
    store: Store,
    { snapshot, object }: Target,
    fields: readonly string[],
    ids: readonly string[],
  ): ReturnType<Engine['valuesOf']> {
    return this.setting.engine.valuesOf({ store, snapshot }, object, fields, ids);
  }
}

function keyOf(home: Json, name: string): string {
  return JSON.stringify([home, foldName(name)]);
}

/** Nothing for an object that has no table yet, or none in service. */
function locate({ snapshot, next }: Sources, target: string): Target | undefined {
  if (target === USER_OBJECT) {
    return { snapshot, object: target, table: target, shown: 'name', naming: ['email', 'name'] };
  }
  const [now, then] = [snapshot, next].map((each) => {
    const entry = each?.storage.tables.get(target);
    const object = entry?.retired === null ? each?.registry.object(entry.object) : undefined;
    return each && entry && object && { snapshot: each, entry, object };
  });
  const found = now ?? then;
  if (!found || !snapshot.storage.tables.has(target)) return undefined;

  const { name, definition } = found.object;
  const stored = new Set(snapshot.storage.columnsOf(target).map(({ id }) => id));
  // A text that is becoming a lookup would find its own record.
  const lookups = (next?.storage.columnsOf(target) ?? []).flatMap((each) =>
    each.shape.target !== null && !each.retired ? each.fieldId : [],
  );
  const filled = found.snapshot.storage
    .columnsOf(target)
    .filter(({ id, fieldId, retired }) => stored.has(id) && !retired && !lookups.includes(fieldId))
    .map(({ field }) => field);
  const fields = [...found.object.fields.values()].filter((field) =>
    isVirtual(field) ? found === now : filled.includes(field.name),
  );
  const declared = [then?.object.definition.nameField, definition.nameField];
  const nameField = declared.find((each) => fields.some((field) => field.name === each));
  return {
    snapshot: found.snapshot,
    object: name,
    table: found.entry.table,
    shown: nameFieldOf({ name, nameField, fields })?.name,
    naming: namingFields({ name, nameField, fields }).map((field) => field.name),
  };
}
