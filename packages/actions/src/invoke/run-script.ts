import { AnswerBudget, isRefusal, ObjectsmithError, present } from '@objectsmith/core';
import { userIn, type BodyOutcome } from '@objectsmith/engine';
import type { CoreParts } from '@objectsmith/feature';
import { LIMITS, toJson, type Json } from '@objectsmith/spec';
import { admitAgain, type Admitted } from './admit.js';

/** Runs an action's body, or else its function: once, or once for each record. `key` is the same for each try at this invocation. */
export async function runScript(
  { engine, environment, functions, logger }: CoreParts,
  admitted: Admitted,
  key: string,
): Promise<Json> {
  const { action, object, caller, organizationId, transaction, snapshot, input } = admitted;
  const { name, body, target, runAs = 'user', contested } = action;
  const code = engine.codeWithin(caller, transaction, snapshot, admitted.cause, {
    organizationId,
    runAs,
    object,
    contested,
  });
  const user = userIn(environment.accessOf(caller, snapshot), organizationId);
  const [budget, deadline] = [new AnswerBudget(), performance.now() + LIMITS.scriptTotalMs];

  async function run(recordId: string | null): Promise<Json> {
    const record = recordId === null ? null : await admitted.records.get(object, recordId);
    if (!body) {
      return functions.call(present(target, 'a function'), {
        reach: { transaction, records: code.records },
        record: record ?? undefined,
        input,
        user,
        organizationId,
        key: `${key} ${recordId ?? ''}`.trim(),
      });
    }
    const session = { userId: caller.userId, organizationId };
    const outcome = await code.runBody(
      { ...body, source: withInput(body.source) },
      toJson({ object, recordId, record, input, user, session }),
      ({ level, text }) => logger[level]({ action: name, organizationId }, text),
    );
    if ('value' in outcome) return outcome.value;
    throw errorOf(name, outcome);
  }

  const values: Json[] = [];
  for (const recordId of admitted.recordIds.length > 0 ? admitted.recordIds : [null]) {
    if (performance.now() > deadline) {
      const failed = `It takes more than ${LIMITS.scriptTotalMs / 1000} seconds. Choose fewer records.`;
      throw errorOf(name, { failed });
    }
    if (recordId !== null && values.length > 0 && action.needsRecord) {
      await admitAgain(admitted, recordId);
    }
    const value = await run(recordId).catch((error: unknown) => {
      if (!admitted.isEach || !isRefusal(error)) throw error;
      throw new ObjectsmithError(error.code, error.message, { ...error.details, recordId });
    });
    budget.spend(value);
    values.push(value);
  }
  return admitted.isEach ? values : (values[0] ?? null);
}

/** A body knows its params as a bare `input` too. Protocol 17 has the record's id and object among them, here unlisted so that `...input` stays the params. */
function withInput(source: string): string {
  return `const input = Object.defineProperties(ctx.input, {
      recordId: { value: ctx.recordId },
      objectName: { value: ctx.object },
    });
    return (async (ctx) => {\n${source}\n})(ctx);`;
}

/** What a body throws is meant for its caller, and so is the refusal of a call that it does not catch. */
function errorOf(
  name: string,
  outcome: Exclude<BodyOutcome, { value: unknown }>,
): ObjectsmithError {
  if ('refused' in outcome) return outcome.refused;
  const message =
    'thrown' in outcome ? outcome.thrown : `The action "${name}" failed. ${outcome.failed}`;
  return new ObjectsmithError('ACTION_FAILED', message);
}
