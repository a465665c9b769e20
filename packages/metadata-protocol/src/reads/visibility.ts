import { isWalled, type Caller } from '@objectsmith/core';
import { keyOf } from '@objectsmith/registry';
import type { ItemKey } from '@objectsmith/spec';
import { packageKey } from '../admit/ownership.js';
import { itemNotFound, keyNamed, packageNotFound } from '../lookups.js';
import type { Services } from '../services.js';
import { MAKERS } from '../tables.js';

/** Once published, these are the one schema that all organizations share. */
export const SHARED_TYPES = ['object', 'object_extension'];

/** Keeps what one tenant made from the others: to them, its packages, views, apps and texts do not exist. */
export class Visibility {
  constructor(private readonly services: Services) {}

  /** The items that the caller may know of. Saying which `type` they have spares reading the rest. */
  async items<Item extends ItemKey>(
    caller: Caller,
    items: readonly Item[],
    type?: string,
  ): Promise<Item[]> {
    const hidden = await this.#hidden(caller, { type });
    return items.filter((item) => !hidden.has(keyOf(item)));
  }

  /** The packages that the caller may know of. */
  async packages<Each>(
    caller: Caller,
    packages: readonly Each[],
    idOf: (each: Each) => string,
  ): Promise<Each[]> {
    const hidden = await this.#hidden(caller, { type: 'package' });
    return packages.filter((each) => !hidden.has(keyOf(packageKey(idOf(each)))));
  }

  async hidesItem(caller: Caller, named: ItemKey): Promise<boolean> {
    return (await this.#hidden(caller, keyNamed(this.services.types, named))).size > 0;
  }

  /** Refuses another tenant's item as one that does not exist. */
  async demandItem(caller: Caller, named: ItemKey): Promise<void> {
    if (await this.hidesItem(caller, named)) {
      throw itemNotFound(keyNamed(this.services.types, named));
    }
  }

  /** Refuses another tenant's package as one that does not exist. */
  async demandPackage(caller: Caller, id: string): Promise<void> {
    if ((await this.#hidden(caller, packageKey(id))).size > 0) throw packageNotFound(id);
  }

  async #hidden(caller: Caller, where: Partial<ItemKey>): Promise<Set<string>> {
    const { environment } = this.services;
    const { isOperator, active } = environment.accessOf(caller);
    if (isOperator || !isWalled(environment.tenancy.posture)) return new Set();
    const { registry } = environment.current;
    const makers = await environment.database.reader.table(MAKERS).find(where);
    return new Set(
      makers
        .filter(({ organizationId }) => organizationId !== active?.organizationId)
        .filter((key) => !(SHARED_TYPES.includes(key.type) && registry.served(key)))
        .map(keyOf),
    );
  }
}
