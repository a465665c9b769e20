import type { Json, NodeConfigs } from '@objectsmith/spec';
import type { Frame } from '../run/frame.js';
import { NodeFailure } from '../run/signals.js';
import type { SetVariable } from './node-kind.js';

type Rounds = Omit<NodeConfigs['loop'], 'body'>;

/** The variables that have a value of their own in each round. */
export function setsOfRounds(config: Rounds): SetVariable[] {
  const { collection, iteratorVariable = 'item', indexVariable } = config;
  return [
    { name: iteratorVariable, from: { memberOf: asTemplate(collection) } },
    { name: indexVariable },
  ];
}

/** Runs a round for each member of a node's collection, one after another. */
export async function eachMember(
  { collection, iteratorVariable = 'item', indexVariable, maxIterations = Infinity }: Rounds,
  frame: Frame,
  round: (member: Json) => Promise<void>,
): Promise<void> {
  const members = frame.values.render(asTemplate(collection)) ?? [];
  if (!Array.isArray(members)) throw new NodeFailure('The "collection" is not a list.');
  if (members.length > maxIterations) {
    throw new NodeFailure(
      `The "collection" has ${members.length} members, and "maxIterations" allows ${maxIterations}.`,
    );
  }
  for (const [index, member] of members.entries()) {
    frame.values.set(iteratorVariable, member);
    if (indexVariable !== undefined) frame.values.set(indexVariable, index);
    await frame.asRound(() => round(member));
  }
}

/** Whether a collection is given by a name alone, without braces. */
export function isBareName(collection: Json | undefined): collection is string {
  return typeof collection === 'string' && /^[A-Za-z]\w*$/.test(collection);
}

function asTemplate(collection: Json = null): Json {
  return isBareName(collection) ? `{${collection}}` : collection;
}
