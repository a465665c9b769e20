import { DAY_MS, isWalled, ObjectsmithError } from '@objectsmith/core';
import type { Store, Transaction } from '@objectsmith/driver-sql';
import type { CoreParts, Handled, RouteRequest } from '@objectsmith/feature';
import {
  activeMembers,
  checkHold,
  ORGANIZATIONS,
  REMOVED_ORGANIZATIONS,
  sessionOf,
  type SignedIn,
} from '@objectsmith/identity';
import { dueIn, type JobClock } from '@objectsmith/jobs';
import type { Organization, RemovalPlan, RemovedOrganization } from '@objectsmith/spec';
import { confirmed } from '../confirmed.js';
import { queueErasure } from './organization-erasure.js';
import { planRemoval } from './plan-removal.js';

const LOOK_MS = 10_000;

/** Removes organizations, restores them, and starts their erasure. Each can be asked for twice. */
export class Removals {
  #lookedAt = 0;

  constructor(
    private readonly parts: CoreParts,
    private readonly days: number,
  ) {}

  /** Only one row moves, so nothing of the app can refuse it, and a restore is whole. */
  remove(request: RouteRequest<'deleteOrganization'>): Promise<Handled<'deleteOrganization'>> {
    const [{ caller, body }, { directory }] = [request, this.parts.identity];
    return confirmed(request, {
      warning: `This ends all access to the organization now, and erases all its data in ${this.days} days.`,
      plan: async () =>
        this.#plan(caller, await this.#removable(directory.reader, caller, body.organizationId)),
      isHarmless: ({ records, items, accounts }) => records.length + items.length + accounts === 0,
      apply: () =>
        directory.change(async (transaction) => {
          const removed = await this.#removable(transaction, caller, body.organizationId);
          if ((await transaction.table(ORGANIZATIONS).delete({ id: removed.id })) > 0) {
            await transaction.table(REMOVED_ORGANIZATIONS).insert([removed]);
            const about = { organizationId: removed.id, userId: caller.userId };
            transaction.afterCommit(() =>
              this.parts.logger.info(about, 'An organization is removed.'),
            );
          }
          return removed;
        }),
    });
  }

  list(): Promise<RemovedOrganization[]> {
    const { reader } = this.parts.environment.database;
    return reader.table(REMOVED_ORGANIZATIONS).list({}, { orderBy: ['eraseAt', 'id'] });
  }

  restore(id: string): Promise<Organization> {
    const { identity, jobs, environment } = this.parts;
    return identity.directory.change(async (transaction) => {
      const live = await transaction.table(ORGANIZATIONS).first({ id });
      const { name, slug, createdAt } = live ?? (await removedWith(transaction, id));
      if (!live) {
        if (!isWalled(environment.tenancy.posture)) {
          const message =
            'The "single" posture has one organization. Set OS_TENANCY_POSTURE to restore another.';
          throw new ObjectsmithError('RESOURCE_CONFLICT', message);
        }
        if (
          (await transaction.table(REMOVED_ORGANIZATIONS).delete({ id, state: 'removed' })) === 0
        ) {
          const message = 'The erasure of this organization has begun, so it cannot be restored.';
          throw new ObjectsmithError('RESOURCE_CONFLICT', message);
        }
        await transaction.table(ORGANIZATIONS).insert([{ id, name, slug, createdAt }]);
        await jobs.resume(transaction, id);
      }
      return { id, name, slug, createdAt, timeZone: environment.timeZones.of(id) };
    });
  }

  erase(request: RouteRequest<'eraseOrganization'>): Promise<Handled<'eraseOrganization'>> {
    const [{ caller, body }, { directory }] = [request, this.parts.identity];
    return confirmed(request, {
      warning: 'This erases all data of the organization for good.',
      plan: async () =>
        this.#plan(caller, {
          ...(await removedWith(directory.reader, body.organizationId)),
          eraseAt: dueIn(0),
        }),
      apply: () =>
        directory.add(async (transaction) => {
          await this.#begin(transaction, body.organizationId, dueIn(0));
          return removedWith(transaction, body.organizationId);
        }),
    });
  }

  /** Starts the erasure of those whose time is up. */
  readonly eraseDue: JobClock = async () => {
    const { environment, identity } = this.parts;
    if (Math.abs(Date.now() - this.#lookedAt) < LOOK_MS) return;
    this.#lookedAt = Date.now();
    const due = { state: 'removed', eraseAt: { below: dueIn(0) } } as const;
    for (const { id } of await environment.database.reader.table(REMOVED_ORGANIZATIONS).find(due)) {
      await identity.directory.add(async (transaction) => {
        // It may have been restored and removed again since.
        const still = await transaction.table(REMOVED_ORGANIZATIONS).first({ ...due, id });
        if (still) await this.#begin(transaction, id, still.eraseAt);
      });
    }
  };

  async #begin(transaction: Transaction, id: string, eraseAt: string): Promise<void> {
    const begun = await transaction
      .table(REMOVED_ORGANIZATIONS)
      .update({ id, state: 'removed' }, { state: 'erasing', eraseAt });
    if (begun > 0) await queueErasure(this.parts, transaction, id);
  }

  #plan(caller: SignedIn, removed: RemovedOrganization): Promise<RemovalPlan> {
    const { environment } = this.parts;
    return environment.inspect(
      (store, snapshot) => planRemoval({ parts: this.parts, store, snapshot }, removed),
      { view: 'bulk', party: environment.partyOf(caller) },
    );
  }

  /** The organization as it is, or would be, once it is removed. Its owners stay its members, so one can ask again. */
  async #removable(store: Store, caller: SignedIn, id: string): Promise<RemovedOrganization> {
    if (!caller.isOperator) {
      sessionOf(caller);
      checkHold(caller, id);
      const owner = { userId: caller.userId, role: 'owner' } as const;
      if ((await activeMembers(store, id, owner)).length === 0) {
        const message = 'Only an owner of the organization, or the operator, may delete it.';
        throw new ObjectsmithError('PERMISSION_DENIED', message);
      }
    }
    if (id === this.parts.environment.tenancy.defaultOrganizationId) {
      throw new ObjectsmithError(
        'RESOURCE_CONFLICT',
        'The Default Organization belongs to the environment, and cannot be deleted. To be rid of everything, delete the database.',
      );
    }
    const live = await store.table(ORGANIZATIONS).first({ id });
    if (!live) return removedWith(store, id, 'There is no organization with that id.');
    const times = { removedAt: dueIn(0), eraseAt: dueIn(this.days * DAY_MS) };
    return { ...live, ...times, state: 'removed', failure: null };
  }
}

async function removedWith(
  store: Store,
  id: string,
  otherwise = 'There is no removed organization with that id. It has been erased, or was never deleted.',
): Promise<RemovedOrganization> {
  const removed = await store.table(REMOVED_ORGANIZATIONS).first({ id });
  if (removed) return removed;
  throw new ObjectsmithError('RESOURCE_NOT_FOUND', otherwise);
}
