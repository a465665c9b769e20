import {
  DEFINITION_SCHEMAS,
  own,
  type Definitions,
  type Findings,
  type JsonObject,
  type TypeTable,
} from '@objectsmith/spec';
import { definitionOf, type ItemRow } from './item-row.js';
import { followLookups, targetsIn } from './references/follow-lookups.js';
import type { Reference } from './references/reference.js';
import { rewriteReferences } from './references/rewrite-references.js';
import { Registry } from './registry.js';
import { storedOnly } from './types/stored-only.js';
import {
  onlyProblems,
  type CheckSetting,
  type RulesByType,
  type TypeRules,
} from './types/type-rules.js';

/** A host that lets authors write a type of its own has said that they may. Any other could do anything. */
const OPEN_HOST_TYPE = storedOnly(undefined);
const UNKNOWN_TYPE = storedOnly('is of a type that only the host knows');

type Mentions = Record<'names' | 'options', Reference[]>;

/** Applies the rules of each item's type to it. */
export class ItemRules {
  readonly #references = new WeakMap<JsonObject, Mentions>();

  constructor(
    private readonly byType: RulesByType,
    private readonly types: TypeTable,
  ) {}

  /** Every place in an item that names something, among the items of a registry. A malformed item names nothing. */
  referencesOf(row: ItemRow, registry = Registry.EMPTY): readonly Reference[] {
    return followLookups(this.#mentionsIn(row, registry).names, targetsIn(registry));
  }

  /** Every place in an item that holds a value of a field. */
  optionsIn(row: ItemRow, registry = Registry.EMPTY): readonly Reference[] {
    return followLookups(this.#mentionsIn(row, registry).options, targetsIn(registry));
  }

  /**
   * An item with some of the names in it replaced. `rename` gives the new name of what a reference
   * names (its field if it has one, else its target), or nothing to leave it. By default the item's
   * lookups lead where they do in the registry, under their new names.
   */
  rewrite(
    row: ItemRow,
    rename: (reference: Reference) => string | undefined,
    registry = Registry.EMPTY,
    targetOf = targetsIn(registry, rename),
  ): ItemRow {
    const { names } = this.#mentionsIn(row, registry);
    return rewriteReferences(row, followLookups(names, targetOf), rename);
  }

  /** The same for the values of fields. */
  rewriteOptions(
    row: ItemRow,
    rename: (reference: Reference) => string | undefined,
    registry?: Registry,
  ): ItemRow {
    return rewriteReferences(row, this.optionsIn(row, registry), rename);
  }

  check(setting: CheckSetting): Findings {
    const definition = readable(setting.row);
    return definition ? this.#of(setting.row).check(definition, setting) : onlyProblems();
  }

  isIdle(row: ItemRow): boolean {
    const definition = readable(row);
    return definition !== undefined && this.#of(row).isIdle(definition);
  }

  reach(row: ItemRow, registry: Registry, home: readonly string[]): string | undefined {
    return this.#of(row).reach(row, registry, home);
  }

  holdsRecords(item: { type: string }): boolean {
    return this.#of(item).ownRecords !== null;
  }

  /** A body without the records of other organizations. */
  ownPart(type: string, body: JsonObject, home: readonly string[]): JsonObject {
    return this.#of({ type }).ownRecords?.(body, home) ?? body;
  }

  #mentionsIn(row: ItemRow, registry: Registry): Mentions {
    const known = this.#references.get(row.body);
    if (known) return known;
    const asked = new Set<Registry>();
    const others = (): Registry => (asked.add(registry), registry);
    const definition = readable(row);
    const found: Mentions = { names: [], options: [] };
    for (const each of definition ? this.#of(row).references(definition, others) : []) {
      found[each.option === undefined ? 'names' : 'options'].push(each);
    }
    if (asked.size === 0) this.#references.set(row.body, found);
    return found;
  }

  #of({ type }: { type: string }): TypeRules<object> {
    const { allowRuntimeCreate = false, allowOverlay = false } = this.types.find(type) ?? {};
    return (
      own<TypeRules<object>>(this.byType, type) ??
      (allowRuntimeCreate || allowOverlay ? OPEN_HOST_TYPE : UNKNOWN_TYPE)
    );
  }
}

/** An item as its type's rules take it, unless it is malformed. */
function readable(row: ItemRow): object | undefined {
  return Object.hasOwn(DEFINITION_SCHEMAS, row.type)
    ? definitionOf(row, row.type as keyof Definitions)
    : row.body;
}
