import type * as Cel from '@marcbachmann/cel-js';
import type { ASTNode } from '@marcbachmann/cel-js';
import { didYouMean, own } from '@objectsmith/spec';
import { isLongNumber, isLongWhole } from '../decimals.js';
import { literalFault } from '../literal-fault.js';
import { onFirstUse } from '../on-first-use.js';
import type { Overload } from './builtin.js';
import { ExpressionError } from './expression-error.js';
import { CLOCK_FUNCTIONS, FUNCTIONS, NEAREST_DOUBLE } from './functions.js';
import { OPERATORS } from './operators.js';
import { compilePattern } from './pattern.js';

const USER_KEYS = ['id', 'email', 'name', 'organization_id', 'positions'] as const;
const MACROS = ['all', 'exists', 'exists_one', 'filter', 'map'] as const;

export type UserKey = (typeof USER_KEYS)[number];

/** A read of one field. `at` is where its name starts in the source. */
export interface FieldRead {
  kind: 'field';
  of: 'record' | 'previous';
  name: string;
  at: number;
}

/** An expression with every name resolved, so that the fields it reads are known beforehand. */
export type Expression =
  | FieldRead
  /** `at` is where a text or a key starts in the source, as a field's is. `loss` says which digits it has lost. */
  | { kind: 'literal'; value: string | number | boolean | null; at?: number; loss?: string }
  | { kind: 'user'; key: UserKey }
  | { kind: 'previous' }
  | { kind: 'variable'; name: string; at: number }
  | { kind: 'list' | 'and' | 'or'; args: Expression[] }
  | { kind: 'map'; keys: string[]; args: Expression[] }
  | { kind: 'if'; args: [Expression, Expression, Expression] }
  | { kind: 'call'; name: string; overloads: Overload[]; args: Expression[] }
  | { kind: 'matches'; test: (text: string) => boolean; args: [Expression] }
  | {
      kind: 'macro';
      name: (typeof MACROS)[number];
      variable: string;
      args: [Expression, Expression];
    };

// cel-js only parses. Its evaluator keeps int, double and null apart, which authors do not.
const cel = onFirstUse('@marcbachmann/cel-js', import.meta.url) as () => typeof Cel;
let parser: Cel.Environment | undefined;

/** Reads CEL source. */
export function parseExpression(source: string): Expression {
  return parseWith(source, []);
}

/** Reads CEL source in a flow. Its variables go before fields of the same name, and a whole record is a value. */
export function parseFlowExpression(source: string, variables: readonly string[]): Expression {
  const name = source.trim();
  if (name === 'record' || name === 'previous') {
    return { kind: 'variable', name, at: source.indexOf(name) };
  }
  const roots = ['record', 'previous', 'current_user'];
  return parseWith(source, ['vars', ...variables.filter((variable) => !roots.includes(variable))]);
}

/** Reads CEL source that has some variables. `placeOf` says where an error's place is in what the author wrote. */
export function parseWith(
  source: string,
  bound: string[],
  placeOf = (at: number): number => at,
): Expression {
  const { Environment, ParseError } = cel();
  parser ??= new Environment({ limits: { maxDepth: 64, maxAstNodes: 2000 } });
  try {
    return whole(parser.parse(source).ast, bound);
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    const place = error.range ? ` at character ${placeOf(error.range.start) + 1}` : '';
    throw new ExpressionError(`${error.summary}${place}.`, { cause: error });
  }
}

/** An expression and everything inside it. */
export function partsOf(expression: Expression): Expression[] {
  return 'args' in expression ? [expression, ...expression.args.flatMap(partsOf)] : [expression];
}

/** Whether a part of an expression gives something else at another time. */
export function isClockCall(part: Expression): boolean {
  return part.kind === 'call' && CLOCK_FUNCTIONS.includes(part.name);
}

/** Every read of a field of the record or of its previous state. */
export function fieldReads(expression: Expression): FieldRead[] {
  return partsOf(expression).filter((part) => part.kind === 'field');
}

/** Outside arithmetic, a whole number with too many digits is an id. It stays text, as it does in JSON from other systems. */
function whole(node: ASTNode, bound: string[]): Expression {
  const digits = node.op === 'value' && typeof node.args === 'bigint' ? String(node.args) : '0';
  const value = [digits, node.input.slice(node.start, node.end)].find(isLongWhole);
  return value === undefined ? lower(node, bound) : { kind: 'literal', value };
}

