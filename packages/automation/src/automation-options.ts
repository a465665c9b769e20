import type { Cipher, CoreParts, Foundation } from '@objectsmith/feature';
import type { Notifier } from '@objectsmith/notifications';
import type { Vault } from '@objectsmith/outbound';
import type { Stock } from '@objectsmith/quotas';
import type { NodeRunners, NodeSupplier } from './run/node-supplier.js';

export interface AutomationSettings {
  /** The `host:port` pairs that flows may call. */
  allowedHosts: readonly string[];
  rateLimit: boolean;
  /** For how long a deleted record can come back. */
  trashDays: number;
  notifierFor: (foundation: Foundation) => Notifier;
  /** The later features that do the work of some types of node. */
  suppliers: readonly NodeSupplier[];
}

/** What the parts of this package work with. */
export interface AutomationOptions extends AutomationSettings, CoreParts {
  vault: Vault;
  notifier: Notifier;
  /** Seals what users give to a run, bound to the run's id. */
  cipher: Cipher;
  runnersOf(): NodeRunners;
  openWaits: Stock;
}
