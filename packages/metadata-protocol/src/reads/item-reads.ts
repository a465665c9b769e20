import { demand, holds, remember, withoutLimits, type Caller } from '@objectsmith/core';
import {
  fieldOf,
  isForReader,
  keyOf,
  objectsShownBy,
  type ItemRow,
  type Reference,
} from '@objectsmith/registry';
import {
  by,
  byName,
  holdsScope,
  isCatalogType,
  isJsonObject,
  withoutPaths,
  type ItemKey,
  type JsonObject,
  type JsonPath,
  type RouteAnswer,
  type RouteQuery,
} from '@objectsmith/spec';
import { z } from 'zod';
import { itemNotFound, keyNamed, packageNamed, typeNamed } from '../lookups.js';
import { toServed } from '../served-item.js';
import type { Services } from '../services.js';
import { namingKeys } from './naming-keys.js';
import { ownRecordsOnly } from './own-records-only.js';
import type { Visibility } from './visibility.js';

type Permissions = ReturnType<Services['engine']['permissions']>;

const LAYERS = ['package', 'environment'] as const;

/** Published items and drafts, as far as a caller may see them. */
export class ItemReads {
  readonly #loose = new WeakMap<JsonObject, Reference[]>();
  #types: RouteAnswer<'listMetaTypes'> | undefined;

  constructor(
    private readonly services: Services,
    private readonly visibility: Visibility,
  ) {}

