import {
  present,
  systemCaller,
  underCeiling,
  type Caller,
  type Principal,
  type Scope,
} from '@objectsmith/core';
import type { Transaction } from '@objectsmith/driver-sql';
import { userIn, type Records, type Snapshot } from '@objectsmith/engine';
import { loadPrincipal, organizationNamed } from '@objectsmith/identity';
import type { Notice } from '@objectsmith/notifications';
import { isJsonObject, type Json } from '@objectsmith/spec';
import type { AutomationOptions } from '../automation-options.js';
import type { FlowRunRow } from '../tables.js';
import type { FlowCause } from './flow-cause.js';
import type { RunAs } from './frame.js';
import { NodeFailure } from './signals.js';

/** One run, under one snapshot, in one transaction. */
export interface Setting {
  run: FlowRunRow;
  transaction: Transaction;
  snapshot: Snapshot;
  /** The id that a caller has been told for what this transaction writes. */
  changeId?: string | undefined;
}

/** Whom a run acts for. Whoever that is, it reaches the run's organization and no other. */
export class Actor {
  readonly #system: Caller;

  private constructor(
    private readonly options: AutomationOptions,
    private readonly setting: Setting,
    private readonly principal: Principal | undefined,
  ) {
    // An id that no organization has leaves a platform run the objects outside tenancy.
    this.#system = systemCaller(setting.run.organizationId ?? '');
  }

  /** The user's access is read anew, so a run that waited has what the user has now. */
  static async of(options: AutomationOptions, setting: Setting): Promise<Actor> {
    const { run, transaction } = setting;
    const { userId, key, ceiling } = run.work?.chain ?? {};
    const principal = userId
      ? await loadPrincipal(transaction, userId, run.organizationId, true)
      : undefined;
    return new Actor(options, setting, principal && { ...underCeiling(principal, ceiling), key });
  }

  /** For a flow that does not say. */
  get defaultRunAs(): RunAs {
    return this.setting.run.work?.chain.userId ? 'user' : 'system';
  }

  get user(): Scope['user'] {
    const { run, snapshot } = this.setting;
    const access = this.options.environment.accessOf(this.principal ?? this.#system, snapshot);
    return { ...userIn(access, run.organizationId), organization_id: run.organizationId };
  }

  get timeZone(): string {
    return this.options.environment.timeZones.of(this.setting.run.organizationId);
  }

  records(runAs: RunAs): Records {
    if (runAs === 'system') return this.#within(this.#system);
    if (this.#user) return this.#within(this.#user);
    throw new NodeFailure(
      this.defaultRunAs === 'user'
        ? 'This flow runs as its user, who has left, or has been deactivated or erased.'
        : 'This flow runs as its user, and no user started this run. Set "runAs" to "system".',
    );
  }

  /** What the run has read or written at any time, without the fields that are hidden from it today. */
  visible(runAs: RunAs, object: string, result: Json): Json {
    const { registry } = this.setting.snapshot;
    const found = registry.object(object);
    if (runAs === 'system' || !this.#user || !found || !registry.isEnabled(found.packageId)) {
      return result;
    }
    const hidden = this.records(runAs).hiddenFields(object);
    const without = (value: Json): Json => {
      if (Array.isArray(value)) return value.map(without);
      if (!isJsonObject(value)) return value;
      return Object.fromEntries(Object.entries(value).filter(([name]) => !hidden.has(name)));
    };
    return hidden.size === 0 ? result : without(result);
  }

  /** The records through which to create one in an organization. Only a platform run may choose that. */
  async recordsAt(runAs: RunAs, object: string, named: Json): Promise<Records> {
    const { run, transaction, snapshot } = this.setting;
    if (snapshot.registry.object(object)?.tenanted === false) return this.records(runAs);
    const found =
      typeof named === 'string' ? await organizationNamed(transaction, named) : undefined;
    if (run.organizationId !== null) {
      if (named === null || found === run.organizationId) return this.records(runAs);
      throw new NodeFailure('A run creates records in its own organization only.');
    }
    if (found === undefined) {
      throw new NodeFailure('This run is in no organization, so "organization_id" must name one.');
    }
    return runAs === 'system' ? this.#within(systemCaller(found)) : this.records(runAs);
  }

  /** Sends a notice, whole or not at all, and gives the number of members that it reached. */
  notify(notice: Omit<Notice, 'organizationId'>): Promise<number> {
    const { organizationId } = this.setting.run;
    return this.setting.transaction.savepoint(async () => {
      if (organizationId === null) {
        throw new NodeFailure(
          'This run is in no organization, so it can notify nobody. Set "perOrganization" on its schedule.',
        );
      }
      const reached = await this.options.notifier.send(this.setting, { ...notice, organizationId });
      if (reached > 0) return reached;
      throw new NodeFailure('None of its recipients is a member of this organization.');
    });
  }

  /** The run's user, while they have access to its organization. */
  get #user(): Principal | undefined {
    const { principal } = this;
    const isOut = principal?.memberships.length === 0 && this.setting.run.organizationId !== null;
    return isOut && !principal.isOperator ? undefined : principal;
  }

  #within(caller: Caller): Records {
    const { run, transaction, snapshot, changeId } = this.setting;
    const { chain, object = '' } = present(run.work, "the run's work");
    const cause: FlowCause = {
      kind: 'flow',
      subject: run.flow,
      runId: run.id,
      chain,
      changeId,
      keyId: chain.keyId,
    };
    const [tableId, recordId] = [snapshot.storage.tableOf(object)?.id, run.recordId];
    return this.options.engine.recordsWithin(caller, transaction, snapshot, {
      cause,
      actsForTenant: true,
      answers: tableId && recordId ? { tableId, recordId } : undefined,
    });
  }
}
