import {
  demand,
  demandScope,
  isRefusal,
  isScoped,
  parseRequest,
  type Caller,
  type ObjectsmithError,
} from '@objectsmith/core';
import type { Store } from '@objectsmith/driver-sql';
import type { Snapshot } from '@objectsmith/engine';
import { keyOf } from '@objectsmith/registry';
import {
  headerOf,
  isJsonObject,
  type Issue,
  type ItemKey,
  type Plan,
  type WriteOptions,
} from '@objectsmith/spec';
import type { z } from 'zod';
import { packageKey } from '../admit/ownership.js';
import { refuseOrganizationScope } from '../admit/refuse-organization-scope.js';
import { confinementOf, type ChangeContext, type CommitContext } from '../change-context.js';
import { audit } from '../commit/audit.js';
import { completePlan, completeRefusal } from '../diagnosis/all-problems.js';
import type { Bench, Shipment } from '../diagnosis/diagnose.js';
import type { OnProgress } from '../online/claim.js';
import type { RunningChanges } from '../online/running-changes.js';
import { traitsOf } from '../origin.js';
import type { CommitParticipant } from '../participant.js';
import type { Services } from '../services.js';
import { DryRun, type Verb } from '../verb.js';
import { admit, admitPlan } from './admit.js';
import { check } from './check.js';
import { commit, type Committed } from './commit.js';
import { isSlowToCheck } from './is-slow-to-check.js';
import { bounded } from './issues.js';
import type { Planned } from './plan.js';
import { needsRehearsal, prepare, refuseEarly, type Checked, type Prepared } from './prepared.js';
import type { RefusalAudit } from './refusal-audit.js';
import { runForReal, type Run } from './run-for-real.js';
import { settlePlan } from './settle-plan.js';
import { planWithoutValues, refusalWithoutValues } from './without-values.js';
import { workOut } from './work-out.js';

/** A request as it came, before it is parsed. A function in its `onProgress` hears how far a large change has come. */
export type RawRequest = Readonly<Record<string, unknown>>;

/** What every change goes through. */
export interface WritePath {
  services: Services;
  participants: readonly CommitParticipant[];
  refusals: RefusalAudit;
  running: RunningChanges;
}

/** Rolls a transaction back. */
const REHEARSED = new Error('Rehearsed');

/** The one write path: admit, check, plan, commit, swap. Nothing else changes metadata. */
export async function writeMetadata<Schema extends z.ZodType<WriteOptions>, Answer>(
  path: WritePath,
  verb: Verb<Schema, Answer>,
  caller: Caller,
  raw: RawRequest,
): Promise<Answer | DryRun> {
  const attempt = new Attempt(path, verb, caller, raw);
  const { environment } = path.services;
  const access = environment.accessOf(caller);
  try {
    demand(access, verb.access ?? ['manage_metadata']);
    refuseOrganizationScope(raw, environment.tenancy.posture, verb.uninstalls === true);
    const parsed = parseRequest(verb.request, raw);
    const writes = verb.onlyDrafts?.(parsed) ? 'metadata:draft' : 'metadata:publish';
    demandScope(access.key, { scope: parsed.dryRun ? 'metadata:plan' : writes });
    const request = (await verb.gather?.(parsed)) ?? parsed;
    return await (request.dryRun ? attempt.preview(request) : attempt.apply(request));
  } catch (error) {
    if (!isRefusal(error)) throw error;
    const refusal = await attempt.complete(error);
    if (raw.dryRun !== true && raw.dryRun !== 'true') await attempt.auditRefusal(refusal);
    throw isScoped(access) ? refusalWithoutValues(refusal) : refusal;
  }
}

class Attempt<Schema extends z.ZodType<WriteOptions>, Answer> {
  readonly #actor: string | null;
  readonly #keyId: string | null;
  readonly #onProgress: OnProgress | undefined;
  readonly #found = new Map<string, unknown>();
  #subjects: ItemKey[];
  /** For a change that comes from a manifest: what it was, and its plan, as far as it has come. */
  #shipment: Shipment | undefined;
  #plan: Plan | undefined;

