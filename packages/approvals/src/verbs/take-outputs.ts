import { ObjectsmithError } from '@objectsmith/core';
import { activeMembers } from '@objectsmith/identity';
import { LIMITS, own, type DecisionOutput, type Json, type JsonObject } from '@objectsmith/spec';
import type { Act } from './act-on.js';

/** The outputs of a request with those that an approver gives now, which go before earlier ones. */
export async function takeOutputs(
  { scene, request }: Act,
  given: JsonObject,
  { isApproval }: { isApproval: boolean },
): Promise<JsonObject> {
  const { outputs: declared } = request.terms;
  const taken = { ...request.outputs };
  const faults = Object.keys(given)
    .filter((name) => !declared.some(({ key }) => key === name))
    .slice(0, LIMITS.decisionOutputs)
    .map((field) => ({ field, code: 'unknown', message: `There is no output "${field}".` }));
  for (const output of declared) {
    const { key: field, label = field, type: kind } = output;
    const values = [own(given, field) ?? []].flat().filter((value) => value !== '');
    if (values.length === 0) {
      if (!isApproval || !output.required || Object.hasOwn(taken, field)) continue;
      faults.push({ field, code: 'required', message: `Give "${label}" to approve.` });
      continue;
    }
    let fault = shapeFault(output, values);
    if (fault === undefined && kind === 'user') {
      const userId = [...new Set(values as string[])];
      const members = await activeMembers(scene.transaction, request.organizationId, { userId });
      if (members.length < userId.length) fault = 'takes the ids of members';
    }
    if (fault === undefined) taken[field] = output.multiple ? values : (values[0] ?? null);
    else faults.push({ field, code: 'invalid', message: `"${label}" ${fault}.` });
  }
  if (faults.length === 0) return taken;
  const message = faults.map((fault) => fault.message).join(' ');
  throw new ObjectsmithError('VALIDATION_FAILED', message, { fields: faults });
}

function shapeFault({ type, multiple }: DecisionOutput, values: Json[]): string | undefined {
  if (values.length > (multiple ? LIMITS.approvers : 1)) {
    return multiple ? `takes at most ${LIMITS.approvers} values` : 'takes one value';
  }
  const fits = (value: Json): boolean =>
    typeof value === 'string'
      ? value.length <= LIMITS.approvalComment && !value.includes('\0')
      : type === undefined && typeof value !== 'object';
  return values.every(fits)
    ? undefined
    : `takes text of at most ${LIMITS.approvalComment} characters`;
}
