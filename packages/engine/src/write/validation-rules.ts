import { compilePattern, parseExpression, remember } from '@objectsmith/core';
import { asText, holdsScope, own, sourceOf, type ValidationDefinition } from '@objectsmith/spec';
import { schemaBreach } from '../json-schema/schema-rule.js';
import type { ObjectModel } from '../model/object-model.js';
import { isBlank } from '../values/field-values.js';
import { TEXT_FORMATS } from '../values/kinds/text.js';
import type { RecordDraft } from './record-draft.js';

type WriteEvent = 'insert' | 'update' | 'delete';
type Rule = (draft: RecordDraft, event: WriteEvent) => Promise<void>;
type Inherited = Pick<ValidationDefinition, 'name' | 'message' | 'severity' | 'events'> & {
  /** The names of the rules that share its message, the innermost first. */
  wordedBy?: string[];
};

const compiled = new WeakMap<ValidationDefinition, Rule>();

/** Runs an object's validation rules. Those of severity `error` refuse; the others warn. */
export async function applyRules(
  draft: RecordDraft,
  event: WriteEvent,
  except?: readonly ValidationDefinition[],
): Promise<void> {
  for (const rule of draft.model.definition.validations ?? []) {
    if (!except?.includes(rule)) await applyRule(rule, draft, event);
  }
}

/** Runs one of an object's rules. */
export function applyRule(
  rule: ValidationDefinition,
  draft: RecordDraft,
  event: WriteEvent,
): Promise<void> {
  return remember(compiled, rule, () => compileRule(rule, {}))(draft, event);
}

/** Whether any rule of an object has a say in deletes. */
export function guardsDeletes({ definition }: ObjectModel): boolean {
  return (definition.validations ?? []).some((rule) => rule.events?.includes('delete'));
}

function compileRule(rule: ValidationDefinition, outer: Inherited): Rule {
  const {
    name = outer.name,
    message = outer.message,
    severity = outer.severity,
    events = outer.events,
  } = rule;
  const wordedBy = [
    rule.name ?? [],
    rule.message === undefined ? (outer.wordedBy ?? []) : [],
  ].flat();
  const applies = (event: WriteEvent): boolean =>
    rule.active !== false && (events?.includes(event) ?? event !== 'delete');

  if (rule.type === 'conditional') {
    const when = parseExpression(sourceOf(rule.when));
    const [yes, no] = [rule.then, rule.otherwise].map(
      (branch) => branch && compileRule(branch, { name, message, severity, events, wordedBy }),
    );
    return async (draft, event) => {
      if (applies(event)) await (draft.evaluate(when, null) === true ? yes : no)?.(draft, event);
    };
  }

  const breach = compileTest(rule);
  const field = 'field' in rule ? rule.field : (rule.fields?.[0] ?? null);
  return async (draft, event) => {
    const reason = applies(event) ? await breach(draft) : undefined;
    if (reason === undefined) return;
    const { model, context } = draft;
    const worded = wordedBy.map((each) => context.caller.wordRule?.(model.name, each));
    const text = worded.find(Boolean) ?? message ?? reason;
    if ((severity ?? 'error') === 'error') {
      draft.errors.push({ field, code: name ?? rule.type, message: text });
    } else draft.warnings.push(text);
  };
}

/** A test that gives the reason when a record breaks the rule. */
function compileTest(
  rule: Exclude<ValidationDefinition, { type: 'conditional' }>,
): (draft: RecordDraft) => string | undefined | Promise<string | undefined> {
  if (rule.type === 'state_machine') {
    return (draft) => {
      const [from, to] = [draft.before(rule.field), draft.get(rule.field)].map(asText) as [
        string,
        string,
      ];
      if (from === to || draft.isHistorical) return undefined;
      const allowed = from === '' ? rule.initialStates : (own(rule.transitions, from) ?? []);
      if (allowed?.includes(to) ?? true) return undefined;
      if (draft.previous && !holdsScope(draft.context.access.key, 'records:read')) {
        return `"${rule.field}" cannot go to "${to}" from its present state.`;
      }
      return from === ''
        ? `"${rule.field}" cannot start as "${to}".`
        : `"${rule.field}" cannot go from "${from}" to "${to}".`;
    };
  }
  if (rule.type === 'json_schema') return (draft) => schemaBreach(draft, rule);
  if (rule.type === 'format') {
    const tests = [
      rule.regex === undefined ? undefined : compilePattern(rule.regex),
      rule.format && FORMATS[rule.format],
    ];
    return (draft) => {
      const value = draft.get(rule.field);
      const fits = isBlank(value) || tests.every((test) => test?.(asText(value)) ?? true);
      return fits ? undefined : `"${rule.field}" is not in the right format.`;
    };
  }
  const condition = parseExpression(sourceOf(rule.condition));
  return (draft) =>
    draft.evaluate(condition, null) === true
      ? `The rule "${rule.name ?? rule.type}" refuses this record.`
      : undefined;
}

const FORMATS = {
  ...TEXT_FORMATS,
  json: (text: string): boolean => {
    try {
      JSON.parse(text);
      return true;
    } catch {
      return false;
    }
  },
};
