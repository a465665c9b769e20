import { holds, ObjectsmithError, type Access } from '@objectsmith/core';
import type { Registry } from '@objectsmith/registry';
import { coversRoute, ROUTES } from '@objectsmith/spec';
import { armedFlows } from '../armed-flows.js';
import type { ArmedFlow } from '../definition/armed-flow.js';
import { subflowsOf } from '../definition/flow-graph.js';

/** Why a caller may not start a flow by hand, if they may not. An admin may start any. See `within` for `isOpened`. */
export function refusalToStart(
  access: Access,
  flow: ArmedFlow,
  registry: Registry,
  isOpened = false,
): ObjectsmithError | undefined {
  const reason = reasonAgainst(access, flow, armedFlows(registry), isOpened);
  return reason === undefined ? undefined : new ObjectsmithError('PERMISSION_DENIED', reason);
}

/** Whether a caller may see, retry and cancel the runs of others. */
export function watchesRuns(access: Access): boolean {
  return ROUTES.listFlowRuns.access.some((capability) => holds(access, capability));
}

function reasonAgainst(
  access: Access,
  started: ArmedFlow,
  flows: ReadonlyMap<string, ArmedFlow>,
  startsOpened: boolean,
): string | undefined {
  const { active } = access;
  if (!active) return 'You cannot run a flow without an active organization.';
  if (!coversRoute(access.key, ROUTES.triggerFlow)) {
    return 'A flow may reach any object, so its API key takes both scopes of records, and no limit to objects.';
  }
  if (active.rung !== 'MEMBER') return undefined;

  // Its params would pass for a record that was written, or for a signed request.
  const isOffered = startsOpened || Boolean(started.requiredPermissions?.length);
  if (started.trigger.kind !== 'manual' && !isOffered && !watchesRuns(access)) {
    return `"${started.name}" has a trigger, so it takes an admin to start it by hand.`;
  }

  const seen = new Set<string>();
  /** `isOpened`: a flow or an action on the way here names permissions, and so answers for what it calls. */
  function within(flow: ArmedFlow | undefined, isOpened: boolean): string | undefined {
    if (!flow || seen.has(`${flow.name} ${isOpened}`)) return undefined;
    seen.add(`${flow.name} ${isOpened}`);
    const { name, runAs, requiredPermissions: needed = [] } = flow;
    const lacking = needed.find((capability) => !active?.capabilities.has(capability));
    if (lacking !== undefined) return `"${name}" takes the capability "${lacking}".`;
    const opens = isOpened || needed.length > 0;
    if (runAs !== 'system') {
      return subflowsOf(flow)
        .map((called) => within(flows.get(called), opens))
        .find((reason) => reason !== undefined);
    }
    return opens
      ? undefined
      : `"${name}" runs as the system, so it takes an admin, or a capability that the flow names in "requiredPermissions".`;
  }
  return within(started, startsOpened);
}