function lower(node: ASTNode, bound: string[]): Expression {
  const each = (nodes: ASTNode[]): Expression[] => nodes.map((child) => lower(child, bound));
  const kept = (nodes: ASTNode[]): Expression[] => nodes.map((child) => whole(child, bound));
  switch (node.op) {
    case 'value':
      return typeof node.args === 'string'
        ? { kind: 'literal', value: node.args, at: textStart(node, node.args) }
        : literal(node);
    case 'id':
      return identifier(node.args, node.start, bound);
    case '.':
      return access(node.args[0], node.args[1], node.end - node.args[1].length, bound);
    case '[]': {
      const [container, key] = node.args;
      const named = key.op === 'value' && typeof key.args === 'string';
      return named
        ? access(container, key.args, textStart(key, key.args), bound)
        : call('[]', each(node.args));
    }
    case 'list':
      return { kind: 'list', args: kept(node.args) };
    case 'map':
      return {
        kind: 'map',
        keys: node.args.map(([key]) => quoted(lower(key, bound), "A map's key")),
        args: kept(node.args.map(([, value]) => value)),
      };
    case '&&':
    case '||':
      return { kind: node.op === '&&' ? 'and' : 'or', args: each(node.args) };
    case '?:':
      return { kind: 'if', args: kept(node.args) as [Expression, Expression, Expression] };
    case '!_':
    case '-_':
      return call(node.op, each([node.args]));
    case 'call':
      return call(node.args[0], (node.args[0] === 'string' ? kept : each)(node.args[1]));
    case '==':
    case '!=':
    case 'in':
      return call(node.op, kept(node.args));
    case 'rcall':
      return method(...node.args, bound);
    case '.?':
    case '[?]':
      throw new ExpressionError('Optional access is not needed: a missing value is null.');
    default:
      return call(node.op, each(node.args));
  }
}

/** Where a quoted text starts, behind one quote or three, and an `r` if it is raw. */
function textStart({ start, end }: ASTNode, text: string): number {
  return start + Math.ceil((end - start - text.length) / 2);
}

/** A number that loses digits is no fault here, since an expression that was stored with one has to run. */
function literal({
  args: value,
  input,
  start,
  end,
}: Extract<ASTNode, { op: 'value' }>): Expression {
  if (value instanceof Uint8Array) throw new ExpressionError('Bytes are not supported.');
  if (value === null || typeof value === 'boolean') return { kind: 'literal', value };
  const loss = literalFault(input.slice(start, end).replace(/u$/i, ''));
  return { kind: 'literal', value: Number(value), ...(loss && { loss }) };
}

function identifier(name: string, at: number, bound: string[]): Expression {
  if (bound.includes(name)) return { kind: 'variable', name, at };
  if (name === 'previous') return { kind: 'previous' };
  if (name === 'record' || name === 'current_user') {
    throw new ExpressionError(`"${name}" is read one value at a time, as in ${name}.id.`);
  }
  return { kind: 'field', of: 'record', name, at };
}

function access(container: ASTNode, name: string, at: number, bound: string[]): Expression {
  const root = rootOf(container, bound);
  if (root === 'record' || root === 'previous') return { kind: 'field', of: root, name, at };
  if (root !== 'current_user') {
    return call('[]', [lower(container, bound), { kind: 'literal', value: name, at }]);
  }
  const key = USER_KEYS.find((candidate) => candidate === name);
  if (key) return { kind: 'user', key };
  if (bound.includes(`${root}.${name}`)) return { kind: 'variable', name: `${root}.${name}`, at };
  throw new ExpressionError(`current_user has no "${name}"; it has ${USER_KEYS.join(', ')}.`);
}

/** The name that a node is, unless that is a variable. Where `os.user` is bound, it stands for `current_user`. */
function rootOf(node: ASTNode, bound: string[]): string | undefined {
  if (node.op === 'id') return bound.includes(node.args) ? undefined : node.args;
  const isUser = node.op === '.' && node.args[1] === 'user' && rootOf(node.args[0], bound) === 'os';
  return isUser && bound.includes('os.user') ? 'current_user' : undefined;
}

function method(name: string, receiver: ASTNode, args: ASTNode[], bound: string[]): Expression {
  const macro = MACROS.find((candidate) => candidate === name);
  if (!macro) {
    return call(
      name,
      [receiver, ...args].map((arg) => lower(arg, bound)),
    );
  }
  const [variable, body] = args;
  if (variable?.op !== 'id' || !body || args.length > 2) {
    throw new ExpressionError(
      `"${name}" takes a variable and an expression, as in list.${name}(x, x > 0).`,
    );
  }
  const inner = lower(body, [...bound, variable.args]);
  return {
    kind: 'macro',
    name: macro,
    variable: variable.args,
    args: [lower(receiver, bound), inner],
  };
}

function call(name: string, args: Expression[]): Expression {
  const [text, pattern] = args;
  if (name === 'matches' && text && pattern) {
    return { kind: 'matches', test: compilePattern(quoted(pattern, 'A pattern')), args: [text] };
  }
  if (name === 'double' && text?.kind === 'literal' && isLongNumber(text.value) && !pattern) {
    const loss = literalFault(text.value);
    return { kind: 'call', name, overloads: NEAREST_DOUBLE, args: [{ ...text, loss }] };
  }
  const overloads = own(OPERATORS, name) ?? own(FUNCTIONS, name);
  if (overloads) {
    return { kind: 'call', name, overloads, args: name === 'round' ? args.map(toBeRounded) : args };
  }
  throw new ExpressionError(
    `There is no function "${name}".${didYouMean(name, Object.keys(FUNCTIONS))}`,
  );
}

/** Whoever writes `round(double(text), 2)` has asked to lose digits. */
function toBeRounded(part: Expression): Expression {
  const isDouble = part.kind === 'call' && part.name === 'double';
  return isDouble ? { ...part, overloads: NEAREST_DOUBLE } : part;
}

function quoted(expression: Expression, what: string): string {
  if (expression.kind === 'literal' && typeof expression.value === 'string') {
    return expression.value;
  }
  throw new ExpressionError(`${what} is written as quoted text.`);
}
