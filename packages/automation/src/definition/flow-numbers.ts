import { parseFlowExpression } from '@objectsmith/core';
import { longNumberWarnings, type CheckSetting } from '@objectsmith/registry';
import { APPROVER_VARIABLES, type FlowDefinition, type Issue } from '@objectsmith/spec';
import { configOf } from './config-of.js';
import { flowExpressions } from './flow-expressions.js';
import { nodesOf, variablesOf } from './flow-graph.js';

/** The numbers that lose digits in a flow's conditions, templates and approvers. */
export function flowNumberWarnings(flow: FlowDefinition, { row }: CheckSetting): Issue[] {
  const expressions = [...flowExpressions(flow)].map(({ source, path }) => ({
    input: source,
    path,
  }));
  const approvers = nodesOf(flow).flatMap(({ node, path }) =>
    (configOf(node, 'approval')?.approvers ?? []).flatMap(({ type, value: input }, at) =>
      type === 'expression' ? { input, path: [...path, 'config', 'approvers', at, 'value'] } : [],
    ),
  );
  const variables = variablesOf(flow);
  return [
    ...longNumberWarnings(row, expressions, (source) => parseFlowExpression(source, variables)),
    ...longNumberWarnings(row, approvers, (source) =>
      parseFlowExpression(source, APPROVER_VARIABLES),
    ),
  ];
}
