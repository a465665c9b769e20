import { fieldTraits, type Json } from '@objectsmith/spec';
import type { Field, Model } from '../fields/model.js';
import { fieldAt } from '../fields/paths.js';
import { operatorsFor, TODAY, type Condition } from '../records/list/conditions.js';
import { memberOf } from '../text/json.js';

/** Conditions of which a record has to meet all, or any. */
export interface Criteria {
  joiner: '&&' | '||';
  conditions: Condition[];
}

/** Stands for a value that is yet to be chosen. It is no CEL, so a half-made rule cannot be published. */
const BLANK = '?';

const TESTS: Record<string, (field: string, value: string) => string> = {
  equals: (field, value) => `${field} == ${value}`,
  not_equals: (field, value) => `${field} != ${value}`,
  greater_than: (field, value) => `${field} > ${value}`,
  greater_than_or_equal: (field, value) => `${field} >= ${value}`,
  less_than: (field, value) => `${field} < ${value}`,
  less_than_or_equal: (field, value) => `${field} <= ${value}`,
  after: (field, value) => `${field} > ${value}`,
  before: (field, value) => `${field} < ${value}`,
  contains: (field, value) => `${field}.contains(${value})`,
  starts_with: (field, value) => `${field}.startsWith(${value})`,
  is_empty: (field) => `isBlank(${field})`,
  is_not_empty: (field) => `!isBlank(${field})`,
};

const TOKENS = /"(?:[^"\\]|\\.)*"|'[^'\\]*'|\w+\(\d?\)(?!\w)|-?\d[\d.]*|\.?\w+|&&|\|\||\S/g;

/** The operators that a rule can test a field with. It reads stored values, and no moment is a whole day. */
export function ruleOperatorsFor(field: Field): string[] {
  const isMoment = fieldTraits(field).calendar === 'moment';
  return field.isVirtual
    ? []
    : operatorsFor(field).filter((operator) => !(isMoment && operator.endsWith('equals')));
}

/** Criteria as CEL. With no condition, every record meets them. */
export function sourceOfCriteria({ joiner, conditions }: Criteria, model: Model): string {
  return conditions.map((condition) => testOf(condition, model)).join(` ${joiner} `) || 'true';
}

/** The criteria that some CEL spells out. Absent unless they would be written back with just that meaning. */
export function criteriaIn(source: string, model: Model): Criteria | undefined {
  const tokens = tokensOf(source);
  const joiner = tokens.includes('||') ? '||' : '&&';
  if (tokens.join() === 'true') return { joiner, conditions: [] };
  const parts: string[][] = [[]];
  for (const token of tokens) {
    if (token === joiner) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  const conditions = parts.flatMap((part) => conditionIn(part, model) ?? []);
  return conditions.length === parts.length ? { joiner, conditions } : undefined;
}

function testOf({ field: name, operator, value = null }: Condition, model: Model): string {
  const [field, subject] = [fieldAt(model, name), `record.${name}`];
  const text = value === null ? BLANK : JSON.stringify(value);
  if (field?.isList && operator.endsWith('equals')) {
    return operator === 'equals' ? `${text} in ${subject}` : `!(${text} in ${subject})`;
  }
  const calendar = field && fieldTraits(field).calendar;
  const isToday = value === TODAY && Boolean(calendar);
  // As a moment, today() is when the day begins.
  if (isToday && calendar === 'moment' && operator === 'after') {
    return `${subject} >= daysFromNow(1)`;
  }
  return memberOf(TESTS, operator)?.(subject, isToday ? 'today()' : text) ?? BLANK;
}

/** Finds the field and the value, and then the operator with which they give the same tokens. */
function conditionIn(tokens: string[], model: Model): Condition | undefined {
  const at = tokens.findIndex((token) => model.byName.has(token));
  const end = tokens.findIndex(
    (token, place) => place > at && (!token.startsWith('.') || tokens[place + 1] === '('),
  );
  const field = fieldAt(model, tokens.slice(at, end < 0 ? undefined : end).join(''));
  if (!field) return undefined;
  const value = tokens.map(valueOf).find((each) => each !== undefined);
  return ruleOperatorsFor(field)
    .map((operator): Condition => ({ field: field.name, operator, value }))
    .find((condition) => tokensOf(testOf(condition, model)).join(' ') === tokens.join(' '));
}

function valueOf(token: string): Json | undefined {
  if (token === 'today()' || token === 'daysFromNow(1)') return TODAY;
  if (!/^(?:["\d]|-\d|true$|false$)/.test(token)) return undefined;
  try {
    return JSON.parse(token) as Json;
  } catch {
    // CEL has escapes and numbers that JSON lacks. Such a condition is edited as an expression.
    return undefined;
  }
}

/** Tokens that are the same for either kind of quotes, and with or without `record.`. */
function tokensOf(source: string): string[] {
  const tokens: string[] = source.match(TOKENS) ?? [];
  return tokens.flatMap((token, at) => {
    if (token === 'record') return [];
    if (tokens[at - 1] === 'record') return token.slice(1);
    return /^'.*'$/.test(token) ? JSON.stringify(token.slice(1, -1)) : token;
  });
}
