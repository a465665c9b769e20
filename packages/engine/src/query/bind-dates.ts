import {
  Day,
  dayOf,
  inZone,
  isLocalTime,
  ObjectsmithError,
  parseTimestamp,
  spanOf,
  tokenDate,
  toJsonValue,
  type FilterCondition,
  type FilterOperator,
} from '@objectsmith/core';
import { and, not, or, type Predicate } from '@objectsmith/driver-sql';
import {
  bracedWord,
  fieldTraits,
  isList,
  LIMITS,
  parseDateToken,
  unknownDateToken,
  type Json,
} from '@objectsmith/spec';
import type { Calendar } from './calendar.js';
import type { Term } from './term.js';

type Bind = (condition: FilterCondition, term: Term) => Predicate;

/** A value as the field holds it, or the first and the last moment of a day. */
type Meaning = { value: Json; span?: never } | { span: [first: string, last: string] };

const TAKE_LISTS: ReadonlySet<FilterOperator> = new Set(['$in', '$nin', '$between']);

/**
 * Binds one filter's conditions through `bindPlain`, which knows no tokens and no zones. A token goes by
 * each record's organization, as `today()` does, and a day that is given for a datetime is that whole day.
 */
export function withDates(bindPlain: Bind, calendar: Calendar): Bind {
  let listedDays = 0;
  return (condition, term) => {
    const mark = fieldTraits(term.rules).calendar;
    if (!mark) return bindPlain(condition, term);
    const { operator, value } = condition;
    const isListed = TAKE_LISTS.has(operator);
    const values = isListed && Array.isArray(value) ? value : [value];
    const needsZone = (each: Json): boolean =>
      bracedWord(each) !== undefined || (mark === 'moment' && isLocalTime(each));
    if (isListed !== Array.isArray(value) || !values.some(needsZone)) {
      return bindPlain(condition, term);
    }
    if (isListed && operator !== '$between' && mark === 'moment') {
      listedDays += values.filter(needsZone).length;
      if (listedDays > LIMITS.filterConditions) {
        const reason = `A filter lists at most ${LIMITS.filterConditions} days. Use "$between".`;
        throw refusal(condition, reason);
      }
    }
    return or(
      ...calendar.zones().map(({ timeZone, where }) => {
        const meanings = values.map((each) => meaningOf(each, condition, mark, calendar, timeZone));
        return and(where, bindMeanings(meanings, condition, term, bindPlain));
      }),
    );
  };
}

function meaningOf(
  value: Json,
  condition: FilterCondition,
  mark: 'day' | 'moment',
  calendar: Calendar,
  timeZone: string,
): Meaning {
  const word = bracedWord(value);
  if (word === undefined) {
    if (mark === 'day' || typeof value !== 'string') return { value };
    const [date, zone] = [parseTimestamp(value), calendar.named ?? timeZone];
    return date instanceof Day ? { span: spanOf(date, zone) } : { value: inZone(value, zone) };
  }
  const token = parseDateToken(value);
  if (!token) throw refusal(condition, unknownDateToken(word));
  const date = tokenDate(token, { now: calendar.now(token.kind), timeZone });
  if (!date) throw refusal(condition, `"{${word}}" is outside the years 1 to 9999.`);
  if (mark === 'day') return { value: toJsonValue(dayOf(date, timeZone)) };
  return date instanceof Day ? { span: spanOf(date, timeZone) } : { value: date.toISOString() };
}

function bindMeanings(
  meanings: readonly Meaning[],
  condition: FilterCondition,
  term: Term,
  bindPlain: Bind,
): Predicate {
  const { operator } = condition;
  const test = (as: FilterOperator, value: Json): Predicate =>
    bindPlain({ ...condition, operator: as, value }, term);
  const spans = meanings.flatMap(({ span }) => (span ? [span] : []));
  if (spans.length > 0 && isList(term.rules)) {
    throw refusal(condition, 'A list of moments is searched for a moment, and not for a day.');
  }
  if (spans.length > 0 && ['$eq', '$in', '$ne', '$nin'].includes(operator)) {
    const exact = meanings.flatMap((each) => (each.span ? [] : [each.value]));
    const matches = or(test('$in', exact), ...spans.map((span) => test('$between', span)));
    return operator === '$eq' || operator === '$in' ? matches : not(matches);
  }
  const limits = meanings.map((each, at) => {
    if (!each.span) return each.value;
    const takesEnd = operator === '$gt' || operator === '$lte' || at === 1;
    return each.span[takesEnd ? 1 : 0];
  });
  return test(operator, TAKE_LISTS.has(operator) ? limits : (limits[0] ?? null));
}

/** Whether a filter may stand for other records as time goes by. */
export function holdsDateToken(filter: Json | undefined): boolean {
  return typeof filter === 'object' && filter !== null
    ? Object.values(filter).some(holdsDateToken)
    : parseDateToken(filter) !== undefined;
}

function refusal({ operator, field }: FilterCondition, sentence: string): ObjectsmithError {
  return new ObjectsmithError('INVALID_FILTER', `In "${operator}" on "${field}": ${sentence}`);
}
