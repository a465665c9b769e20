export { bodyWarnings } from './bodies/body-warnings.js';
export { stalePartsOfBody } from './bodies/stale-parts-of-body.js';
export { missing } from './check/check-references.js';
export * from './check/check-registry.js';
export { dateTokenIssues, givesDate, UNKNOWN_TOKEN } from './check/check-tokens.js';
export { expressionIssues } from './check/expression-check.js';
export { LONG_NUMBER, longNumberWarnings } from './check/long-numbers.js';
export { readOptionCondition } from './check/read-option-condition.js';
export { unknownNames } from './check/unknown-names.js';
export * from './dependencies.js';
export * from './diff.js';
export * from './field-inputs.js';
export { isForReader } from './help-readers.js';
export * from './item-row.js';
export * from './item-rules.js';
export * from './merge.js';
export { numberFormatOf } from './number-formats.js';
export * from './portable-header.js';
export { expressionsOf, rulesOf } from './object-expressions.js';
export { optionConditionsOf } from './option-conditions.js';
export * from './public-form.js';
export { inExpression } from './references/in-expression.js';
export { inFilter, withValues } from './references/in-filter.js';
export { inDottedName, valuesBehind } from './references/in-path.js';
export { comparedQuotes, inQuotes, inValue, type Quote } from './references/option-mentions.js';
export { toField, toFields, toItems, toObject, type Reference } from './references/reference.js';
export { rewriteReferences } from './references/rewrite-references.js';
export * from './registry.js';
export * from './resolved-object.js';
export * from './shown-objects.js';
export * from './steps.js';
export * from './types/core-rules.js';
export {
  DECIDES_ACCESS,
  RUNS_EVERYWHERE,
  type CheckSetting,
  type RulesByType,
  type TypeRules,
} from './types/type-rules.js';
export { INVALID_SETTING } from './types/hook.js';
