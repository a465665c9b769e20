import { foldName } from '@objectsmith/cells';
import { isOverLimit, isRefusal, present, type ObjectsmithError } from '@objectsmith/core';
import { Fault, validationFailed, type FieldDescription, type Written } from '@objectsmith/engine';
import { own, fieldTraits, sameJson, type Json, type JsonObject } from '@objectsmith/spec';
import type { Row } from '../files/row-queue.js';
import type { KeptNumbers } from './kept-numbers.js';
import { fieldError, readRow, type ReadRow } from './read-row.js';
import { namesKey, RecordIndex, type Replaced } from './record-index.js';
import { RowLookups, textsIn } from './row-lookups.js';
import type { Writing } from './writing.js';

/** A row that was written. */
export interface Stored {
  action: 'created' | 'updated';
  /** What other rows of the file may call its record, folded. */
  names: string[];
  /** Present for an update, where details are asked for. */
  replaced?: Replaced[];
}

/** Writes rows through the engine, each as a new record or onto the one that it matches. */
export class RowImporter {
  readonly #fields: Map<string, FieldDescription>;
  readonly #lookups: RowLookups;
  readonly #matches: RecordIndex;
  readonly #startedAt = Date.now();
  /** Whether ids may not follow the rows: the file brings its own, or a row may wait for a later one. */
  readonly #isOutOfOrder: boolean;