  listTypes(): RouteAnswer<'listMetaTypes'> {
    const { types, writableTypes } = this.services;
    return (this.#types ??= {
      types: types.all.map(({ type }) => type),
      entries: types.all.map(({ type, label, schema, allowOverlay, allowRuntimeCreate }) => ({
        type,
        label,
        schema: z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' }),
        allowRuntimeCreate: allowRuntimeCreate || writableTypes.includes(type),
        allowOverlay,
      })),
    });
  }

  async list(
    caller: Caller,
    spelling: string,
    packageId?: string,
  ): Promise<RouteAnswer<'listMetaItems'>> {
    const type = typeNamed(this.services.types, spelling);
    const show = await this.#viewer(caller, type);
    const published = this.services.environment.current.registry.list(type);
    const served = [
      ...(await this.visibility.items(caller, published, type)),
      ...(await this.#copies(caller, type)),
    ];
    const rows = [...new Map(served.map((row) => [row.name, row])).values()].filter(
      (row) => packageId === undefined || row.packageId === packageId,
    );
    return {
      type,
      items: rows
        .sort(byName)
        .map(show)
        .filter((item) => item !== undefined),
    };
  }

  /** An item with its version. One that the caller may not use is not found. */
  async get(
    caller: Caller,
    named: ItemKey,
    state?: 'active' | 'draft',
  ): Promise<RouteAnswer<'getMetaItem'>> {
    const { environment, types } = this.services;
    const key = keyNamed(types, named);
    if (state === 'draft') demand(environment.accessOf(caller), ['manage_metadata']);
    const show = await this.#viewer(caller, key.type);
    const [stored] =
      state === 'draft'
        ? await environment.database.reader.items.drafts(key)
        : [environment.current.registry.served(key)];
    const copies = state === 'draft' ? [] : await this.#copies(caller, key.type);
    const row =
      copies.findLast(({ name }) => name === key.name) ??
      ((await this.visibility.hidesItem(caller, key)) ? undefined : stored);
    const item = row && show(row);
    if (!row || !item) {
      throw itemNotFound(state === 'draft' ? { ...key, type: `draft of the ${key.type}` } : key);
    }
    return { ...key, item, version: row.hash };
  }

  ofPackage(id: string): RouteAnswer<'listPackageItems'> {
    const { registry } = this.services.environment.current;
    packageNamed(registry, id);
    const rows = registry.list().filter(({ packageId }) => packageId === id);
    return {
      items: rows.sort(by(keyOf)).map(({ type, name, body: { label } }) => ({
        type,
        name,
        label: typeof label === 'string' ? label : undefined,
        overlaid: LAYERS.every((layer) => registry.row({ type, name }, layer)),
      })),
    };
  }

  async drafts(
    { packageId, type }: RouteQuery<'listDrafts'>,
    reader?: Caller,
  ): Promise<RouteAnswer<'listDrafts'>> {
    const { environment, types } = this.services;
    const drafts = await environment.database.reader.items.draftSummaries({
      packageId,
      type: type && typeNamed(types, type),
    });
    return { drafts: await namingKeys(this.services, reader, drafts) };
  }

  references(named: ItemKey): RouteAnswer<'getMetaReferences'> {
    const { registry } = this.services.environment.current;
    const key = keyNamed(this.services.types, named);
    if (!registry.served(key)) throw itemNotFound(key);
    const references = registry.list().flatMap((row) => {
      const places =
        keyOf(row) === keyOf(key)
          ? []
          : this.services.rules
              .referencesOf(row, registry)
              .filter(({ target, path }) => keyOf(target) === keyOf(key) && path[0] !== 'name');
      return [...new Set(places.map(({ path }) => path.join('.')))].map((path) => ({
        type: row.type,
        name: row.name,
        path,
      }));
    });
    return { references };
  }

  /** Of some places, those that name an object or a field which the caller is not told of. */
  unseen(caller: Caller, references: readonly Reference[]): JsonPath[] {
    const { environment } = this.services;
    if (references.length === 0 || holds(environment.accessOf(caller), 'manage_metadata')) {
      return [];
    }
    const { objects, fields } = this.#permissions(caller);
    const isSeen = ({ target: { name }, field }: Reference): boolean => {
      const object = Object.hasOwn(objects, name) && environment.current.registry.object(name);
      if (!object || field === undefined) return Boolean(object);
      return fieldOf(object, field) !== undefined && fields[`${name}.${field}`]?.readable !== false;
    };
    return references.filter((each) => !isSeen(each)).map(({ path }) => path);
  }

  /** An API key that may read metadata is shown what its user is, whatever records it reaches. */
  #permissions(caller: Caller): Permissions {
    const { environment, engine } = this.services;
    const readsAll = holdsScope(environment.accessOf(caller).key, 'metadata:read');
    return engine.permissions(readsAll ? withoutLimits(caller) : caller);
  }

  /** The items that the caller's organization is served in place of the environment's. */
  async #copies(caller: Caller, type: string): Promise<ItemRow[]> {
    const { environment, copies } = this.services;
    const { active } = environment.accessOf(caller);
    return active
      ? (await Promise.all(copies.map((of) => of(active.organizationId, type)))).flat()
      : [];
  }

  /** How a caller sees items of a type: authors see all, and members what they may use. */
  async #viewer(caller: Caller, type: string): Promise<(row: ItemRow) => JsonObject | undefined> {
    const { environment, types } = this.services;
    const { registry } = environment.current;
    const access = environment.accessOf(caller);
    if (holds(access, 'manage_metadata')) {
      const confine = await ownRecordsOnly(this.services, caller);
      return (row) => confine(type, toServed(row, registry));
    }
    const { readByMembers, authorsKeys = [] } = types.find(type) ?? {};
    if (!readByMembers) demand(access, ['manage_metadata']);

    let summary: Permissions | undefined;
    const permissions = (): Permissions => (summary ??= this.#permissions(caller));
    const sets = access.active?.permissionSets.map(({ name }) => name) ?? [];
    const held = [
      ...sets,
      ...(access.active?.positions ?? []),
      ...(access.active?.capabilities ?? []),
      ...(access.active?.delegations.flatMap((each) => [...each.permission, ...each.position]) ??
        []),
    ];
    function mayUse(row: ItemRow): boolean {
      if (isCatalogType(type)) return holds(access, 'manage_org_users') || held.includes(row.name);
      const shown = type === 'object' ? [row.name] : objectsShownBy(row, registry);
      return (
        access.active !== undefined &&
        registry.isEnabled(row.packageId) &&
        isForReader(row, registry, sets) &&
        (shown.length === 0 || shown.some((object) => Object.hasOwn(permissions().objects, object)))
      );
    }
    return (row) => {
      const item = mayUse(row) ? toServed(row, registry) : undefined;
      if (!item) return undefined;
      if (type !== 'object' || !isJsonObject(item.fields)) {
        const words = remember(this.#loose, row.body, () =>
          this.services.rules.referencesOf(row).filter(({ isLoose }) => isLoose),
        );
        return withoutPaths(item, [
          ...this.unseen(caller, words),
          ...authorsKeys.map((key) => [key]),
        ]);
      }
      return {
        ...item,
        fields: Object.fromEntries(
          Object.entries(item.fields).filter(
            ([name]) => permissions().fields[`${row.name}.${name}`]?.readable !== false,
          ),
        ),
      };
    };
  }
}
