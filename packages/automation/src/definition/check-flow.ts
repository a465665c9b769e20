import {
  checkExpression,
  expectCondition,
  expressionFault,
  parseFlowExpression,
} from '@objectsmith/core';
import {
  checkShape,
  didYouMean,
  issueAt,
  NODE_CONFIGS,
  type Findings,
  type FlowDefinition,
  type Issue,
} from '@objectsmith/spec';
import type { Note } from '../nodes/node-kind.js';
import { ask } from '../nodes/nodes.js';
import { approvalEdges } from './approval-edges.js';
import { configKey, isNodeType } from './config-of.js';
import { flowExpressions } from './flow-expressions.js';
import { nodesOf, regionsOf, variablesOf } from './flow-graph.js';
import { startOf, triggerOf, whyUnarmed } from './flow-trigger.js';

/** Checks a flow's graph, configs, trigger and expressions. */
export function checkFlow(flow: FlowDefinition): Findings {
  const item = { type: 'flow', name: flow.name };
  const configs = nodesOf(flow).flatMap(({ node, path }) =>
    isNodeType(node.type)
      ? [
          checkShape(item, NODE_CONFIGS[node.type], node[configKey(node)] ?? {}, [
            ...path,
            configKey(node),
          ]),
        ]
      : [],
  );
  const issues = (...notes: Iterable<Note>[]): Issue[] =>
    notes.flatMap((each) => [...each].map((note) => issueAt(item, ...note)));
  return {
    problems: [
      ...configs.flatMap(({ problems }) => problems),
      ...issues(graphFaults(flow), triggerFaults(flow), expressionFaults(flow)),
    ],
    warnings: [...issues(cautions(flow)), ...configs.flatMap(({ warnings }) => warnings)],
  };
}

function* graphFaults(flow: FlowDefinition): Generator<Note> {
  const seen = new Set<string>();
  for (const { node, path } of nodesOf(flow)) {
    if (seen.has(node.id)) yield [[...path, 'id'], 'invalid_flow', `Two nodes are "${node.id}".`];
    seen.add(node.id);
    if (node.type === 'start' && node !== startOf(flow)) {
      yield [path, 'invalid_flow', 'A flow has one start node, outside its loops.'];
    }
  }
  for (const { region, path } of regionsOf(flow)) {
    const ids = new Set(region.nodes.map(({ id }) => id));
    for (const [at, edge] of (region.edges ?? []).entries()) {
      for (const end of ['source', 'target'] as const) {
        if (ids.has(edge[end])) continue;
        const message = `There is no node "${edge[end]}" beside this edge.${didYouMean(edge[end], ids)}`;
        yield [[...path, 'edges', at, end], 'invalid_flow', message];
      }
    }
  }
}

function* triggerFaults(flow: FlowDefinition): Generator<Note> {
  const trigger = triggerOf(flow);
  const path = ['nodes', flow.nodes.findIndex(({ type }) => type === 'start'), 'config'];
  if (trigger?.kind === 'record' && trigger.object === '') {
    yield [path, 'invalid_flow', 'A record trigger names its object in "objectName".'];
  }
}

function* expressionFaults(flow: FlowDefinition): Generator<Note> {
  const variables = variablesOf(flow);
  for (const { source, path, isCondition } of flowExpressions(flow)) {
    const fault = expressionFault(() => {
      const type = checkExpression(parseFlowExpression(source, variables), () => 'dyn');
      if (isCondition) expectCondition(type);
    });
    if (fault === undefined) continue;
    yield [path, 'invalid_expression', `"${source.slice(0, 60)}" is not valid. ${fault}`];
  }
}

function* cautions(flow: FlowDefinition): Generator<Note> {
  yield* approvalEdges(flow);
  const reason = whyUnarmed(flow);
  if (reason !== undefined) {
    yield [[], 'not_armed', `This flow is kept and does not run: ${reason}.`];
  }
  const started = triggerOf(flow)?.kind;
  if (flow.runAs === 'user' && (started === 'schedule' || started === 'inbound')) {
    yield [
      ['runAs'],
      'no_user',
      'No user starts this flow, so its record nodes will fail. Run it as "system".',
    ];
  }
  if (started === 'manual' && (flow.type === 'record_change' || flow.type === 'schedule')) {
    const message = 'Its start node has no "triggerType" or "schedule", so it runs only by hand.';
    yield [['type'], 'no_trigger', message];
  }
  const targets = new Set(flow.edges?.map(({ target }) => target));
  for (const [at, { id, type }] of flow.nodes.entries()) {
    if (type === 'start' || targets.has(id) || reason !== undefined) continue;
    yield [['nodes', at], 'unreachable', `No edge leads to "${id}", so it never runs.`];
  }
  for (const { node, path } of nodesOf(flow)) {
    for (const [place, ...remark] of ask(node, (kind, config) => kind.cautions(config))) {
      yield [[...path, configKey(node), ...place], ...remark];
    }
  }
}