  constructor(
    private readonly path: WritePath,
    private readonly verb: Verb<Schema, Answer>,
    private readonly caller: Caller,
    raw: RawRequest,
  ) {
    this.#actor = 'userId' in caller ? caller.userId : null;
    this.#keyId = 'userId' in caller ? (caller.key?.id ?? null) : null;
    const { onProgress } = raw;
    this.#onProgress = typeof onProgress === 'function' ? (onProgress as OnProgress) : undefined;
    this.#subjects = [verb.subject ?? subjectOf(raw, path.services)];
  }

  async apply(request: z.output<Schema>): Promise<Answer> {
    await this.#lookAhead(request);
    return this.#forReal(request, async (context, prepared) => {
      const { store } = context;
      const { intent, proposal } = prepared;
      this.#plan = prepared.planned.plan;
      refuseEarly(prepared);
      const { committed, planned } = await this.#commit(context, prepared, request);
      if (planned.refusal) throw planned.refusal;

      const commitId = committed.made?.id;
      const outcome = request.force && planned.plan.destructive ? 'forced' : 'allowed';
      const event = {
        actor: this.#actor,
        keyId: this.#keyId,
        organizationId: context.confinedTo,
        operation: this.verb.operation,
        outcome,
        code: null,
        note: proposal.changeSet.message,
      } as const;
      const changed = [...proposal.items, ...proposal.drafts];
      if (changed.length + proposal.packages.length + proposal.binding.changes.length > 0) {
        await audit(
          store,
          [
            ...this.#subjects.slice(0, 1),
            ...changed,
            ...planned.plan.storage.map(({ object }) => ({ type: 'object', name: object })),
          ],
          event,
        );
      }
      return intent.answer({
        ...committed,
        next: proposal.next,
        receipt: commitId === undefined ? {} : { commitId, plan: this.#shown(planned.plan) },
      });
    });
  }

  /** Plans without holding up any writer. A part that has to be tried for real is, and is then rolled back. */
  async preview(request: z.output<Schema>): Promise<DryRun> {
    const first = await this.#inspect(async (context) =>
      prepare(context, await this.#check(context, request), request),
    );
    let { plan: result } = first.planned;
    if (!needsRehearsal(first)) {
      const shipment = this.#shipment;
      return new DryRun(
        this.#shown(shipment ? await completePlan(this.#bench, shipment, result) : result),
      );
    }

    await this.#forReal(request, async (context, again) => {
      result = again.planned.plan;
      if (needsRehearsal(again)) {
        result = (await this.#commit(context, again, request)).planned.plan;
      }
      throw REHEARSED;
    }).catch((error: unknown) => {
      if (error === REHEARSED) return;
      if (!isRefusal(error) || error.code !== 'INVALID_METADATA') throw error;
      const problems = bounded([...(error.details?.issues as Issue[]), ...result.problems]);
      result = { ...result, problems };
    });
    return new DryRun(this.#shown(result));
  }

  /** Checks a change that is slow to check while nobody waits. The pass under the lock finds most of that done. */
  async #lookAhead(request: z.output<Schema>): Promise<void> {
    const { verb } = this;
    if (!verb.looksAhead || verb.onlyDrafts?.(request)) return;
    await this.#inspect(async (context) => {
      const { changeSet } = await verb.intend(context, request);
      if (isSlowToCheck(context, changeSet)) await this.#check(context, request);
    });
  }

  #shown(plan: Plan): Plan {
    const access = this.path.services.environment.accessOf(this.caller);
    return isScoped(access) ? planWithoutValues(plan) : plan;
  }

  /** A manifest's refusal names all of its problems, and not only those of the step that refused it. */
  async complete(refusal: ObjectsmithError): Promise<ObjectsmithError> {
    const shipment = this.#shipment;
    return shipment ? completeRefusal(this.#bench, shipment, refusal, this.#plan) : refusal;
  }

  get #bench(): Bench {
    return {
      participants: this.path.participants,
      inspect: (work) => this.#inspect(work),
      rehearse: (work) =>
        this.#locked(true, async (context) => {
          await work(context);
          throw REHEARSED;
        }).catch((error: unknown) => {
          if (error !== REHEARSED) throw error;
        }),
    };
  }

  #inspect<Result>(work: (context: ChangeContext) => Promise<Result>): Promise<Result> {
    const { environment } = this.path.services;
    return environment.inspect((store, snapshot) => work(this.#context(store, snapshot)), {
      party: environment.partyOf(this.caller),
    });
  }

  #forReal<Result>(
    request: z.output<Schema>,
    finish: Run<Answer, Result>['finish'],
  ): Promise<Result> {
    return runForReal(this.path.running, {
      request,
      onProgress: this.#onProgress,
      locked: (work) => this.#locked(this.verb.onlyDrafts?.(request) !== true, work),
      check: (context, conditions) => this.#check(context, request, conditions),
      finish,
    });
  }

  async #commit(
    context: CommitContext,
    { proposal, planned, parts }: Prepared<Answer>,
    request: WriteOptions,
  ): Promise<{ committed: Committed; planned: Planned }> {
    const committed = await commit(context, proposal, planned, parts);
    const guarded = traitsOf(proposal.changeSet.origin).guardsValues && !request.force;
    const settled = settlePlan(proposal, planned, committed.contributions, guarded);
    admitPlan(settled.plan, request);
    return { committed, planned: settled };
  }

  auditRefusal(refusal: ObjectsmithError): Promise<void> {
    const { services } = this.path;
    const organizationId = confinementOf(services, services.environment.accessOf(this.caller));
    const attempt = {
      actor: this.#actor,
      keyId: this.#keyId,
      organizationId,
      operation: this.verb.operation,
    };
    return this.path.refusals.note(attempt, this.#subjects, refusal);
  }

  async #check(
    context: ChangeContext,
    request: z.output<Schema>,
    conditions: WriteOptions = request,
  ): Promise<Checked<Answer>> {
    // Asked again: the caller may have lost the capability while this waited for its turn.
    demand(context.access, this.verb.access ?? ['manage_metadata']);
    const intent = await this.verb.intend(context, request);
    const { changeSet } = intent;
    const { revision } = context.snapshot;
    const subject = packageKey(changeSet.packageId ?? '');
    // Only the shape of a draft is checked, so no step comes after the one that refuses it.
    const isDraft = this.verb.onlyDrafts?.(request) === true;
    this.#shipment = (isDraft ? undefined : changeSet.findings) && {
      changeSet,
      revision,
      subject,
      force: request.force === true,
    };
    const { proposal, parts } = await workOut(context, this.path.participants, intent);
    this.#subjects = [...this.#subjects.slice(0, 1), ...proposal.requested, ...proposal.drafts];
    await admit(context, proposal, conditions, parts);
    const findings = await check(context, proposal);
    for (const part of findings.problems.length === 0 ? parts : []) {
      await part.survey?.(context, proposal);
    }
    return { intent, proposal, parts, findings, faulty: new Set(findings.problems.map(keyOf)) };
  }

  /** Nothing that a change has checked can change meanwhile, on any node. Drafts wait only for each other, and for a publish. */
  #locked<Result>(
    exclusive: boolean,
    work: (context: CommitContext) => Promise<Result>,
  ): Promise<Result> {
    const { environment } = this.path.services;
    if (exclusive) {
      demandScope(environment.accessOf(this.caller).key, { scope: 'metadata:publish' });
    }
    return environment.write(
      async (store, snapshot) => {
        if (!exclusive) await store.takeTurn('drafts');
        return work(this.#context(store, snapshot));
      },
      { exclusive, party: environment.partyOf(this.caller) },
    );
  }

  #context<Within extends Store>(
    store: Within,
    snapshot: Snapshot,
  ): ChangeContext & { store: Within } {
    const { services } = this.path;
    const access = services.environment.accessOf(this.caller, snapshot);
    return {
      services,
      store,
      snapshot,
      caller: this.caller,
      access,
      actor: this.#actor,
      keyId: this.#keyId,
      now: new Date().toISOString(),
      confinedTo: confinementOf(services, access),
      asStored: (row) =>
        this.path.participants.reduce((stored, each) => each.asStored?.(stored) ?? stored, row),
      once: async <Value>(key: string, work: () => Promise<Value>) => {
        if (!this.#found.has(key)) this.#found.set(key, await work());
        return this.#found.get(key) as Value;
      },
    };
  }
}

function subjectOf({ type, name, packageId, manifest }: RawRequest, { types }: Services): ItemKey {
  if (typeof type === 'string' && typeof name === 'string') {
    return { type: types.find(type)?.type ?? type, name };
  }
  const id = packageId ?? (isJsonObject(manifest) ? headerOf(manifest).id : undefined);
  return { type: 'package', name: typeof id === 'string' ? id : '' };
}
