import { isJsonObject, type NodeConfigs } from '@objectsmith/spec';
import { NodeFailure } from '../run/signals.js';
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
  run: ({ flowName, input = {} }, frame) => {
    const params = frame.values.render(input);
    if (!isJsonObject(params)) throw new NodeFailure('The "input" is not a map.');
    const origins = new Map(
      Object.entries(input).map(([key, value]) => [key, frame.values.originsOf(value)]),
    );
    return frame.runFlow(flowName, { record: params, origins });
  },
};
