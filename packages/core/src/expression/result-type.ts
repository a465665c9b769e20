import { checkExpression } from './check-expression.js';
import { expressionFault } from './expression-error.js';
import { parseExpression, type Expression } from './parse-expression.js';
import type { ValueType } from './values.js';

const TRUE: Expression = { kind: 'literal', value: true };

/** The type of an expression's result wherever that is not null. It is `dyn` if it could be of several. */
export function resultType(
  source: string,
  fieldType: Parameters<typeof checkExpression>[1],
): ValueType {
  let type: ValueType = 'dyn';
  // Knowing more than a publish does, this may find a part that always fails. Nothing is promised then.
  expressionFault(() => (type = checkExpression(withoutNulls(parseExpression(source)), fieldType)));
  return type;
}

/** An expression of the same type, in which a choice has only the branches that give a value. */
function withoutNulls(given: Expression): Expression {
  if (!('args' in given)) return given;
  const node = { ...given, args: given.args.map(withoutNulls) } as typeof given;
  if (node.kind !== 'if' && !(node.kind === 'call' && node.name === 'coalesce')) return node;
  const [first, second] = node.args
    .slice(-2)
    .filter((branch) => branch.kind !== 'literal' || branch.value !== null);
  return first && second ? { kind: 'if', args: [TRUE, first, second] } : (first ?? node);
}
