import { onTestFinished, vi } from 'vitest';

/** Sets the clock of the test, and of the servers in its process. It runs on from there. */
export function setClock(timestamp) {
  if (!vi.isFakeTimers()) {
    vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true });
    onTestFinished(() => void vi.useRealTimers());
  }
  vi.setSystemTime(new Date(timestamp));
}

/** Sets the time zone of a caller's organization. */
export const setZone = (api, timeZone) =>
  api.ok('POST', '/auth/organization/update', { data: { timeZone } });
