import type { CoreParts } from '@objectsmith/feature';
import type { Limit } from '@objectsmith/quotas';
import type { Addresses } from './addresses.js';
import type { Shelf } from './stores/shelf.js';

export interface Parts extends CoreParts {
  shelf: Shelf;
  addresses: Addresses;
  /** How much each organization may store. */
  megabytes: Limit | undefined;
}
