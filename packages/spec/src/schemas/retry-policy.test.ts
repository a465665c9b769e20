import { expect, it } from 'vitest';
import { retryWaitsOf } from './retry-policy.js';

it.each([
  [undefined, []],
  [{}, [1000, 2000, 4000]],
  [{ maxRetries: 0 }, []],
  [{ maxRetries: 3, backoffMs: 100, backoffMultiplier: 1.5 }, [100, 150, 225]],
  [{ maxRetries: 3, backoffMultiplier: 10, maxRetryDelayMs: 5000 }, [1000, 5000, 5000]],
  [{ maxRetries: 3, backoffMs: 0, backoffMultiplier: 1e300 }, [0, 0, 0]],
  [{ maxRetries: 2, backoffMultiplier: 1e300 }, [1000, 86_400_000]],
])('waits as %j says', (policy, waits) => {
  expect(retryWaitsOf(policy)).toEqual(waits);
});
