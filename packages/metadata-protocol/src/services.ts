import type { Logger } from '@objectsmith/core';
import type { Engine, Environment } from '@objectsmith/engine';
import type { Grants } from '@objectsmith/identity';
import type { ItemRow, ItemRules } from '@objectsmith/registry';
import type { TypeTable } from '@objectsmith/spec';

/** Gives the items of a type that one organization is served in place of the environment's. */
export type ItemCopies = (organizationId: string, type: string) => Promise<ItemRow[]>;

/** What the protocol works with. */
export interface Services {
  environment: Environment;
  engine: Engine;
  grants: Grants;
  types: TypeTable;
  rules: ItemRules;
  logger: Logger;
  /** Whether, under a wall, anyone but the operator may write metadata. */
  tenantAuthoring: boolean;
  /** The code-only types that may be created at run time. */
  writableTypes: readonly string[];
  /** Whether the app's config lists a package. */
  isConfigured: (packageId: string) => boolean;
  /** A change that goes through more rows than this lets writes go on meanwhile. */
  onlineRows: number;
  copies: readonly ItemCopies[];
}
