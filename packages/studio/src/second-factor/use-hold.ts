import type { UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import { detailOf, hasCode } from '../server/refusals.js';

/**
 * What a query is refused for want of, until it succeeds. Its error goes each time that it is
 * asked again, as when a user comes back from their authenticator app.
 */
export function useHold({ error, isSuccess }: UseQueryResult): 'code' | 'enrolment' | undefined {
  const [hold, setHold] = useState<'code' | 'enrolment'>();
  const awaits = detailOf(error, 'awaits') === 'code' ? 'code' : 'enrolment';
  const kept = isSuccess ? undefined : hold;
  const now = hasCode(error, 'SECOND_FACTOR_REQUIRED') ? awaits : kept;
  if (now !== hold) setHold(now);
  return now;
}
