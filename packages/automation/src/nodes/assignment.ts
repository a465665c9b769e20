import type { NodeRunner } from '../run/frame.js';

/** Sets variables. All values are worked out first, since the order of an item's keys means nothing. */
export const assignment: NodeRunner<'assignment'> = ({ assignments }, { values }) => {
  const results = Object.entries(assignments).map(
    ([name, value]) => [name, values.render(value)] as const,
  );
  for (const [name, result] of results) values.set(name, result);
  return null;
};
