import { isRefusal } from '@objectsmith/core';
import { Fault, type ObjectDescription, type Records } from '@objectsmith/engine';
import {
  isList,
  LIMITS,
  own,
  fieldTraits,
  USER_OBJECT,
  type Json,
  type JsonObject,
} from '@objectsmith/spec';
import { quoted } from '../files/unreadable.js';
import { ComputedNames } from './computed-names.js';
import { isIn, RecordIndex } from './record-index.js';

/** A name in another case takes a scan to find, so only this many are looked for. */
const LOOSE_SEARCHES = 1000;

/** Text that is an id that the server made, and not a name. */
export const GENERATED_ID = /^(?=.*\d)[\w-]{32,36}$/;

/** The records that a lookup may point at, by id or by name, among those that the caller can read. */
export class LookupTargets {
  readonly #indexes: RecordIndex[];
  readonly #loose = new Map<string, JsonObject[]>();
  /** The fields that name a record, in the order they are tried. */
  readonly #names: string[];
  readonly #computed: ComputedNames | undefined;

  private constructor(
    private readonly records: Records,
    private readonly object: ObjectDescription,
  ) {
    const { fields, nameField } = object;
    const usable = fields.filter(
      (field) => field.hiddenIn === 'none' && fieldTraits(field).isText && !isList(field),
    );
    const codes = usable.filter(
      (field) => Boolean(field.unique) || fieldTraits(field).filledBy === 'counter',
    );
    const names = object.name === USER_OBJECT ? ['email', 'name'] : [nameField ?? 'name'];
    this.#names = [...new Set([...names, ...codes.map(({ name }) => name)])].filter((name) =>
      usable.some((field) => field.name === name),
    );
    this.#indexes = ['id', ...this.#names].map((name) => new RecordIndex(records, object, [name]));
    const formula = fields.find(
      (field) =>
        field.name === names[0] &&
        fieldTraits(field).filledBy === 'expression' &&
        field.hiddenIn === 'none',
    );
    this.#computed = formula && new ComputedNames(records, object, formula.name);
  }

  /** Absent where the caller can read nothing of the object. */
  static of(records: Records, name: string): LookupTargets | undefined {
    try {
      const object = records.describe(name);
      return object.allows.includes('read') ? new LookupTargets(records, object) : undefined;
    } catch (error) {
      if (isRefusal(error) && error.code === 'OBJECT_PACKAGE_DISABLED') return undefined;
      throw error;
    }
  }

  /** Prepares for the cells of a batch. */
  async load(texts: readonly string[]): Promise<void> {
    let keys = [...new Set(texts)].map((text) => [text]);
    for (const index of this.#indexes) {
      await index.load(keys);
      const unfound: string[][] = [];
      for (const key of keys) if ((await index.find(key)).length === 0) unfound.push(key);
      keys = unfound;
    }
  }

  /** The id of the one record that some text names. */
  async idOf(text: string, organizationId: Json | undefined): Promise<string | Fault | undefined> {
    let found: JsonObject[] = [];
    for (const index of this.#indexes) {
      if (found.length === 0) found = await index.find([text], organizationId);
    }
    if (found.length === 0) {
      const computed = GENERATED_ID.test(text) ? [] : await this.#computed?.find(text);
      const loose = computed?.length ? computed : await this.#inAnyCase(text);
      found = loose.filter((record) => isIn(record, organizationId));
    }
    if (found.length <= 1) return found[0]?.id as string | undefined;
    return new Fault(
      'ambiguous_reference',
      `could be several records of "${this.object.name}" called ${quoted(text)}; give the id`,
    );
  }

  /** Takes note of a record of this object that the import has written. */
  written(record: JsonObject, before?: JsonObject): void {
    for (const index of this.#indexes) index.written(record, before);
    this.#computed?.written(record);
  }

  async #inAnyCase(text: string): Promise<JsonObject[]> {
    const lower = text.normalize('NFKC').toLowerCase();
    const known = this.#loose.get(lower);
    const isFutile =
      this.#names.length === 0 || text.length > LIMITS.searchLength || GENERATED_ID.test(text);
    if (known || isFutile || this.#loose.size >= LOOSE_SEARCHES) return known ?? [];
    const { records, hasMore } = await this.records.find(this.object.name, {
      where: {
        $or: this.#names.map((name) => ({ [name]: { $contains: text.normalize('NFKC') } })),
      },
      limit: LIMITS.records,
      count: false,
    });
    const isNamed = (value: Json | undefined): boolean =>
      typeof value === 'string' && value.normalize('NFKC').trim().toLowerCase() === lower;
    const found = (hasMore ? [] : records)
      .filter((record) => this.#names.some((name) => isNamed(own(record, name))))
      .map(({ id = null, organization_id = null }) => ({ id, organization_id }));
    this.#loose.set(lower, found);
    return found;
  }
}
