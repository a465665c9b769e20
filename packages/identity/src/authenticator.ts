import {
  ObjectsmithError,
  remember,
  underCeiling,
  type Posture,
  type Principal,
} from '@objectsmith/core';
import { ENVIRONMENT, type Database, type Transaction } from '@objectsmith/driver-sql';
import { loadPrincipal } from './load-principal.js';
import { checkHold, withHold, type Hold } from './second-factor/hold.js';
import { API_KEY_PREFIX, hashSecret } from './secrets.js';
import type { SignInExtension } from './sign-in/sign-in-extension.js';
import { API_KEYS, SESSIONS } from './tables.js';

/** A caller whose token or API key holds. */
export interface SignedIn extends Principal {
  /** Absent for an API key. */
  sessionId: string | undefined;
  expiresAt: number;
  /** The organization whose provider opened the session. It reaches nothing else of the account. */
  confinedTo?: string | undefined;
  /** The user's organizations that take another way of signing in. They are not among the memberships. */
  closed?: readonly string[];
  hold?: Hold;
}

const CACHED_TOKENS = 10_000;

/** Cached tokens are trusted for this long after the database last vouched for them. */
const TRUST_MS = 1000;

/** Turns tokens into callers, and keeps the answers until identity data changes on any node. */
export class Authenticator {
  #cache = new Map<string, SignedIn>();
  #revision = -1;
  #trustedUntil = 0;
  /** Access is kept by caller, so each stays one object. */
  readonly #elsewhere = new WeakMap<SignedIn, Map<string, SignedIn>>();

  constructor(
    private readonly database: Database,
    private readonly extensions: () => readonly SignInExtension[] = () => [],
    private readonly posture: Posture = 'single',
  ) {}

  async authenticate(token: string): Promise<SignedIn | undefined> {
    const now = Date.now();
    // If the cache is dropped while this loads, the answer goes into the dropped one.
    const cache = this.#cache;
    let caller = now < this.#trustedUntil ? cache.get(token) : undefined;
    if (!caller) {
      caller = await this.#load(token);
      if (cache.size >= CACHED_TOKENS) cache.clear();
      if (caller) cache.set(token, caller);
    }
    return caller && caller.expiresAt > now ? caller : undefined;
  }

  /** A caller at work in one of their organizations, whichever their session has chosen. */
  within(caller: SignedIn, organizationId: string): SignedIn {
    checkHold(caller, organizationId);
    demandOpen(caller, organizationId);
    if (!caller.memberships.some((member) => member.organizationId === organizationId)) {
      throw new ObjectsmithError(
        'PERMISSION_DENIED',
        'You are not a member of that organization.',
        {
          organizationId,
        },
      );
    }
    if (organizationId === caller.activeOrganizationId) return caller;
    return remember(
      remember(this.#elsewhere, caller, () => new Map()),
      organizationId,
      () => ({ ...caller, activeOrganizationId: organizationId }),
    );
  }

  /** Takes note of the identity revision that the database gave when asked at `askedAt`. */
  observe(identityRevision: number, askedAt: number): void {
    if (identityRevision !== this.#revision) this.#cache = new Map();
    this.#revision = identityRevision;
    this.#trustedUntil = askedAt + TRUST_MS;
  }

  /** Says that a transaction changes what tokens stand for: here at its commit, elsewhere at the next poll. */
  invalidate(transaction: Transaction): void {
    transaction.beforeCommit(raiseRevision);
    transaction.afterCommit(this.#forget);
  }

  readonly #forget = (): void => void (this.#cache = new Map());

  async #load(token: string): Promise<SignedIn | undefined> {
    const { reader } = this.database;
    const hash = hashSecret(token);
    if (token.startsWith(API_KEY_PREFIX)) {
      const key = await reader.table(API_KEYS).first({ hash });
      const principal = key && (await loadPrincipal(reader, key.userId, key.organizationId, true));
      if (!key || !principal?.memberships.length) return undefined;
      return {
        ...(await withHold(reader, underCeiling(principal, key.ceiling), 'key', this.posture)),
        key: { id: key.id, name: key.name, scopes: key.scopes, objects: key.objects },
        sessionId: undefined,
        expiresAt: key.expiresAt === null ? Infinity : Date.parse(key.expiresAt),
      };
    }
    const session = await reader.table(SESSIONS).first({ token: hash });
    if (!session) return undefined;
    const { userId, confinedTo, activeOrganizationId } = session;
    const isConfined = confinedTo !== null;
    const active = confinedTo ?? activeOrganizationId;
    let principal = await loadPrincipal(reader, userId, active, isConfined);
    if (!principal || (isConfined && principal.isOperator)) return undefined;
    const closed: string[] = [];
    for (const extension of this.extensions()) {
      const ceiling = isConfined ? await extension.ceilingOf?.(reader, session) : null;
      principal = underCeiling(principal, ceiling);
      closed.push(...((await extension.closedTo?.(reader, session, principal)) ?? []));
    }
    const memberships = principal.memberships.filter(
      (each) => !closed.includes(each.organizationId),
    );
    return {
      ...(await withHold(
        reader,
        { ...principal, memberships },
        session.secondFactor,
        this.posture,
      )),
      sessionId: session.id,
      expiresAt: Date.parse(session.expiresAt),
      confinedTo: confinedTo ?? undefined,
      closed,
    };
  }
}

function raiseRevision(transaction: Transaction): Promise<number> {
  return transaction.table(ENVIRONMENT).increment({ id: 1 }, 'identityRevision');
}

/** Refuses an organization of the caller's that takes another way of signing in. */
export function demandOpen({ closed }: SignedIn, organizationId: string): void {
  if (!closed?.includes(organizationId)) return;
  throw new ObjectsmithError(
    'PERMISSION_DENIED',
    'That organization requires single sign-on. Sign in through its provider.',
    { organizationId, requires: 'sso' },
  );
}

/** The caller's session. An API key must not be a way to anything that outlasts it or leaves its organization. */
export function anySessionOf({ sessionId }: SignedIn): string {
  if (sessionId !== undefined) return sessionId;
  throw new ObjectsmithError('PERMISSION_DENIED', 'An API key cannot do this. Sign in.');
}

/** The same, for what concerns the whole account. One organization's word is not enough for that. */
export function sessionOf(caller: SignedIn): string {
  if (caller.confinedTo === undefined) return anySessionOf(caller);
  throw new ObjectsmithError(
    'PERMISSION_DENIED',
    "You signed in through an organization's provider, which opens only that organization. For this, sign in with your password.",
  );
}
