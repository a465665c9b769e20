import { asText } from '@objectsmith/spec';
import type { NodeRunner } from '../run/frame.js';
import { RunFailure } from '../run/signals.js';

/** Ends its branch or, with the outcome `refused`, fails the run. */
export const end: NodeRunner<'end'> = ({ outcome, message = 'The flow refused.' }, { values }) => {
  if (outcome === 'refused') throw new RunFailure(asText(values.render(message)).slice(0, 1000));
  return null;
};
