import { asText, type NodeConfigs } from '@objectsmith/spec';
import { RunFailure } from '../run/signals.js';
import { none, type NodeKind } from './node-kind.js';

/** Ends its branch or, with the outcome `refused`, fails the run. */
export const end: NodeKind<NodeConfigs['end']> = {
  templates: ['message'],
  references: none,
  sets: none,
  regions: none,
  calls: none,
  cautions: none,
  records: none,
  run: ({ outcome, message = 'The flow refused.' }, { values }) => {
    if (outcome === 'refused') throw new RunFailure(asText(values.render(message)).slice(0, 1000));
    return null;
  },
};
