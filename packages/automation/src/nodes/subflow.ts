import { isJsonObject } from '@objectsmith/spec';
import type { NodeRunner } from '../run/frame.js';
import { NodeFailure } from '../run/signals.js';

/** Runs another flow as part of this run, and gives its output variables. */
export const subflow: NodeRunner<'subflow'> = ({ flowName, input = {} }, frame) => {
  const params = frame.values.render(input);
  if (!isJsonObject(params)) throw new NodeFailure('The "input" is not a map.');
  return frame.runFlow(flowName, params);
};
