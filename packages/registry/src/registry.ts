import { groupBy, type Catalog } from '@objectsmith/core';
import { BUILT_IN_CAPABILITIES, byName, type Definitions, type ItemKey } from '@objectsmith/spec';
import {
  definitionOf,
  keyOf,
  type ItemChange,
  type ItemRow,
  type Layer,
  type PackageChange,
  type PackageRecord,
} from './item-row.js';
import { resolveObject, type ResolvedObject } from './resolved-object.js';

type Layers = Readonly<Partial<Record<Layer, ItemRow>>>;
type Items = ReadonlyMap<string, ReadonlyMap<string, Layers>>;

/** Why a dormant item does not run. It reads on from the item's name. */
export const WHY_DORMANT =
  'is off: it was stored before such items ran, or it came with a fault. To switch it on, publish a change to it, or disable and enable its package.';

/** An immutable snapshot of what is published. Whatever is derived from it is derived once. */
export class Registry {
  static readonly EMPTY = new Registry(new Map(), new Map(), new Set());

  readonly #items: Items;
  readonly #objects = new Map<string, ResolvedObject>();
  #extensions: Map<string | undefined, ItemRow[]> | undefined;
  #catalog: Catalog | undefined;

  private constructor(
    items: Items,
    readonly packages: ReadonlyMap<string, PackageRecord>,
    /** The keys of the items that are kept off until a plan has said that they will run. */
    readonly dormant: ReadonlySet<string>,
  ) {
    this.#items = items;
  }

  /** The snapshot after some changes. Types that they do not touch are shared with this one. */
  with(items: readonly ItemChange[], packages: readonly PackageChange[] = []): Registry {
    const nextItems = new Map(this.#items);
    for (const [type, changes] of groupBy(items, (change) => change.type)) {
      const byName = new Map(this.#items.get(type));
      for (const { name, layer, after } of changes) {
        const layers = { ...byName.get(name), [layer]: after };
        if (layers.package ?? layers.environment) byName.set(name, layers);
        else byName.delete(name);
      }
      nextItems.set(type, byName);
    }
    const nextPackages = new Map(this.packages);
    for (const { id, after } of packages) {
      if (after) nextPackages.set(id, after);
      else nextPackages.delete(id);
    }
    return new Registry(nextItems, nextPackages, this.dormant);
  }

  /** The same snapshot, with other items dormant. */
  withDormant(keys: ReadonlySet<string>): Registry {
    return keys.size + this.dormant.size === 0
      ? this
      : new Registry(this.#items, this.packages, keys);
  }

  isDormant(key: ItemKey): boolean {
    return this.dormant.has(keyOf(key));
  }

  /** An item's row in one layer. */
  row({ type, name }: ItemKey, layer: Layer): ItemRow | undefined {
    return this.#items.get(type)?.get(name)?.[layer];
  }

  /** The row that is served: the environment's, else the package's. */
  served(key: ItemKey): ItemRow | undefined {
    return this.row(key, 'environment') ?? this.row(key, 'package');
  }

  /** The served rows of one type, or of all. */
  list(type?: string): ItemRow[] {
    const types = type === undefined ? [...this.#items.keys()] : [type];
    const rows: ItemRow[] = [];
    for (const each of types) {
      for (const layers of this.#items.get(each)?.values() ?? []) {
        const row = layers.environment ?? layers.package;
        if (row) rows.push(row);
      }
    }
    return rows;
  }

  /** Every row that is bound to a package, in both layers; with `null`, those bound to none. */
  rowsOf(packageId: string | null): { layer: Layer; row: ItemRow }[] {
    return this.list().flatMap((item) =>
      (['package', 'environment'] as const).flatMap((layer) => {
        const row = this.row(item, layer);
        return row?.packageId === packageId ? [{ layer, row }] : [];
      }),
    );
  }

  /** A served item, read through its schema. */
  definition<Type extends keyof Definitions>(
    type: Type,
    name: string,
  ): Definitions[Type] | undefined {
    return definitionOf(this.served({ type, name }), type);
  }

  /** An object with its extensions. */
  object(name: string): ResolvedObject | undefined {
    const known = this.#objects.get(name);
    if (known) return known;
    const row = this.served({ type: 'object', name });
    const definition = definitionOf(row, 'object');
    if (!row || !definition) return undefined;
    const object = resolveObject(definition, row.packageId, this.extensionsOf(name));
    this.#objects.set(name, object);
    return object;
  }

  /** Every object. */
  objects(): ResolvedObject[] {
    return this.list('object').flatMap((row) => this.object(row.name) ?? []);
  }

  /** The extensions of an object, in the order of their names. */
  extensionsOf(object: string): readonly ItemRow[] {
    this.#extensions ??= groupBy(
      this.list('object_extension').sort(byName),
      (row) => definitionOf(row, 'object_extension')?.extend,
    );
    return this.#extensions.get(object) ?? [];
  }

  /** Whether the items of a package are in service. Those without a package always are. */
  isEnabled(packageId: string | null): boolean {
    return packageId === null || this.packages.get(packageId)?.enabled !== false;
  }

  /** The catalog. A disabled package's part of it stays in force. */
  get catalog(): Catalog {
    if (this.#catalog) return this.#catalog;
    const sets = this.list('permission').flatMap((row) => definitionOf(row, 'permission') ?? []);
    const positions = this.list('position').flatMap((row) => definitionOf(row, 'position') ?? []);
    return (this.#catalog = {
      permissionSets: new Map(sets.map((set) => [set.name, set])),
      defaultSets: sets.filter((set) => set.isDefault),
      positions: new Map(positions.map((position) => [position.name, position])),
      capabilities: new Set([
        ...BUILT_IN_CAPABILITIES,
        ...this.list('capability').map((row) => row.name),
      ]),
    });
  }
}
