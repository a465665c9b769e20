import type { Caller } from '@objectsmith/core';
import type { Body, JsonObject } from '@objectsmith/spec';
import { Allowance } from '../bodies/allowance.js';
import type { LogLine } from '../bodies/realm.js';
import { runBody, type BodyOutcome } from '../bodies/run-body.js';
import type { WriteContext, WriteTerms } from '../record-context.js';
import type { Records } from '../records.js';
import { hookCaller } from './hook-caller.js';
import { PackageReach } from './package-reach.js';
import { sceneOver } from './scene-of.js';

/** Whom code runs for, and where. */
export interface CodeTerms {
  /** The one organization that it reaches. */
  organizationId: string;
  runAs: 'user' | 'system';
  /** The object that it is about. */
  object: string;
  /** For its `LostUpdateGuard`. It has to outlast a transaction that runs again. */
  contested: Set<string>;
}

/** Runs code that a caller has asked for, in their open transaction. All the bodies that it runs share one allowance. */
export class RequestedCode {
  /** The records, as the code may reach them. */
  readonly records: Records;
  readonly #allowance = new Allowance();

  constructor(
    private readonly context: WriteContext,
    private readonly terms: CodeTerms,
    recordsFor: (caller: Caller, terms: WriteTerms) => Records,
  ) {
    const { caller, cause } = context;
    const { organizationId, runAs } = terms;
    this.records = recordsFor(
      hookCaller(caller, organizationId, runAs === 'user' ? 'writer' : runAs),
      {
        allowance: this.#allowance,
        actsForTenant: true,
        wholePages: true,
        // What the system writes takes none of the caller's permissions, so it is logged as a hook's writes are.
        cause: runAs === 'user' ? cause : { kind: 'hook', parent: cause },
      },
    );
  }

  /** Runs a body in the sandbox. What it wrote stays whatever the outcome. */
  runBody(body: Body, ctx: JsonObject, log: (line: LogLine) => void): Promise<BodyOutcome> {
    const { context, terms } = this;
    const { organizationId, object, contested } = terms;
    const allowance = this.#allowance;
    const scene = { ...sceneOver(context, object, organizationId, () => this.records), allowance };
    const reach = new PackageReach(terms, scene, allowance, contested);
    return runBody(context.hooks.sandbox, body, { party: organizationId, ctx, reach, log });
  }
}
