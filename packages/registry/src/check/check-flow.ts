import {
  checkExpression,
  expectCondition,
  expressionFault,
  parseFlowExpression,
} from '@objectsmith/core';
import {
  checkShape,
  configOf,
  didYouMean,
  isNodeType,
  issueAt,
  LIMITS,
  NODE_CONFIGS,
  nodesOf,
  regionsOf,
  startOf,
  triggerOf,
  variablesOf,
  whyUnarmed,
  type Findings,
  type FlowDefinition,
  type Issue,
  type JsonPath,
} from '@objectsmith/spec';
import { Cron } from 'croner';
import { flowExpressions } from '../flow-expressions.js';

type Note = [path: JsonPath, code: string, message: string];

/** Checks a flow's graph, configs, trigger and expressions. */
export function checkFlow(flow: FlowDefinition): Findings {
  const item = { type: 'flow', name: flow.name };
  const configs = nodesOf(flow).flatMap(({ node, path }) =>
    isNodeType(node.type)
      ? [checkShape(item, NODE_CONFIGS[node.type], node.config ?? {}, [...path, 'config'])]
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
  if (trigger?.kind !== 'schedule') return;
  const fault = (reason: string): Note => [[...path, 'schedule'], 'invalid_schedule', reason];
  try {
    const next = new Cron(trigger.cron, { timezone: trigger.timezone }).nextRun();
    if (!next) yield fault('This schedule never comes.');
  } catch (error) {
    yield fault(`The schedule is not valid. ${(error as Error).message.replace(/^\w+: /, '')}`);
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
  const reason = whyUnarmed(flow);
  if (reason !== undefined) {
    yield [[], 'not_armed', `This flow is kept and does not run: ${reason}.`];
  }
  const kind = triggerOf(flow)?.kind;
  if (flow.runAs === 'user' && (kind === 'schedule' || kind === 'inbound')) {
    yield [
      ['runAs'],
      'no_user',
      'No user starts this flow, so its record nodes will fail. Run it as "system".',
    ];
  }
  if (kind === 'manual' && (flow.type === 'record_change' || flow.type === 'schedule')) {
    const message = 'Its start node has no "triggerType" or "schedule", so it runs only by hand.';
    yield [['type'], 'no_trigger', message];
  }
  const targets = new Set(flow.edges?.map(({ target }) => target));
  for (const [at, { id, type }] of flow.nodes.entries()) {
    if (type === 'start' || targets.has(id) || reason !== undefined) continue;
    yield [['nodes', at], 'unreachable', `No edge leads to "${id}", so it never runs.`];
  }
  for (const { node, path } of nodesOf(flow)) {
    const { headers = {}, timeoutMs = 0 } = configOf(node, 'http') ?? {};
    if (timeoutMs > LIMITS.httpMs) {
      const message = `A call is given up after ${LIMITS.httpMs} ms at the latest.`;
      yield [[...path, 'config', 'timeoutMs'], 'capped', message];
    }
    for (const name of Object.keys(headers)) {
      if (!/authorization|api-?key|token/i.test(name)) continue;
      const message = 'A header is stored and shown as it is. Only "signingSecret" is kept secret.';
      yield [[...path, 'config', 'headers', name], 'not_a_credential', message];
    }
  }
}
