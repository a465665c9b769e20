import {
  itemRow,
  keyOf,
  slotOf,
  type ItemChange,
  type ItemRow,
  type Registry,
} from '@objectsmith/registry';
import { isJsonObject, own, type ItemKey, type JsonObject } from '@objectsmith/spec';
import type { ChangeSet } from '../change-set.js';
import { Pruning } from './pruning.js';

const LAYERS = ['package', 'environment'] as const;

/** The lists of an object whose members stand or fall one by one. */
const UNITS = ['fields', 'validations', 'indexes'];

/** What is left out of a faulty change, so that the rest of it can be tried. */
export class Cuts {
  /** The items that are left out whole, as they were written. */
  readonly items = new Map<string, ItemKey & { body: JsonObject }>();
  /** By an object's name, the fields that it has lost, under their former names too. */
  readonly fields = new Map<string, Set<string>>();
  /** Malformed items, cut until they can be read. They are good only for seeing what they name. */
  readonly stumps = new Map<string, ItemKey>();
  /** It grows with every cut. */
  count = 0;
  readonly #asked: Map<string, ItemRow>;
  readonly #prunings = new Map<string, { row: ItemRow; pruning: Pruning }>();

  constructor(
    private readonly changeSet: ChangeSet,
    private readonly before: Registry,
  ) {
    this.#asked = new Map(
      changeSet.items?.flatMap(({ after }) => (after ? [[keyOf(after), after]] : [])),
    );
  }

  /** The change without what is cut. The stored items that rest on that go with it. */
  get rest(): ChangeSet {
    const changes = new Map(this.changeSet.items?.map((change) => [slotOf(change), change]));
    const put = ({ type, name }: ItemKey, layer: ItemChange['layer'], after?: ItemRow): void => {
      const change = { type, name, layer, before: this.before.row({ type, name }, layer), after };
      if (change.before ?? after) changes.set(slotOf(change), change);
      else changes.delete(slotOf(change));
    };
    for (const { row, pruning } of this.#prunings.values()) {
      const layer = LAYERS.find(
        (each) =>
          (changes.get(slotOf({ ...row, layer: each }))?.after ?? this.before.row(row, each)) ===
          row,
      );
      if (layer) put(row, layer, itemRow(row, row.packageId, pruning.result));
    }
    for (const item of this.items.values()) for (const layer of LAYERS) put(item, layer);
    return {
      ...this.changeSet,
      items: [...changes.values()],
      findings: undefined,
      refusal: undefined,
    };
  }

  /** Whether an item is another's, and has had to give way. What is found in it then is none of the change's faults. */
  isBystander(item: ItemKey): boolean {
    const key = keyOf(item);
    return !this.#asked.has(key) && (this.#prunings.has(key) || this.items.has(key));
  }

  /** Whether the change itself writes an item. */
  isWritten(item: ItemKey): boolean {
    return this.#asked.has(keyOf(item));
  }

  /** Whether a field goes because its object is written without it, and not because of a cut. */
  isLeftOutByAuthor({ object, field }: { object: string; field?: string | undefined }): boolean {
    const key = { type: 'object', name: object };
    if (field === undefined || !this.isWritten(key) || this.items.has(keyOf(key))) return false;
    const stored = this.before.served(key)?.body.fields;
    const wasItsOwn = isJsonObject(stored) && Object.hasOwn(stored, field);
    return wasItsOwn && this.fields.get(object)?.has(field) !== true;
  }

  /** An item as it was before any cut. */
  writtenBodyOf(item: ItemKey): JsonObject | undefined {
    return this.#rowOf(item)?.body;
  }

  /** A place in what is left of an item, as a place in the item that was written. */
  placeOf(item: ItemKey, path: string): string {
    return this.#prunings.get(keyOf(item))?.pruning.originalOf(path) ?? path;
  }

  /** Leaves an item out. */
  drop(item: ItemKey): void {
    const row = this.#rowOf(item);
    if (!row || this.items.has(keyOf(item))) return;
    this.count++;
    this.items.set(keyOf(item), row);
    if (item.type === 'object') {
      for (const name of formerNamesIn(row.body)) {
        this.items.set(keyOf({ ...item, name }), { ...row, name });
      }
    }
    if (item.type === 'object_extension') this.#loseFields(row);
  }

  /** Leaves out what stands at a place of the written item, or nearest above it. */
  prune(item: ItemKey, path: string): void {
    const row = this.#rowOf(item);
    const pruning = row && (this.#prunings.get(keyOf(item))?.pruning ?? new Pruning(row.body));
    if (!row || !pruning?.cut(path)) {
      this.drop(item);
      return;
    }
    this.count++;
    this.#prunings.set(keyOf(item), { row, pruning });
  }

  /** Leaves out the field, the rule, the index or the setting of an object in which a place lies. */
  dropUnit(item: ItemKey, path: string): void {
    const unit = unitOf(path);
    const [key = '', name] = unit.split('.');
    const row = this.#rowOf(item);
    if (!row || ['name', 'extend', 'fields', 'renamedFrom', ''].includes(unit)) {
      this.drop(item);
      return;
    }
    if (key === 'fields') this.#loseFields(row, name);
    this.prune(item, unit);
  }

  #rowOf(item: ItemKey): ItemRow | undefined {
    return this.#asked.get(keyOf(item)) ?? this.before.served(item);
  }

  #loseFields({ type, name, body }: ItemRow, only?: string): void {
    const object = type === 'object' ? name : body.extend;
    const fields = isJsonObject(body.fields) ? body.fields : {};
    if (typeof object !== 'string') return;
    const lost = (only === undefined ? Object.keys(fields) : [only]).flatMap((field) => [
      field,
      ...formerNamesIn(own(fields, field)),
    ]);
    const known = this.fields.get(object) ?? new Set();
    for (const field of lost) known.add(field);
    this.fields.set(object, known);
  }
}

/** Whether an item is made of fields and rules, which are judged each by itself. */
export function hasUnits({ type }: ItemKey): boolean {
  return type === 'object' || type === 'object_extension';
}

/** Of a place in an object, the part that names its field, rule, index or setting. */
export function unitOf(path: string): string {
  const steps = path.split('.');
  return steps.slice(0, UNITS.includes(steps[0] ?? '') ? 2 : 1).join('.');
}

function formerNamesIn(written: unknown): string[] {
  const names = isJsonObject(written) ? [written.renamedFrom].flat() : [];
  return names.filter((name) => typeof name === 'string');
}
