import type { User } from '@objectsmith/spec';

// All windows share the session's cookie, so each says in every request whom it shows, and where.

const shown: { userId?: string; organizationId?: string } = {};

const KEY = 'organization';
const VIEWED = 'viewed';

/** A member as whom an admin looks at the window's organization. */
export interface Viewed {
  user: User;
  viewerId: string | undefined;
  /** The address at which the admin began. */
  back: string;
}

/** These are about the session, which stays the admin's own. */
const OF_SESSION = /\/auth\/(?:get-session|sign-in\/email|two-factor\/verify-[\w-]+)$/;

let viewed: Viewed | undefined;

export function windowHeaders(address: string): Record<string, string> {
  const { userId, organizationId } = shown;
  return {
    ...(userId !== undefined && { 'x-user-id': userId }),
    ...(organizationId !== undefined && { 'x-organization-id': organizationId }),
    ...(viewed &&
      userId !== undefined &&
      !OF_SESSION.test(address) && { 'x-view-as': viewed.user.id }),
  };
}

/** Whom this window views as, if the user who is signed in chose that. It outlasts a reload, and no other window knows of it. */
export function viewedBy(userId: string): Viewed | undefined {
  if (shown.userId !== undefined) return viewed;
  const stored = JSON.parse(sessionStorage.getItem(VIEWED) ?? 'null') as Viewed | null;
  if (stored?.viewerId === userId) viewed = stored;
  return viewed;
}

/** The page loads afresh, so that nothing read as the admin is shown as the member's. */
export function startViewing({ id, name, email }: User, address: string): void {
  const next: Viewed = {
    user: { id, name, email },
    viewerId: shown.userId,
    back: location.pathname + location.search,
  };
  sessionStorage.setItem(VIEWED, JSON.stringify(next));
  location.replace(address);
}

export function stopViewing(): void {
  sessionStorage.removeItem(VIEWED);
  location.replace(viewed?.back ?? '/');
}

/**
 * Settles this window on one of a user's organizations, for as long as its page lives. A reload stays where it
 * was, and a new tab begins where the user last worked, unless its address names one, as a mailed link does.
 */
export function settleWindow(userId: string, memberOf: string[], ofSession: string | null): void {
  if (shown.userId !== undefined) return;
  const linked = new URLSearchParams(location.search).get(KEY);
  const wishes = [linked, sessionStorage.getItem(KEY), localStorage.getItem(KEY), ofSession];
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
  sessionStorage.removeItem(VIEWED);
  chooseOrganization(organizationId);
}

function chooseOrganization(organizationId: string | undefined): void {
  for (const storage of [sessionStorage, localStorage]) storage.setItem(KEY, organizationId ?? '');
}
