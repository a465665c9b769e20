import type { Logger } from '@objectsmith/core';
import type { Transaction } from '@objectsmith/driver-sql';
import type { Engine, Environment } from '@objectsmith/engine';
import type { Grants } from '@objectsmith/identity';
import type { Json, TypeTable } from '@objectsmith/spec';

/** Removes what another part of the system keeps for a package. One that throws fails the uninstall. */
export interface UninstallCleanup {
  name: string;
  /** `undo` is stored with the commit, and given to `restore` if the uninstall is reverted. */
  run(
    uninstall: { packageId: string; actor: string | null },
    transaction: Transaction,
  ): Promise<{ removed: number; undo?: Json }>;
  restore?(undo: Json, transaction: Transaction): Promise<void>;
}

/** Encrypts flows' credentials. */
export interface CredentialVault {
  seal(value: string, flow: string): string;
  /** Gives an error for what another key sealed. */
  open(sealed: string, flow: string): string | Error;
}

/** What the protocol works with. */
export interface Services {
  environment: Environment;
  engine: Engine;
  grants: Grants;
  vault: CredentialVault;
  types: TypeTable;
  logger: Logger;
  /** Whether, under a wall, anyone but the operator may write metadata. */
  tenantAuthoring: boolean;
  /** The code-only types that may be created at run time. */
  writableTypes: readonly string[];
  /** Whether the app's config lists a package. */
  isConfigured: (packageId: string) => boolean;
  cleanups: readonly UninstallCleanup[];
}
