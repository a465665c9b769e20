import {
  isOverLimit,
  isRefusal,
  ObjectsmithError,
  parseExpression,
  type Expression,
  type Logger,
} from '@objectsmith/core';
import {
  retryRuleOf,
  sourceOf,
  type HookContext,
  type HookDefinition,
  type HookEvent,
  type JsonObject,
} from '@objectsmith/spec';
import { Allowance } from '../bodies/allowance.js';
import { runBody, type BodyOutcome } from '../bodies/run-body.js';
import type { Sandbox } from '../bodies/sandbox.js';
import { causesOf } from '../changes/cause.js';
import { deferredRun, type QueueHook } from './deferred-hook.js';
import {
  hookFailure,
  hookRefusal,
  isFromHook,
  type Hook,
  type HookedWrite,
  type HookScene,
} from './hook.js';
import { PackageReach } from './package-reach.js';
import { wrapBody } from './wrap-body.js';

/** What the hooks of packages need to run. */
export interface HookServices {
  sandbox: Sandbox;
  logger: Logger;
  queue: QueueHook;
}

/** A hook of a package. Its body runs in the sandbox. */
export class PackageHook implements Hook {
  readonly object: string;
  readonly events: HookEvent[];
  readonly priority: number | undefined;
  readonly #condition: Expression | undefined;
  readonly #body: HookDefinition['body'];
  readonly #contested = new Set<string>();

  constructor(
    readonly definition: HookDefinition,
    private readonly services: HookServices,
  ) {
    const { condition, body } = definition;
    ({ object: this.object, events: this.events, priority: this.priority } = definition);
    this.#condition = condition === undefined ? undefined : parseExpression(sourceOf(condition));
    this.#body = { ...body, source: wrapBody(body.source) };
  }

  /** Whether it may read records inside the write of an event. */
  readsAt(event: HookEvent): boolean {
    return !this.#isDeferred(event) && this.#body.capabilities?.includes('api.read') === true;
  }

  async run(seen: HookContext, write: HookedWrite): Promise<JsonObject> {
    if (this.#condition && !(await write.holds(this.#condition))) return seen.input;
    if (!this.#isDeferred(seen.event)) return this.#runWithin(seen, write);
    if (!causesOf(write.cause).some(({ isQuiet }) => isQuiet)) {
      await this.services.queue(write.store, deferredRun(this.definition, seen, write));
    }
    return seen.input;
  }

  /** Runs the body, and gives the input as it leaves it. */
  async runOnce(
    seen: HookContext,
    scene: HookScene,
    allowance = new Allowance(),
  ): Promise<JsonObject> {
    const { definition, object } = this;
    const { organizationId, userId } = scene;
    const { sandbox, logger } = this.services;
    const outcome = await runBody(sandbox, this.#body, {
      party: organizationId,
      ctx: {
        ...seen,
        object,
        result: seen.record,
        session: { userId, organizationId: organizationId || null },
      },
      reach: new PackageReach(definition, scene, allowance, this.#contested),
      log: ({ level, text }) => logger[level]({ hook: definition.name, organizationId }, text),
    });
    if ('value' in outcome) return outcome.value as JsonObject;
    throw this.#errorOf(outcome);
  }

  /** Only an after-hook can wait: a before-hook has a say in the write. */
  #isDeferred(event: HookEvent): boolean {
    return this.definition.async === true && event.startsWith('after');
  }

  /** A retry comes at once, since the write holds its locks meanwhile. */
  async #runWithin(seen: HookContext, scene: HookScene): Promise<JsonObject> {
    const { name, onError } = this.definition;
    const allowance = scene.allowance ?? new Allowance();
    const run = (): Promise<JsonObject> => this.runOnce(seen, scene, allowance);
    for (let left = retryRuleOf(this.definition)?.maxRetries ?? 0; ; left--) {
      if (left === 0 && onError !== 'log') return run();
      try {
        return await scene.store.savepoint(run);
      } catch (error) {
        if (!isRefusal(error) || isOverLimit(error)) throw error;
        if (left > 0) continue;
        const about = { hook: name, organizationId: scene.organizationId, reason: error.message };
        this.services.logger.error(about, 'A hook failed, and its write goes on without it.');
        return seen.input;
      }
    }
  }

  /** The refusal of a call is about another record than the caller's, so only a lack of permission and a lock keep their status. */
  #errorOf(outcome: Exclude<BodyOutcome, { value: unknown }>): ObjectsmithError {
    const failed = `The hook "${this.definition.name}" failed.`;
    if ('thrown' in outcome) return hookRefusal(outcome.thrown);
    if ('failed' in outcome) return hookFailure(`${failed} ${outcome.failed}`);
    const { refused } = outcome;
    if (isFromHook(refused, 'hook_refused') || isFromHook(refused, 'hook_failed')) return refused;
    const message = `${failed} ${refused.message}`;
    return refused.code === 'PERMISSION_DENIED' || refused.code === 'RECORD_LOCKED'
      ? new ObjectsmithError(refused.code, message)
      : hookRefusal(message);
  }
}
