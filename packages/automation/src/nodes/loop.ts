import type { NodeRunner } from '../run/frame.js';
import { NodeFailure } from '../run/signals.js';

/** Runs its body for each member of a list. */
export const loop: NodeRunner<'loop'> = async (config, frame) => {
  const { collection, iteratorVariable = 'item', indexVariable, body } = config;
  const isName = typeof collection === 'string' && /^[A-Za-z]\w*$/.test(collection);
  const members = frame.values.render(isName ? `{${collection}}` : collection) ?? [];
  if (!Array.isArray(members)) throw new NodeFailure('The "collection" is not a list.');
  for (const [index, member] of members.entries()) {
    frame.values.set(iteratorVariable, member);
    if (indexVariable !== undefined) frame.values.set(indexVariable, index);
    await frame.runRegion(body);
  }
  return null;
};
