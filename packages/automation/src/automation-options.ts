import type { CoreParts } from '@objectsmith/feature';
import type { Vault } from '@objectsmith/outbound';

export interface AutomationSettings {
  /** The `host:port` pairs that flows may call. */
  allowedHosts: readonly string[];
  rateLimit: boolean;
}

/** What the parts of this package work with. */
export interface AutomationOptions extends AutomationSettings, CoreParts {
  vault: Vault;
}
