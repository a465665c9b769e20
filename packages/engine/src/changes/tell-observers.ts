import { ceilingOn, keyForCode } from '@objectsmith/core';
import { own, type Json, type JsonObject } from '@objectsmith/spec';
import type { ObjectModel, StoredField } from '../model/object-model.js';
import { userIn } from '../model/record-scope.js';
import type { WriteContext } from '../record-context.js';
import { masked } from '../secrets/masked.js';
import { loadWhole } from '../write/load-for-write.js';
import { keyIdOf, type Cause } from './cause.js';
import type {
  ChangeObserver,
  FieldValues,
  RowChange,
  WriteAction,
  WriteScene,
} from './change-observer.js';

const NONE: FieldValues = new Map();

/** One row that has just been stored. */
export interface StoredRow {
  /** The fields that were written. */
  fields: readonly StoredField[];
  /** Absent for a new row. */
  previous?: JsonObject;
  /** Absent for a deleted row. */
  values?: ReadonlyMap<string, Json>;
  dormant?: FieldValues;
}

/** The observers that want to hear of a write. A system object tells only its owner. */
export function observersOf(
  { observers, schema }: WriteContext,
  model: ObjectModel,
  action: WriteAction,
): ChangeObserver[] {
  return observers.filter(
    (each) => !model.system && each.watches(schema.registry, model.name, action),
  );
}

export async function tellObservers(
  context: WriteContext,
  model: ObjectModel,
  action: WriteAction,
  rows: readonly StoredRow[],
): Promise<void> {
  const observers = observersOf(context, model, action);
  if (observers.length === 0 || rows.length === 0) return;
  const changes = rows.map((row) => {
    const change = new Change(context, model, action, row);
    return { change, scene: sceneOf(context, model, row, change) };
  });
  for (const observer of observers) await observer.rowsChanged(changes);
}

/** Its values are gathered only if somebody asks, which matters in a large import. */
class Change implements RowChange {
  readonly tableId: string;
  readonly recordId: string;
  readonly organizationId: string | null;
  readonly actor: string | null;
  readonly keyId: string | undefined;
  readonly cause: Cause;
  readonly #row: StoredRow;

  constructor(
    { access, cause }: WriteContext,
    model: ObjectModel,
    readonly action: WriteAction,
    row: StoredRow,
  ) {
    const { values, previous } = row;
    this.tableId = model.tableId;
    this.recordId = (values?.get('id') ?? previous?.id) as string;
    this.organizationId = (values?.get('organization_id') ?? previous?.organization_id ?? null) as
      string | null;
    this.actor = access.user?.id ?? null;
    this.keyId = access.key?.id ?? keyIdOf(cause);
    this.cause = cause;
    this.#row = row;
  }

  get before(): FieldValues {
    const { previous } = this.#row;
    return previous ? this.#byId((name) => own(previous, name)) : NONE;
  }

  get after(): FieldValues {
    const { values } = this.#row;
    return values ? this.#byId((name) => values.get(name)) : NONE;
  }

  get dormant(): FieldValues {
    return this.#row.dormant ?? NONE;
  }

  #byId(read: (name: string) => Json | undefined): FieldValues {
    const values = new Map<string, Json>();
    for (const { name, storage } of this.#row.fields) {
      values.set(storage.fieldId, read(name) ?? null);
    }
    return values;
  }
}

function sceneOf(
  context: WriteContext,
  model: ObjectModel,
  { previous, values }: StoredRow,
  change: RowChange,
): WriteScene {
  const { access, store, schema } = context;
  const organizationId = change.organizationId ?? access.active?.organizationId ?? null;
  return {
    transaction: store,
    snapshot: schema.snapshot,
    object: model.name,
    organizationId,
    previous: previous && masked(model, previous),
    user: () => userIn(access, organizationId),
    key: keyForCode(access.key),
    ceiling: ceilingOn(context.caller),
    record: async () =>
      masked(
        model,
        previous && !values ? previous : await loadWhole(context, model, change.recordId),
      ),
  };
}
