import { ObjectsmithError } from '@objectsmith/core';
import type { Transaction } from '@objectsmith/driver-sql';
import type { HookDefinition, Page, Query } from '@objectsmith/spec';
import type { Allowance } from '../bodies/allowance.js';
import type { BodyRecords } from '../bodies/body-records.js';
import type { BodyReach } from '../bodies/record-calls.js';
import type { HookScene } from './hook.js';
import { LostUpdateGuard } from './lost-update-guard.js';

/**
 * An organization's writes whose hooks read take turns, so that a check holds although there is no row to
 * lock for a record that another is about to add. One turn serves all objects, so turns cannot deadlock.
 */
export function takeReadersTurn(store: Transaction, organizationId: string | null): Promise<void> {
  return store.takeTurn('bodies', organizationId);
}

/** The records that one run of a package's body reaches. */
export class PackageReach implements BodyReach {
  #opened: { records: BodyRecords; guard: LostUpdateGuard } | undefined;

  constructor(
    private readonly hook: Pick<HookDefinition, 'object' | 'runAs'>,
    private readonly scene: HookScene,
    readonly allowance: Allowance,
    /** For its `LostUpdateGuard`. */
    private readonly contested: Set<string>,
  ) {}

  async find(object: string, query: Query): Promise<Page> {
    const { records, guard } = this.#open();
    const { schema, store, organizationId } = this.scene;
    const { system, tenanted } = schema.serve(object);
    // The operator reads the grants of every organization.
    const where = { $and: [query.where ?? {}, { organization_id: organizationId }] };
    const confined = system && tenanted ? { ...query, where } : query;
    await takeReadersTurn(store, organizationId);
    const areGroups = Boolean(query.groupBy ?? query.aggregations);
    return guard.read(
      object,
      () => records.find(object, confined),
      (page) => (areGroups ? [] : page.records),
    );
  }

  writer(object: string): ReturnType<BodyReach['writer']> {
    const { records, guard } = this.#open();
    const { system, tenanted } = this.scene.schema.serve(object);
    if (system) throw denied(`A body cannot write "${object}", which is a system object.`);
    if (tenanted && !this.scene.organizationId) {
      throw denied(`This write is in no organization, so its hook cannot write "${object}".`);
    }
    return {
      findLocked: (...given) => records.findLocked(...given),
      create: (...given) => records.create(...given),
      update: (...given) => guard.records.update(...given),
      delete: (...given) => guard.records.delete(...given),
    };
  }

  savepoint<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.scene.store.savepoint(work);
  }

  #open(): { records: BodyRecords; guard: LostUpdateGuard } {
    if (this.#opened) return this.#opened;
    const { hook, scene, allowance } = this;
    if (hook.runAs === 'user' && scene.userId === null) {
      throw denied('It runs as its user, and no user made this write. Set "runAs" to "system".');
    }
    const reach = scene.reach({ runAs: hook.runAs === 'system' ? 'system' : 'writer', allowance });
    const guard = new LostUpdateGuard(reach, hook.object, this.contested);
    return (this.#opened = { records: reach.records, guard });
  }
}

function denied(message: string): ObjectsmithError {
  return new ObjectsmithError('PERMISSION_DENIED', message);
}
