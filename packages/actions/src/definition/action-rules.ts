import {
  bodyWarnings,
  longNumberWarnings,
  RUNS_EVERYWHERE,
  type TypeRules,
} from '@objectsmith/registry';
import {
  ActionLocationSchema,
  didYouMean,
  issueAt,
  type ActionDefinition,
  type Issue,
  type ItemKey,
} from '@objectsmith/spec';
import { faultFindings } from '../fault-findings.js';
import { actionFaults } from './action-faults.js';
import { actionReferences } from './action-references.js';
import { conditionsOf, parseCondition } from './conditions.js';

export const actionRules: TypeRules<ActionDefinition> = {
  references: actionReferences,
  check(action, setting) {
    const { row, registry } = setting;
    const { problems, warnings } = faultFindings(actionFaults(action, row, registry), setting);
    return { problems, warnings: [...warnings, ...cautionsOf(action, row)] };
  },
  isIdle: () => false,
  reach: () => RUNS_EVERYWHERE,
  ownRecords: null,
};

function* cautionsOf(action: ActionDefinition, item: ItemKey): Generator<Issue> {
  const { body, runAs, locations = [] } = action;
  if (body) yield* bodyWarnings(item, body);
  const conditions = conditionsOf(action).map(([key, input]) => ({ input, path: [key] }));
  yield* longNumberWarnings(item, conditions, parseCondition);
  if (runAs === 'system') {
    const message =
      'This action runs as the system. Whoever may invoke it sets off code that reaches every record of their organization, whatever their own permissions.';
    yield issueAt(item, ['runAs'], 'runs_as_system', message);
  }
  const known: readonly string[] = ActionLocationSchema.options;
  for (const [at, location] of locations.entries()) {
    if (known.includes(location)) continue;
    const message = `Studio has no location "${location}".${didYouMean(location, known)}`;
    yield issueAt(item, ['locations', at], 'unknown_location', message);
  }
}
