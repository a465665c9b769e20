import { dateTokenIssues, type CheckSetting } from '@objectsmith/registry';
import { didYouMean, type FlowDefinition, type Issue } from '@objectsmith/spec';
import { startingObject } from './armed-flow.js';
import { variablesOf } from './flow-graph.js';
import { flowReferences } from './flow-references.js';
import { triggerOf } from './flow-trigger.js';

const NAMED_DAYS = ['today', 'tomorrow', 'yesterday'];
const LIKE_A_TOKEN = /^\d|_(?:ago|from_now)$|^(?:current|this|last|next)_[a-z]+_(?:start|end)/i;

/**
 * The misspelt date tokens of a flow. Any other word in braces is a template, which may read a parameter
 * that the flow does not declare. So unless nothing gives it parameters, a word has to look like a token.
 */
export function flowTokenIssues(flow: FlowDefinition, { row, registry }: CheckSetting): Issue[] {
  const [trigger, variables] = [triggerOf(flow), variablesOf(flow)];
  const fields = registry.object(startingObject(trigger) ?? '')?.fields;
  const references = flowReferences(flow, () => registry);
  return dateTokenIssues(row, references, registry, (word) => {
    if (!/^\w+$/.test(word) || variables.includes(word) || fields?.has(word)) return true;
    const isNearMiss = word.length > 4 && didYouMean(word, NAMED_DAYS) !== '';
    return !(trigger?.kind === 'schedule' || isNearMiss || LIKE_A_TOKEN.test(word));
  });
}
