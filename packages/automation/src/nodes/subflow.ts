import { isJsonObject, type JsonObject, type NodeConfigs } from '@objectsmith/spec';
import { NodeFailure } from '../run/signals.js';
import type { FlowInput, Values } from '../run/values.js';
import { none, type NodeKind } from './node-kind.js';

/** Runs another flow as part of this run, and gives its output variables. */
export const subflow: NodeKind<NodeConfigs['subflow']> = {
  templates: ['input'],
  references: ({ flowName }) => [{ target: { type: 'flow', name: flowName }, path: ['flowName'] }],
  sets: ({ outputVariable, flowName }) => [{ name: outputVariable, from: { outputOf: flowName } }],
  regions: none,
  calls: ({ flowName, input = {} }) => [{ flowName, input }],
  cautions: none,
  records: none,
  run: ({ flowName, input = {} }, frame) =>
    frame.runFlow(flowName, subflowInput(input, frame.values)),
};

/** What a called flow starts from. */
export function subflowInput(input: JsonObject, values: Values): FlowInput {
  const record = values.render(input);
  if (!isJsonObject(record)) throw new NodeFailure('The "input" is not a map.');
  const origins = Object.entries(input).map(
    ([key, value]) => [key, values.originsOf(value)] as const,
  );
  return { record, origins: new Map(origins) };
}