  constructor(
    private readonly writing: Writing,
    private readonly numbers: KeptNumbers,
  ) {
    const { records, survey, notes } = writing;
    const fields = [...new Set(survey.columns.map(({ field }) => field))];
    this.#fields = new Map(fields.map((field) => [field.name, field]));
    this.#isOutOfOrder = fields.some(
      ({ name, reference }) =>
        (name === 'id' && !writing.isWalled) || reference === survey.object.name,
    );
    this.#lookups = new RowLookups(records, fields, notes);
    const compared = fields.filter(
      (field) => survey.hasDetails || field.reference !== undefined || fieldTraits(field).isText,
    );
    this.#matches = new RecordIndex(
      records,
      survey.object,
      survey.keys,
      compared.map(({ name }) => name),
    );
  }

  /** Reads a batch's cells, and asks at once for the records that they name. */
  async prepare(rows: readonly Row[]): Promise<ReadRow[]> {
    const batch = rows.map((row) => readRow(this.writing.survey.columns, row));
    const sound = batch.filter(({ refusal }) => !refusal).map(({ values }) => values);
    await this.#lookups.load(sound);
    const keys: Json[][] = [];
    for (const values of this.writing.survey.keys.length > 0 ? sound : []) {
      const key = await this.#keyOf(values);
      if (key) keys.push(key);
    }
    await this.#matches.load(keys);
    return batch;
  }

  /** Writes a row, or gives the reason why not. A row that fails leaves nothing behind. */
  async write(row: ReadRow): Promise<Stored | ObjectsmithError> {
    if (row.refusal) return row.refusal;
    try {
      return await this.#write(row);
    } catch (error) {
      if (isRefusal(error) && !isOverLimit(error)) return error;
      throw error;
    }
  }

  /** Writes rows at once if each is a new record that needs no other of them. Otherwise it stores nothing, and says so. */
  async createAll(rows: readonly ReadRow[]): Promise<boolean> {
    const { records, survey } = this.writing;
    if (this.#lookups.targetsIn(survey.object.name) || rows.some(({ refusal }) => refusal)) {
      return false;
    }
    const hasKeys = survey.keys.length > 0;
    const [all, keys] = [[] as JsonObject[], new Set<string>()];
    try {
      for (const row of rows) {
        const { values } = row;
        const key = hasKeys ? await this.#keyOf(values) : undefined;
        if (key && keys.size === keys.add(JSON.stringify(key)).size) return false;
        if (hasKeys && (await this.#match(values))) return false;
        all.push(await this.#newDataOf(row));
      }
    } catch (error) {
      if (isRefusal(error)) return false;
      throw error;
    }
    const written = await records
      .createTogether(survey.object.name, all, { readsBack: hasKeys })
      .catch((error: unknown) => {
        if (!isRefusal(error)) throw error;
        return undefined;
      });
    written?.forEach((each, at) =>
      this.#note(present(rows[at], 'its row').values, each, undefined),
    );
    return written !== undefined;
  }

  async #write(row: ReadRow): Promise<Stored> {
    const { values } = row;
    const { records, survey } = this.writing;
    const object = survey.object.name;
    const stored = await this.#match(values);
    const written = stored
      ? await records.update(
          { object, id: stored.id as string },
          await this.#dataOf(values, stored),
        )
      : await records.create(object, await this.#newDataOf(row));
    return this.#note(values, written, stored);
  }

  async #newDataOf({ row, values }: ReadRow): Promise<JsonObject> {
    const { survey, isWalled } = this.writing;
    const fault = this.numbers.faultOf({ row, values });
    if (fault) throw validationFailed([fieldError(...fault)]);
    const data = await this.#dataOf(values, undefined);
    const id = isWalled ? null : (values.get('id') ?? null);
    if (id !== null) data.id = id;
    // Records list by the time of their creation, and then by id. So each row counts as a millisecond.
    if (this.#isOutOfOrder) {
      data.created_at = new Date(this.#startedAt - survey.total + row.row).toISOString();
    }
    return data;
  }

  /** Keeps what later rows need to know of one that was written. */
  #note(values: ReadRow['values'], written: Written, stored: JsonObject | undefined): Stored {
    const id = values.get('id') ?? null;
    const { survey, isWalled, warn } = this.writing;
    const object = survey.object.name;
    const ownTargets = this.#lookups.targetsIn(object);
    ownTargets?.written(written.record, stored);
    if (survey.keys.length > 0) this.#matches.written(written.record, stored);
    if (!stored && isWalled && typeof id === 'string') {
      warn('Rows whose "id" matches no record get a new one: under a wall the server chooses ids.');
      if (ownTargets) this.#lookups.replaceId(id, written.id);
    }
    for (const message of written.warnings ?? []) warn(message);
    const names = ownTargets
      ? [...textsIn([id, written.id]).map(foldName), ...ownTargets.namesOf(written.record)]
      : [];
    const replaced =
      stored && survey.hasDetails
        ? this.#matches.replaced(stored, written.record, values)
        : undefined;
    return { action: stored ? 'updated' : 'created', names, replaced };
  }

  /** Absent for a row that leaves all of its key blank. */
  async #keyOf(values: ReadRow['values']): Promise<Json[] | undefined> {
    const key: Json[] = [];
    for (const name of this.writing.survey.keys) {
      const [field, value = null] = [this.#fields.get(name), values.get(name)];
      const id =
        field?.reference && (await this.#lookups.resolve(field, value, this.#home(values)));
      key.push(typeof id === 'string' ? id : value);
    }
    return key.some((value) => value !== null && value !== '') ? key : undefined;
  }

  async #match(values: ReadRow['values']): Promise<JsonObject | undefined> {
    const { survey, writeMode } = this.writing;
    const key = await this.#keyOf(values);
    const within = survey.keys.includes('id') ? undefined : this.#home(values);
    const [stored, other] = key ? await this.#matches.find(key, within) : [];
    if (!other && (stored || writeMode !== 'update')) return stored;
    const same = `this "${survey.keys.join('" and "')}"`;
    const field = survey.keys[0] ?? null;
    throw other
      ? refuse(field, 'ambiguous_match', `Several records have ${same}. Match by more fields.`)
      : refuse(field, 'no_match', `No record has ${same}.`);
  }

  async #dataOf(values: ReadRow['values'], stored: JsonObject | undefined): Promise<JsonObject> {
    const data: JsonObject = {};
    for (const [name, given] of values) {
      const field = this.#fields.get(name);
      if (!field || name === 'id' || field.serverOwned) continue;
      if ((given ?? '') === '' && fieldTraits(field).filledBy === 'counter') continue;
      if (given === null && !this.#clears(field, stored)) continue;
      // An address that has found its record stays as it is spelt there.
      if (stored && fieldTraits(field).isCaseless && this.writing.survey.keys.includes(name)) {
        continue;
      }
      // The name that a lookup shows already means that record, though others may have it too.
      if (field.reference && stored && sameJson(given, own(stored, namesKey(name)))) continue;
      const value = field.reference
        ? await this.#lookups.resolve(field, given, stored?.organization_id ?? this.#home(values))
        : given;
      if (value instanceof Fault) throw validationFailed([fieldError(name, value)]);
      if (value !== undefined) data[name] = value;
      else if (stored?.owner_id !== given) {
        this.writing.warn('An "owner_id" that is not the id of a member is passed over.');
      }
    }
    return data;
  }

  /** Whether a blank is written. CSV cannot tell it from empty text, or from a wish for the default. */
  #clears({ name, hiddenIn }: FieldDescription, stored: JsonObject | undefined): boolean {
    if (hiddenIn === 'some' || name === 'organization_id' || name === 'owner_id') return false;
    return (
      this.writing.survey.delimiter === undefined ||
      (stored !== undefined && own(stored, name) !== '')
    );
  }

  #home(values: ReadRow['values']): Json | undefined {
    return values.get('organization_id') ?? this.writing.survey.object.organizationId;
  }
}

function refuse(field: string | null, code: string, message: string): ObjectsmithError {
  return validationFailed([{ field, code, message }]);
}
