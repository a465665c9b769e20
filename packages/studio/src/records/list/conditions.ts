import { fieldTraits, holdsFiles, VIEW_OPERATORS, type Json, type Query } from '@objectsmith/spec';
import { kindOf } from '../../fields/kinds/kind-of.js';
import type { Field } from '../../fields/model.js';
import { isObject, memberOf } from '../../text/json.js';
import { READERS_ZONE } from '../../text/moments.js';
import { readJson } from '../../text/read-json.js';
import { t, translate } from '../../words/t.js';
import type { Scope } from './scope.js';
import { tokenWords } from './token-words.js';

/** A condition, as views and the address hold it. */
export interface Condition {
  field: string;
  operator: string;
  value?: Json;
}

/** The value that stands for the day on which a list is opened, in the organization's time zone. */
export const TODAY = '{today}';

/** A date token in words: `3 days ago`. Absent for any other value, and for a field that holds no dates. */
export function tokenLabel(field: Field, value: Json): string | undefined {
  if (fieldTraits(field).calendar === null || typeof value !== 'string') return undefined;
  const token = /^\{(\w+)\}$/.exec(value)?.[1];
  return token && tokenWords(token);
}

export function operatorLabel(operator: string): string {
  return translate(memberOf(VIEW_OPERATORS, operator)?.label ?? operator);
}

export function takesValue(operator: string): boolean {
  return memberOf(VIEW_OPERATORS, operator)?.fixed === undefined;
}

export function isComplete({ operator, value = null }: Condition): boolean {
  return value !== null || !takesValue(operator);
}

/** The operators to offer for a field. There are none for one that the server cannot filter by. */
export function operatorsFor(field: Field): string[] {
  if (holdsFiles(field)) return ['is_empty', 'is_not_empty'];
  if (!fieldTraits(field).isComparable && !field.isVirtual) return [];
  const comparing = field.isList ? ['equals', 'not_equals'] : kindOf(field).operators(field);
  return [...comparing, 'is_empty', 'is_not_empty'];
}

/**
 * Conditions as the server's filter. Its days are in the reader's zone, as the times that it finds are shown, or in a scope's.
 * An unknown operator is refused: leaving it out would show other records.
 */
export function toFilter(
  conditions: readonly Condition[],
  scope?: Scope,
): Pick<Query, 'where' | 'timeZone'> {
  const tests = conditions.map(({ field, operator, value = null }) => {
    const known = memberOf(VIEW_OPERATORS, operator);
    if (!known) {
      throw new Error(
        t('The filter on "{field}" has the operator "{operator}", which Studio does not know.', {
          field,
          operator,
        }),
      );
    }
    return { [field]: { [known.sent]: known.fixed ?? value } };
  });
  if (scope) return { where: { $and: [scope.where, ...tests] }, timeZone: scope.timeZone };
  return tests.length > 0 ? { where: { $and: tests }, timeZone: READERS_ZONE } : {};
}

/** The conditions in an address. Anyone may have typed it, so what is no condition is passed over. */
export function parseConditions(text: string | null): Condition[] {
  try {
    return [readJson(text ?? '[]', 'metadata') as unknown].flat().filter(isCondition);
  } catch {
    return [];
  }
}

function isCondition(value: unknown): value is Condition {
  return isObject(value) && typeof value.field === 'string' && typeof value.operator === 'string';
}
