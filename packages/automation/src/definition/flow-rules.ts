import { RUNS_EVERYWHERE, type CheckSetting, type TypeRules } from '@objectsmith/registry';
import {
  issueAt,
  isSystemField,
  type FlowDefinition,
  type Issue,
  type Json,
  type JsonObject,
} from '@objectsmith/spec';
import { checkFlow } from './check-flow.js';
import { flowReferences } from './flow-references.js';
import { flowTokenIssues } from './flow-tokens.js';
import { whyUnarmed } from './flow-trigger.js';
import { scheduleGaps } from './schedule-gaps.js';

export const flowRules: TypeRules<FlowDefinition> = {
  references: flowReferences,
  check(flow, setting) {
    const { problems, warnings } = checkFlow(flow);
    return {
      problems: [
        ...problems,
        ...flowTokenIssues(flow, setting),
        ...(setting.isWalled ? scheduleGaps(setting.registry, flow.name) : []),
      ],
      warnings: [...warnings, ...readsThroughLookups(flow, setting)],
    };
  },
  isIdle: (flow) => whyUnarmed(flow) !== undefined,
  reach: () => RUNS_EVERYWHERE,
  ownRecords: null,
};

/** Warns where a flow reads on from a lookup, as in `record.account.name`. */
function readsThroughLookups(flow: FlowDefinition, { row, registry }: CheckSetting): Issue[] {
  return flowReferences(flow, () => registry).flatMap(({ target, field, path, at }) => {
    if (field === undefined || at === undefined) return [];
    const text = path.reduce<Json | undefined>(
      (part, key) => (part as JsonObject | undefined)?.[key],
      row.body,
    );
    const readsOn =
      typeof text === 'string' && /^\.\w+\b(?!\s*\()/.test(text.slice(at + field.length));
    const isLookup =
      isSystemField(field) || registry.object(target.name)?.fields.get(field)?.reference;
    if (!readsOn || !isLookup) return [];
    const message = `"${field}" holds an id and not a record, so this is always null. Get the record with a "get_record" node.`;
    return [issueAt(row, path, 'always_null', message)];
  });
}
