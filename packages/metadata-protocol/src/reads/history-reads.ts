import { isScoped, isWalled, ObjectsmithError, type Caller } from '@objectsmith/core';
import { COMMITS, type CommitRow, type Store } from '@objectsmith/driver-sql';
import { diff } from '@objectsmith/registry';
import {
  LIMITS,
  type ItemKey,
  type JsonObject,
  type RouteAnswer,
  type RouteQuery,
} from '@objectsmith/spec';
import { itemNotFound, keyNamed, packageNotFound } from '../lookups.js';
import type { Services } from '../services.js';
import { AUDIT, HISTORY } from '../tables.js';
import { namingKeys } from './naming-keys.js';
import { ownRecordsOnly } from './own-records-only.js';
import type { Visibility } from './visibility.js';

/** What has happened to items and packages. */
export class HistoryReads {
  constructor(
    private readonly services: Services,
    private readonly visibility: Visibility,
  ) {}

  /** The latest versions, oldest first. */
  async history(
    named: ItemKey,
    { limit, sinceSeq = 0 }: RouteQuery<'getMetaHistory'> = {},
    reader?: Caller,
  ): Promise<RouteAnswer<'getMetaHistory'>> {
    const only = [
      'seq',
      'op',
      'version',
      'hash',
      'actor',
      'keyId',
      'message',
      'ts',
      'commitId',
    ] as const;
    const where = {
      ...keyNamed(this.services.types, named),
      organizationId: null,
      seq: { above: sinceSeq },
    };
    const events = await this.#reader
      .table(HISTORY)
      .find(where, { only, orderBy: ['version'], descending: true, limit: bounded(limit) });
    return { events: await namingKeys(this.services, reader, events.reverse()) };
  }

  async audit(
    caller: Caller,
    named: ItemKey,
    limit?: number,
  ): Promise<RouteAnswer<'auditMetaItem'>> {
    const { environment, types } = this.services;
    const only = ['occurredAt', 'actor', 'keyId', 'operation', 'outcome', 'code', 'note'] as const;
    const events = await this.#reader.table(AUDIT).list(keyNamed(types, named), {
      only,
      orderBy: ['seq'],
      descending: true,
      limit: bounded(limit),
    });
    // The reason for someone else's refusal may count other organizations' records. To view as them changes nothing in that.
    const access = environment.accessOf(caller);
    const { isOperator, user } = access.viewer ?? access;
    const isTenant = isWalled(environment.tenancy.posture) && !isOperator;
    // It may also quote a record, which a key with scopes is not shown.
    const told = events.map((event) => {
      const isForeign =
        (isTenant && event.actor !== user?.id) ||
        (isScoped(access) && event.keyId !== access.key?.id);
      return isForeign && event.outcome === 'denied' ? { ...event, note: null } : event;
    });
    return { events: await namingKeys(this.services, caller, told) };
  }

  async diff(
    caller: Caller,
    named: ItemKey,
    { from, to }: RouteQuery<'diffMetaItem'>,
  ): Promise<RouteAnswer<'diffMetaItem'>> {
    const key = keyNamed(this.services.types, named);
    const history = this.#reader.table(HISTORY);
    const where = { ...key, organizationId: null };
    const latest = await history.first(where, {
      only: ['version'],
      orderBy: ['version'],
      descending: true,
    });
    if (!latest) throw itemNotFound(key);
    const confine = await ownRecordsOnly(this.services, caller);
    async function bodyAt(version: number): Promise<JsonObject> {
      const event = version === 0 ? { metadata: null } : await history.first({ ...where, version });
      if (event) return confine(key.type, event.metadata ?? {});
      throw new ObjectsmithError(
        'VERSION_NOT_FOUND',
        `Version ${version} of the ${key.type} "${key.name}" does not exist.`,
      );
    }
    const toVersion = to ?? latest.version;
    const fromVersion = from ?? Math.max(0, toVersion - 1);
    const differences = diff(await bodyAt(fromVersion), await bodyAt(toVersion));
    return {
      fromVersion,
      toVersion,
      added: differences.filter((difference) => difference.from === undefined),
      removed: differences.filter((difference) => difference.to === undefined),
      changed: differences.filter(
        (difference) => difference.from !== undefined && difference.to !== undefined,
      ),
    };
  }

  /** A page of a package's log. `cursor` is the id of the last commit on the page before. */
  async commits(
    packageId: string,
    limit?: number,
    cursor?: string,
    reader?: Caller,
  ): Promise<RouteAnswer<'listCommits'>> {
    const only = [
      'id',
      'operation',
      'message',
      'actor',
      'keyId',
      'parentCommitId',
      'items',
      'createdAt',
    ] as const;
    const table = this.#reader.table(COMMITS);
    const last =
      cursor === undefined
        ? undefined
        : await table.first({ id: cursor, packageId }, { only: ['revision'] });
    if (cursor !== undefined && !last) {
      throw new ObjectsmithError('INVALID_REQUEST', `"cursor" is none of this package's.`);
    }
    const size = bounded(limit);
    const found = await table.list(
      { packageId, revision: last && { below: last.revision } },
      { only, orderBy: ['revision'], descending: true, limit: size + 1 },
    );
    const [commits, hasMore] = [found.slice(0, size), found.length > size];
    const isKnown =
      commits.length > 0 ||
      this.services.environment.current.registry.packages.has(packageId) ||
      (await table.count({ packageId })) > 0;
    if (!isKnown) throw packageNotFound(packageId);
    const all = commits.flatMap(({ items }) => items);
    const seen = new Set(reader ? await this.visibility.items(reader, all) : all);
    return {
      commits: await namingKeys(
        this.services,
        reader,
        commits.map((commit) => {
          const items = commit.items.filter((item) => seen.has(item));
          return { ...commit, items, itemCount: items.length };
        }),
      ),
      hasMore,
      nextCursor: hasMore ? commits.at(-1)?.id : undefined,
    };
  }

  /** The packages that have commits and are not there. */
  async uninstalled(): Promise<RouteAnswer<'listUninstalled'>['packages']> {
    const { packages } = this.services.environment.current.registry;
    const table = this.#reader.table(COMMITS);
    const found: RouteAnswer<'listUninstalled'>['packages'] = [];
    // From one package's newest commit to the next one's, so that long histories cost nothing.
    for (let bound: { below: string } | { above: string } = { above: '' }; ;) {
      const last: Pick<CommitRow, 'packageId' | 'createdAt'> | undefined = await table.first(
        { packageId: bound },
        { only: ['packageId', 'createdAt'], orderBy: ['packageId', 'revision'], descending: true },
      );
      if (!last?.packageId) return found.reverse();
      if (!packages.has(last.packageId)) {
        found.push({ id: last.packageId, removedAt: last.createdAt });
      }
      bound = { below: last.packageId };
    }
  }

  get #reader(): Store {
    return this.services.environment.database.reader;
  }
}

function bounded(limit: number = LIMITS.records): number {
  if (limit <= LIMITS.records) return limit;
  throw new ObjectsmithError('INVALID_REQUEST', `"limit" is at most ${LIMITS.records}.`);
}
