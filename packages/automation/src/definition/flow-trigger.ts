import type { WriteAction } from '@objectsmith/engine';
import {
  own,
  RECORD_TRIGGERS,
  type FlowDefinition,
  type FlowNode,
  type JsonPath,
} from '@objectsmith/spec';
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
  const obstacle = nodesOf(flow).map(whyUnfit).find(Boolean);
  if (obstacle) return obstacle;
  const start = startOf(flow);
  if (!start) return 'it has no start node';
  const config = configOf(start, 'start');
  if (!config || triggerOf(flow)) return undefined;
  return `this runtime has no "${config.triggerType ?? ''}" trigger`;
}

function whyUnfit({ node, path }: { node: FlowNode; path: JsonPath }): string | undefined {
  const { id, type, config = {} } = node;
  if (type === 'connector_action') {
    return `"${id}" is a "connector_action", and connectors do not run here. Put an "http" or a "script" node in its place`;
  }
  if (!isNodeType(type)) return `this runtime has no "${type}" node`;
  if (type === 'script' && config.function === undefined) {
    return `the script "${id}" names no "function" of the app's config`;
  }
  // It was stored while such nodes did not run. All of its edges would be taken.
  const isInside = path.some((key) => key === 'try' || key === 'catch' || key === 'branches');
  return type === 'decision' && isInside && config.conditions !== undefined
    ? `the "conditions" of "${id}" are not on its edges yet. POST /meta/_migrate-stored moves them`
    : undefined;
}
