// All windows share the session's cookie, so each says in every request whom it shows, and where.

const shown: { userId?: string; organizationId?: string } = {};

const KEY = 'organization';

export function windowHeaders(): Record<string, string> {
  const { userId, organizationId } = shown;
  return {
    ...(userId !== undefined && { 'x-user-id': userId }),
    ...(organizationId !== undefined && { 'x-organization-id': organizationId }),
  };
}

/**
 * Settles this window on one of a user's organizations, for as long as its page lives. A reload stays where it
 * was, and a new tab begins where the user last worked.
 */
export function settleWindow(userId: string, memberOf: string[], ofSession: string | null): void {
  if (shown.userId !== undefined) return;
  const wishes = [sessionStorage.getItem(KEY), localStorage.getItem(KEY), ofSession];
  const organizationId = wishes.find((id) => id !== null && memberOf.includes(id)) ?? memberOf[0];
  Object.assign(shown, { userId, organizationId });
  const note = (): void => chooseOrganization(organizationId);
  note();
  for (const event of ['pointerdown', 'keydown']) {
    addEventListener(event, note, { capture: true, signal: noting.signal });
  }
}

const noting = new AbortController();

/** Says where the next page begins. Without an organization, that is left to the session. */
export function leaveFor(organizationId: string | undefined): void {
  noting.abort();
  chooseOrganization(organizationId);
}

function chooseOrganization(organizationId: string | undefined): void {
  for (const storage of [sessionStorage, localStorage]) storage.setItem(KEY, organizationId ?? '');
}
