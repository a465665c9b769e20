import type { CoreParts, Foundation } from '@objectsmith/feature';
import type { Notifier } from '@objectsmith/notifications';
import type { Vault } from '@objectsmith/outbound';

export interface AutomationSettings {
  /** The `host:port` pairs that flows may call. */
  allowedHosts: readonly string[];
  rateLimit: boolean;
  notifierFor: (foundation: Foundation) => Notifier;
}

/** What the parts of this package work with. */
export interface AutomationOptions extends AutomationSettings, CoreParts {
  vault: Vault;
  notifier: Notifier;
}
