import { chunks, isOverLimit, isRefusal, remember } from '@objectsmith/core';
import { and, column, oneOf } from '@objectsmith/driver-sql';
import { LIMITS, type DeletePlan } from '@objectsmith/spec';
import type { ChangeObserver, RowChange } from '../changes/change-observer.js';
import type { FieldModel, ObjectModel } from '../model/object-model.js';
import type { WriteContext } from '../record-context.js';
import { membersOf } from '../values/field-values.js';
import { deleteRecord } from './delete-record.js';
import { loadForWrite, type Target } from './load-for-write.js';
import { behaviorOf, surveyDelete } from './survey-delete.js';

const ID = column('id');

/** Deletes records with every rule and hook, says what that did, and takes it back. */
export async function planDelete(
  context: WriteContext,
  targets: readonly Target[],
): Promise<DeletePlan> {
  const tally = new Tally(context);
  const refused: DeletePlan['refused'] = [];
  const watched = { ...context, observers: [...context.observers, tally] };
  await context.store.rehearse(async () => {
    for (const target of targets) {
      const model = context.schema.serve(target.object);
      if (tally.isGone(model, target.id)) continue;
      try {
        await context.store.savepoint(() => deleteRecord(watched, target));
        tally.noteGone(model, [target.id]);
      } catch (error) {
        if (!isRefusal(error) || isOverLimit(error)) throw error;
        refused.push({ id: target.id, code: error.code, message: error.message });
        if (error.code === 'DELETE_RESTRICTED') await noteSurvey(context, target, tally);
      }
    }
  });
  return { ...(await tally.lines()), refused };
}

/** A refused delete has done nothing, so the lookups say what it would have done. */
async function noteSurvey(context: WriteContext, target: Target, tally: Tally): Promise<void> {
  try {
    const { draft } = await loadForWrite(context, target, 'delete');
    const survey = await surveyDelete(
      context,
      draft.model,
      [target.id],
      draft.get('organization_id'),
    );
    for (const [model, ids] of survey.doomed) tally.noteGone(model, ids, true);
    for (const { model, field, ids } of survey.holders) tally.noteHolders(model, field, ids);
  } catch (error) {
    // Records beyond the wall are in the way, and are not counted.
    if (!isRefusal(error)) throw error;
  }
}

/** Counts records by object and lookup, each once. */
class Tally implements ChangeObserver {
  readonly #gone = new Map<ObjectModel, Map<string, { isHeldBack: boolean }>>();
  readonly #holders = new Map<FieldModel, { model: ObjectModel; ids: Set<string> }>();

  constructor(private readonly context: WriteContext) {}

  watches: ChangeObserver['watches'] = (_registry, _object, action) => action !== 'create';

  rowsChanged: ChangeObserver['rowsChanged'] = (changes) => {
    for (const { change, scene } of changes) {
      this.#note(change, this.context.schema.known(scene.object));
    }
    return Promise.resolve();
  };

  #note({ action, recordId, before, after }: RowChange, model: ObjectModel): void {
    if (action === 'delete') this.noteGone(model, [recordId]);
    for (const field of action === 'update' ? model.allFields.values() : []) {
      const id = field.storage?.fieldId;
      if (id === undefined || !field.reference || !model.fields.has(field.name)) continue;
      const [had = 0, has = 0] = [before, after].map(
        (values) => membersOf(values.get(id) ?? null, field).length,
      );
      if (has < had) this.noteHolders(model, field, [recordId]);
    }
  }

  tableChanged = (): Promise<void> => Promise.resolve();

  isGone(model: ObjectModel, id: string): boolean {
    return this.#gone.get(model)?.get(id)?.isHeldBack === false;
  }

  noteGone(model: ObjectModel, ids: Iterable<string>, isHeldBack = false): void {
    const gone = remember(this.#gone, model, () => new Map());
    for (const id of ids) gone.set(id, { isHeldBack });
  }

  noteHolders(model: ObjectModel, field: FieldModel, ids: Iterable<string>): void {
    const holders = remember(this.#holders, field, () => ({ model, ids: new Set<string>() }));
    for (const id of ids) holders.ids.add(id);
  }

  /** Asked once the rehearsal is taken back. Records that the caller cannot read are not told of, except that some are in the way. */
  async lines(): Promise<Omit<DeletePlan, 'refused'>> {
    const lines: Omit<DeletePlan, 'refused'> = { deleted: [], cleared: [], restricting: [] };
    for (const [model, ids] of this.#gone) {
      const count = await countReadable(this.context, model, [...ids.keys()]);
      if (count > 0) {
        lines.deleted.push({ object: model.name, label: model.definition.label, count });
      }
    }
    for (const [field, { model, ids }] of this.#holders) {
      const staying = [...ids].filter((id) => !this.#gone.get(model)?.has(id));
      const count = await countReadable(this.context, model, staying, field);
      const line = {
        object: model.name,
        label: model.definition.label,
        field: field.name,
        fieldLabel: field.label,
      };
      const restricts = behaviorOf(field) === 'restrict';
      if (count > 0) lines[restricts ? 'restricting' : 'cleared'].push({ ...line, count });
      if (restricts && count < staying.length) lines.restricting.push(line);
    }
    return lines;
  }
}

async function countReadable(
  { store, policies }: WriteContext,
  model: ObjectModel,
  ids: readonly string[],
  field?: FieldModel,
): Promise<number> {
  const policy = policies.of(model);
  if (field && policy.permitted('read').some(({ hidden }) => hidden.has(field.name))) return 0;
  let count = 0;
  for (const batch of chunks(ids, LIMITS.records)) {
    const guard = and(oneOf(ID, batch), policy.rows('read'));
    count += (await store.records.select({ table: model.table, columns: [ID], guard }, {})).length;
  }
  return count;
}
