import type { Foundation } from '@objectsmith/feature';
import { Stock } from '@objectsmith/quotas';
import { LIMITS } from '@objectsmith/spec';
import { WAITS } from '../tables.js';

/** Bounds what each organization's runs wait for. A run past it fails, and no write is refused for that. */
export function openWaits({ environment: { database }, logger }: Foundation): Stock {
  return new Stock(
    {
      name: 'open waits',
      told: 'before',
      limitOf: () => LIMITS.openWaits,
      count: (organizationId, store = database.readerFor(organizationId)) =>
        store.table(WAITS).count({ organizationId }),
      refusal: (limit) => ({
        message: `Your organization's runs may wait for ${limit} things at once. Retry this one when some have ended.`,
        retryAfter: 60,
      }),
    },
    logger,
  );
}
