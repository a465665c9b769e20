import { RUNS_EVERYWHERE, type CheckSetting, type TypeRules } from '@objectsmith/registry';
import {
  fieldTraits,
  isList,
  issueAt,
  type FlowDefinition,
  type Issue,
  type Json,
  type JsonObject,
} from '@objectsmith/spec';
import { approvalCautions } from './approval-fields.js';
import { checkFlow } from './check-flow.js';
import { flowNumberWarnings } from './flow-numbers.js';
import { flowReferences } from './flow-references.js';
import { flowTokenIssues } from './flow-tokens.js';
import { whyUnarmed } from './flow-trigger.js';
import { noticeFindings } from './notice-findings.js';
import { scheduleGaps } from './schedule-gaps.js';
import { triggerFindings } from './trigger-findings.js';

export const flowRules: TypeRules<FlowDefinition> = {
  references: flowReferences,
  check(flow, setting) {
    const { problems, warnings } = checkFlow(flow);
    const trigger = triggerFindings(flow, setting);
    const notices = noticeFindings(flow, setting);
    return {
      problems: [
        ...problems,
        ...trigger.problems,
        ...notices.problems,
        ...flowTokenIssues(flow, setting),
        ...(setting.isWalled ? scheduleGaps(setting.registry, flow.name) : []),
      ],
      warnings: [
        ...warnings,
        ...trigger.warnings,
        ...notices.warnings,
        ...approvalCautions(flow, setting),
        ...readsThroughLists(flow, setting),
        ...readsSecrets(flow, setting),
        ...flowNumberWarnings(flow, setting),
      ],
    };
  },
  isIdle: (flow) => whyUnarmed(flow) !== undefined,
  reach: () => RUNS_EVERYWHERE,
  ownRecords: null,
};

/** Warns where a template or a condition reads a secret, since it would send the mask on as if that were the value. */
function readsSecrets(flow: FlowDefinition, { row, registry }: CheckSetting): Issue[] {
  return flowReferences(flow, () => registry).flatMap(
    ({ target, field = '', path, at, inKey, option }) => {
      const isRead = at !== undefined && !inKey && option === undefined;
      const read = isRead ? registry.object(target.name)?.fields.get(field) : undefined;
      if (!read || !fieldTraits(read).isSecret) return [];
      const message = `"${field}" is a secret, so a flow sees only whether it is set, and never its value.`;
      return [issueAt(row, path, 'masked_value', message)];
    },
  );
}

/** Warns where a flow reads on from a lookup that holds a list, as in `record.reviewers.name`. */
function readsThroughLists(flow: FlowDefinition, { row, registry }: CheckSetting): Issue[] {
  return flowReferences(flow, () => registry).flatMap(({ target, field, path, at }) => {
    if (field === undefined || at === undefined) return [];
    const text = path.reduce<Json | undefined>(
      (part, key) => (part as JsonObject | undefined)?.[key],
      row.body,
    );
    const readsOn =
      typeof text === 'string' && /^\.\w+\b(?!\s*\()/.test(text.slice(at + field.length));
    const lookup = registry.object(target.name)?.fields.get(field);
    if (!readsOn || !lookup?.reference || !isList(lookup)) return [];
    const message = `"${field}" holds a list of ids, so this is always null. Get the records with a "get_record" node.`;
    return [issueAt(row, path, 'always_null', message)];
  });
}
