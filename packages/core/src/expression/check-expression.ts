import { accepts } from './builtin.js';
import { ExpressionError } from './expression-error.js';
import type { Expression } from './parse-expression.js';
import { pathOf } from './paths.js';
import { typeOf, type ValueType } from './values.js';

const COMPARISONS = ['==', '!=', '<', '<=', '>', '>='];

/**
 * The type of an expression's result. Throws where it could never be worked out.
 * `fieldType` gives nothing for a path that does not lead through lookups.
 */
export function checkExpression(
  expression: Expression,
  fieldType: (path: readonly string[]) => ValueType | undefined,
): ValueType {
  const path = pathOf(expression);
  const known = path && fieldType(path.names);
  if (known) return known;
  const types =
    'args' in expression ? expression.args.map((arg) => checkExpression(arg, fieldType)) : [];
  switch (expression.kind) {
    case 'literal':
      return typeOf(expression.value);
    case 'user':
      return expression.key === 'positions' ? 'list' : 'string';
    case 'list':
      return 'list';
    case 'and':
    case 'or':
      types.forEach(expectCondition);
      return 'bool';
    case 'if':
      expectCondition(types[0]);
      return common(types.slice(1));
    case 'matches':
      return 'bool';
    case 'macro':
      return expression.name === 'map' || expression.name === 'filter' ? 'list' : 'bool';
    case 'call':
      return checkCall(expression, types);
    default:
      return 'dyn';
  }
}

/** Throws unless a result of this type can be true or false. */
export function expectCondition(type: ValueType | undefined): void {
  if (type !== 'bool' && type !== 'dyn') {
    throw new ExpressionError(
      `Expected a condition, which is true or false, and found a ${String(type)}.`,
    );
  }
}

function checkCall(
  { name, overloads }: Extract<Expression, { kind: 'call' }>,
  types: ValueType[],
): ValueType {
  const [first, second] = types;
  if (name === '!_') expectCondition(first);
  if (name === '[]' && first !== 'dyn' && first !== 'list') {
    throw new ExpressionError(`A ${String(first)} has no members. A lookup or a JSON field has.`);
  }
  const comparable =
    first === second ||
    types.includes('dyn') ||
    (types.includes('timestamp') && types.includes('string'));
  const fitting = overloads.filter((candidate) => accepts(candidate, types));
  if (fitting.length === 0 || (COMPARISONS.includes(name) && !comparable)) {
    throw new ExpressionError(`"${name.replace(/_$/, '')}" does not take (${types.join(', ')}).`);
  }
  return common(fitting.map((candidate) => candidate.returns));
}

function common([first = 'dyn', ...others]: ValueType[]): ValueType {
  return others.every((type) => type === first) ? first : 'dyn';
}
