import { isJsonObject, type NodeConfigs } from '@objectsmith/spec';
import { NodeFailure } from '../run/signals.js';
import { none, type NodeKind } from './node-kind.js';

/** Calls a function of the app's config, and gives what that returns. */
export const script: NodeKind<NodeConfigs['script']> = {
  templates: ['inputs'],
  references: none,
  sets: ({ outputVariable }) => [{ name: outputVariable }],
  regions: none,
  calls: none,
  cautions: none,
  records: none,
  run: ({ function: name, inputs = {} }, frame) =>
    frame.callFunction(name, () => {
      const input = frame.values.render(inputs);
      if (isJsonObject(input)) return input;
      throw new NodeFailure('The "inputs" are not a map.');
    }),
};
