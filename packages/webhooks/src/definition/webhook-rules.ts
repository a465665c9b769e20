import { INVALID_SETTING, RUNS_EVERYWHERE, toObject, type TypeRules } from '@objectsmith/registry';
import {
  didYouMean,
  issueAt,
  LIMITS,
  WebhookTriggerSchema,
  type Issue,
  type ItemKey,
  type WebhookDefinition,
} from '@objectsmith/spec';
import { faultsOf } from './faults.js';

export const webhookRules: TypeRules<WebhookDefinition> = {
  // An older package may name an object that it never had, and has to load all the same.
  references: ({ object }) =>
    object === undefined ? [] : [toObject(object, ['object'], { isInferred: true })],
  check(webhook, { row, registry }) {
    const faults = [...faultsOf(webhook, row, registry)];
    const cautions = [...cautionsOf(webhook, row)];
    if (registry.row(row, 'package') !== row) {
      const problems = faults.map(({ key, message }) =>
        issueAt(row, [key], INVALID_SETTING, message),
      );
      return { problems, warnings: cautions };
    }
    // Whoever installs a package cannot mend it, so its webhook stays off and the rest goes ahead.
    const warnings = faults.map(({ key, message }) =>
      issueAt(row, [key], 'cannot_run', `This webhook does not run. ${message}`),
    );
    return { problems: [], warnings: [...warnings, ...cautions] };
  },
  isIdle: ({ isActive }) => isActive === false,
  reach: () => RUNS_EVERYWHERE,
  ownRecords: null,
};

function* cautionsOf(
  { triggers = [], timeoutMs = 0 }: WebhookDefinition,
  item: ItemKey,
): Generator<Issue> {
  const known: readonly string[] = WebhookTriggerSchema.options;
  for (const [at, trigger] of triggers.entries()) {
    if (known.includes(trigger)) continue;
    const message = `Nothing sets off the trigger "${trigger}".${didYouMean(trigger, known)}`;
    yield issueAt(item, ['triggers', at], 'unknown_trigger', message);
  }
  if (timeoutMs > LIMITS.httpMs) {
    const message = `A call is given up after ${LIMITS.httpMs} ms at the latest.`;
    yield issueAt(item, ['timeoutMs'], 'capped', message);
  }
}
