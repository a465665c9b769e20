import {
  ceilingOn,
  demand,
  holds,
  ObjectsmithError,
  organizationActedOn,
  present,
  type CallerKey,
  type Principal,
} from '@objectsmith/core';
import { newId } from '@objectsmith/engine';
import {
  KEY_SCOPES,
  USER_MANAGERS,
  USER_OBJECT,
  type KeyTerms,
  type RouteAnswer,
  type RouteBody,
  type RouteQuery,
} from '@objectsmith/spec';
import { anySessionOf, type SignedIn } from './authenticator.js';
import type { Directory } from './directory.js';
import { demandManaged } from './members.js';
import { demandUsableKey } from './second-factor/hold.js';
import { API_KEY_PREFIX, hashSecret, newSecret } from './secrets.js';
import { demandSession } from './sessions.js';
import { API_KEYS, KEY_NAMES, MEMBERS, type ApiKeyRow } from './tables.js';

type KeySummary = RouteAnswer<'listKeys'>['keys'][number];

/** API keys. One acts as its user, within its limits and the organization that was active when it was made. */
export class ApiKeys {
  constructor(private readonly directory: Directory) {}

  async create(
    caller: SignedIn,
    { name, scopes, objects, expires_at: expiry }: RouteBody<'createKey'>,
  ): Promise<RouteAnswer<'createKey'>> {
    const sessionId = anySessionOf(caller);
    const createdAt = new Date().toISOString();
    const expiresAt = expiry ? new Date(expiry).toISOString() : null;
    if (expiresAt !== null && expiresAt <= createdAt) {
      throw new ObjectsmithError('INVALID_REQUEST', '"expires_at" lies in the past.');
    }
    const key = API_KEY_PREFIX + newSecret();
    const named = { ...this.#owner(caller), id: newId(), name, createdAt };
    const row = {
      ...named,
      scopes: scopes ? KEY_SCOPES.filter((scope) => scopes.includes(scope)) : null,
      objects: objects ? [...new Set(objects)].map((object) => this.#tableIdOf(object)) : null,
      ceiling: ceilingOn(caller) ?? null,
      prefix: key.slice(0, 12),
      hash: hashSecret(key),
      expiresAt,
    };
    await this.directory.add(async (transaction) => {
      await demandSession(transaction, sessionId);
      const { posture } = this.directory.environment.tenancy;
      await demandUsableKey(transaction, caller, row.organizationId, posture);
      await transaction.table(API_KEYS).insert([row]);
      await transaction.table(KEY_NAMES).insert([{ ...named, namedSince: null }]);
    });
    return { ...this.#summarize(row), key };
  }

  async list(caller: Principal, { all }: RouteQuery<'listKeys'>): Promise<KeySummary[]> {
    const { userId, organizationId } = this.#owner(caller);
    if (all) demand(this.directory.accessOf(caller), USER_MANAGERS);
    const rows = await this.directory.reader
      .table(API_KEYS)
      .list({ organizationId, userId: all ? undefined : userId }, { orderBy: ['createdAt'] });
    return rows.map((row) => this.#summarize(row));
  }

  /** Whoever could remove a member, which ends all their keys, can also end just one. */
  revoke(caller: Principal, id: string): Promise<void> {
    const { userId, organizationId } = this.#owner(caller);
    const access = this.directory.accessOf(caller);
    const isManager = USER_MANAGERS.some((capability) => holds(access, capability));
    const where = { id, organizationId, userId: isManager ? undefined : userId };
    return this.directory.change(async (transaction) => {
      const keys = transaction.table(API_KEYS);
      const key = await keys.first(where, { only: ['userId'] });
      if (!key) {
        throw new ObjectsmithError(
          'RESOURCE_NOT_FOUND',
          'There is no API key with that id in this organization, or it is not yours.',
        );
      }
      if (key.userId !== userId) {
        const member = await transaction.table(MEMBERS).first({ organizationId, ...key });
        await demandManaged(transaction, caller, present(member, "a key's member"));
      }
      await keys.delete({ id });
    });
  }

  /** A key's limits by today's names. An object that has been removed is left out, and returns with an undo. */
  termsOf({ id, name, scopes, objects }: CallerKey): KeyTerms {
    const { tables } = this.directory.environment.current.storage;
    const names = objects?.flatMap((tableId) => {
      const table = tables.get(tableId);
      if (tableId === USER_OBJECT) return USER_OBJECT;
      return table && !table.retired ? table.object : [];
    });
    return { id, name, scopes: scopes && [...scopes], objects: names ?? null };
  }

  #tableIdOf(object: string): string {
    const table = this.directory.environment.current.storage.tableOf(object);
    if (table) return table.id;
    if (object === USER_OBJECT) return USER_OBJECT;
    throw new ObjectsmithError(
      'INVALID_REQUEST',
      `"objects" takes the app's objects and "${USER_OBJECT}", and "${object}" is neither.`,
    );
  }

  #summarize(row: ApiKeyRow): KeySummary {
    const { userId, prefix, expiresAt, createdAt } = row;
    const times = { expires_at: expiresAt, created_at: createdAt };
    return { ...this.termsOf(row), user_id: userId, prefix, ...times };
  }

  #owner(caller: Principal): Pick<ApiKeyRow, 'userId' | 'organizationId'> {
    return {
      userId: caller.userId,
      organizationId: organizationActedOn(this.directory.accessOf(caller), undefined),
    };
  }
}
