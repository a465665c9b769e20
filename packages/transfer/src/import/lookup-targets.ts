import { foldName, namingFields, quoted } from '@objectsmith/cells';
import { Fault, type ObjectDescription, type Records } from '@objectsmith/engine';
import { isVirtual, LIMITS, type Json, type JsonObject } from '@objectsmith/spec';
import type { DiskIndex } from '../files/disk-index.js';
import { readable } from '../record-names.js';
import { FoldedNames } from './folded-names.js';
import { isIn, RecordIndex } from './record-index.js';

/** A name in another case takes a scan to find, so after this many it is quicker to read all names once. */
const LOOSE_SEARCHES = 20;

/** Text that is an id that the server made, and not a name. */
export const GENERATED_ID = /^(?=.*\d)[\w-]{32,36}$/;

/** The records that a lookup may point at, by id or by name, among those that the caller can read. */
export class LookupTargets {
  readonly #indexes: RecordIndex[];
  readonly #loose: FoldedNames;
  #searches = 0;
  /** The fields that name a record, in the order they are tried. */
  readonly #names: string[];
  readonly #computed: FoldedNames | undefined;

  private constructor(
    private readonly records: Records,
    private readonly object: ObjectDescription,
    notes: DiskIndex,
  ) {
    const usable = namingFields(object).filter(({ hiddenIn }) => hiddenIn === 'none');
    const formula = usable.find(isVirtual);
    this.#names = usable.filter((field) => field !== formula).map(({ name }) => name);
    this.#indexes = ['id', ...this.#names].map((name) => new RecordIndex(records, object, [name]));
    this.#computed = formula && new FoldedNames(records, object, [formula.name], notes);
    this.#loose = new FoldedNames(records, object, this.#names, notes);
  }

  /** Absent where the caller can read nothing of the object. */
  static of(records: Records, name: string, notes: DiskIndex): LookupTargets | undefined {
    const object = readable(records, name);
    return object && new LookupTargets(records, object, notes);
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

  /** The id of the one record that some text names. Unless `isExact`, it may be written in another case. */
  async idOf(
    text: string,
    organizationId: Json | undefined,
    isExact = false,
  ): Promise<string | Fault | undefined> {
    let found: JsonObject[] = [];
    for (const index of this.#indexes) {
      if (found.length === 0) found = await index.find([text], organizationId);
    }
    let ids = found.map(({ id }) => id as string);
    if (ids.length === 0 && !isExact && !GENERATED_ID.test(text)) {
      const computed = await this.#computed?.find(text, organizationId);
      ids = computed?.length ? computed : await this.#inAnyCase(text, organizationId);
    }
    if (ids.length <= 1) return ids[0];
    return new Fault(
      'ambiguous_reference',
      `could be several records of "${this.object.name}" called ${quoted(text)}; give the id`,
    );
  }

  /** Takes note of a record of this object that the import has written. */
  written(record: JsonObject, before?: JsonObject): void {
    for (const index of this.#indexes) index.written(record, before);
    this.#computed?.written(record);
    this.#loose.written(record);
  }

  /** The names that a record answers to, folded. */
  namesOf(record: JsonObject): string[] {
    return [...this.#loose.namesOf(record), ...(this.#computed?.namesOf(record) ?? [])];
  }

  async #inAnyCase(text: string, organizationId: Json | undefined): Promise<string[]> {
    if (this.#names.length === 0) return [];
    if (++this.#searches <= LOOSE_SEARCHES && text.length <= LIMITS.searchLength) {
      const { records, hasMore } = await this.records.find(this.object.name, {
        where: {
          $or: this.#names.map((name) => ({ [name]: { $contains: text.normalize('NFKC') } })),
        },
        count: false,
      });
      const ids = (hasMore ? [] : records)
        .filter((record) => isIn(record, organizationId))
        .filter((record) => this.#loose.namesOf(record).includes(foldName(text)))
        .map(({ id }) => id as string);
      // The search misses a name that is stored in another Unicode form.
      if (ids.length > 0) return ids;
    }
    return this.#loose.find(text, organizationId);
  }
}
