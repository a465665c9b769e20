import { ObjectsmithError, organizationActedOn, type Principal } from '@objectsmith/core';
import { newId } from '@objectsmith/engine';
import type { RouteAnswer, RouteBody } from '@objectsmith/spec';
import { anySessionOf, type SignedIn } from './authenticator.js';
import type { Directory } from './directory.js';
import { API_KEY_PREFIX, hashSecret, newSecret } from './secrets.js';
import { demandSession } from './sessions.js';
import { API_KEYS, type ApiKeyRow } from './tables.js';

type KeySummary = RouteAnswer<'listKeys'>['keys'][number];

/** API keys. One acts as its user, within the organization that was active when it was made. */
export class ApiKeys {
  constructor(private readonly directory: Directory) {}

  async create(
    caller: SignedIn,
    { name, expires_at: expiry }: RouteBody<'createKey'>,
  ): Promise<RouteAnswer<'createKey'>> {
    const sessionId = anySessionOf(caller);
    const createdAt = new Date().toISOString();
    const expiresAt = expiry ? new Date(expiry).toISOString() : null;
    if (expiresAt !== null && expiresAt <= createdAt) {
      throw new ObjectsmithError('INVALID_REQUEST', '"expires_at" lies in the past.');
    }
    const key = API_KEY_PREFIX + newSecret();
    const row = {
      ...this.#owner(caller),
      id: newId(),
      name,
      prefix: key.slice(0, 12),
      hash: hashSecret(key),
      expiresAt,
      createdAt,
    };
    await this.directory.add(async (transaction) => {
      await demandSession(transaction, sessionId);
      await transaction.table(API_KEYS).insert([row]);
    });
    return { ...summarize(row), key };
  }

  async list(caller: Principal): Promise<KeySummary[]> {
    return (
      await this.directory.reader
        .table(API_KEYS)
        .list(this.#owner(caller), { orderBy: ['createdAt'] })
    ).map(summarize);
  }

  revoke(caller: Principal, id: string): Promise<void> {
    return this.directory.change(async (transaction) => {
      const removed = await transaction.table(API_KEYS).delete({ ...this.#owner(caller), id });
      if (removed === 0) {
        throw new ObjectsmithError(
          'RESOURCE_NOT_FOUND',
          'You have no API key with that id in this organization.',
        );
      }
    });
  }

  #owner(caller: Principal): Pick<ApiKeyRow, 'userId' | 'organizationId'> {
    return {
      userId: caller.userId,
      organizationId: organizationActedOn(this.directory.accessOf(caller), undefined),
    };
  }
}

function summarize({ id, name, prefix, expiresAt, createdAt }: ApiKeyRow): KeySummary {
  return { id, name, prefix, expires_at: expiresAt, created_at: createdAt };
}
