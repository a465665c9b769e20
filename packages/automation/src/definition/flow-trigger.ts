import type { WriteAction } from '@objectsmith/engine';
import { own, RECORD_TRIGGERS, type FlowDefinition, type FlowNode } from '@objectsmith/spec';
import type { FlowTrigger } from './armed-flow.js';
import { configOf, isNodeType } from './config-of.js';
import { nodesOf } from './flow-graph.js';

export function startOf(flow: FlowDefinition): FlowNode | undefined {
  return flow.nodes.find(({ type }) => type === 'start');
}

/** Absent without a sound start node, or for a trigger that this runtime lacks. */
export function triggerOf(flow: FlowDefinition): FlowTrigger | undefined {
  const start = configOf(startOf(flow), 'start');
  if (!start) return undefined;
  const { triggerType, objectName, schedule, timeRelative: dates, hookId, organization } = start;
  if (schedule !== undefined || dates) {
    return { kind: 'schedule', schedule, dates, perOrganization: start.perOrganization === true };
  }
  if (triggerType === 'api' || (triggerType === undefined && hookId !== undefined)) {
    return { kind: 'inbound', hookId: hookId ?? 'default', organization };
  }
  if (triggerType === undefined || triggerType === 'manual') return { kind: 'manual' };
  const actions = own<readonly WriteAction[]>(RECORD_TRIGGERS, triggerType);
  return actions && { kind: 'record', object: objectName ?? '', actions };
}

/** Why a published flow does not run, if it does not. The reason is a clause. */
export function whyUnarmed(flow: FlowDefinition): string | undefined {
  if (flow.status === 'obsolete' || flow.status === 'invalid') {
    return `its status is "${flow.status}"`;
  }
  const lacked = nodesOf(flow).find(({ node }) => !isNodeType(node.type));
  if (lacked) return `this runtime has no "${lacked.node.type}" node`;
  const start = startOf(flow);
  if (!start) return 'it has no start node';
  const config = configOf(start, 'start');
  if (!config || triggerOf(flow)) return undefined;
  return `this runtime has no "${config.triggerType ?? ''}" trigger`;
}
