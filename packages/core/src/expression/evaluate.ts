import { fieldTraits, foldValue, type FieldDefinition } from '@objectsmith/spec';
import { parseTimestamp } from '../timestamps.js';
import { accepts } from './builtin.js';
import { ExpressionError, ExpressionLimit } from './expression-error.js';
import type { Expression, UserKey } from './parse-expression.js';
import { pathOf } from './paths.js';
import { isMap, typeOf, type Value } from './values.js';

/** What an expression can see. */
export interface Scope {
  /** A field's value. A name with dots, such as `firm.name`, leads through lookups. */
  record: (field: string) => Value;
  /** Absent while a record is being created. */
  previous?: (field: string) => Value;
  /** A field of the record or, in a flow, of a record that a variable may hold. */
  definitionOf?: (field: string) => Pick<FieldDefinition, 'type'> | undefined;
  user: Record<UserKey, Value>;
  now: Date;
  /** Says which day `now` is, and when a date begins. */
  timeZone: string;
  /** A flow's variables. */
  variable?: (name: string) => Value;
  /** In a flow: a field of the record with an id. `at` is where the field's name starts in the source. */
  follow?: (id: string, field: string, at: number) => Value;
}

/** One evaluation may take this many steps, counting the members and text that it builds. */
const BUDGET = 1_000_000;
const CHARACTERS_PER_STEP = 64;
/** What passing over a failure counts for. */
const FAILURE_STEPS = 100;

const MATCHING = new Set(['==', '!=', 'in', 'contains', 'startsWith', 'endsWith']);

type Variables = ReadonlyMap<string, Value> | undefined;

/** Works an expression out. Null flows through arithmetic, and is false as a condition. */
export function evaluate(expression: Expression, scope: Scope): Value {
  return new Evaluation(scope).run(expression, undefined);
}

class Evaluation {
  #steps = 0;
  /** The variables of macros that go through a list of addresses. */
  #addressVariables: Set<string> | undefined;

  constructor(private readonly scope: Scope) {}

  run(node: Expression, variables: Variables): Value {
    const value = this.#step(node, variables);
    this.#spend(value, node.kind === 'variable');
    return value;
  }

  /** A variable can be used twice over, so it costs its whole size; anything else was paid for as it was built. */
  #spend(value: Value, deep: boolean): void {
    if (typeof value === 'string') this.#steps += value.length / CHARACTERS_PER_STEP;
    else if (!deep) this.#steps += Array.isArray(value) ? value.length : 0;
    else if (Array.isArray(value) || isMap(value)) {
      for (const member of Object.values(value)) this.#spend(member, true);
    }
    if (++this.#steps > BUDGET) throw new ExpressionLimit(`It takes more than ${BUDGET} steps.`);
  }

  #step(node: Expression, variables: Variables): Value {
    const run = (child: Expression): Value => this.run(child, variables);
    switch (node.kind) {
      case 'literal':
        return node.value;
      case 'field':
        return this.scope[node.of]?.(node.name) ?? null;
      case 'user':
        return this.scope.user[node.key];
      case 'previous':
        return this.scope.previous ? {} : null;
      case 'variable':
        return (
          (variables?.has(node.name)
            ? variables.get(node.name)
            : this.scope.variable?.(node.name)) ?? null
        );
      case 'list':
        return node.args.map(run);
      case 'map':
        return Object.fromEntries(node.args.map((arg, at) => [node.keys[at] ?? '', run(arg)]));
      case 'and':
        return !this.#anyHolds(node.args, (arg) => run(arg) !== true);
      case 'or':
        return this.#anyHolds(node.args, (arg) => run(arg) === true);
      case 'if':
        return run(node.args[run(node.args[0]) === true ? 1 : 2]);
      case 'matches': {
        const text = run(node.args[0]);
        return typeof text === 'string' && node.test(text);
      }
      case 'macro':
        return this.#macro(node, variables);
      case 'call': {
        const args = node.args.map(run);
        if (node.name === '[]' && typeof args[0] === 'string') return this.#follow(node, args[0]);
        return this.#call(node, this.#ignoresCase(node) ? foldValue(args) : args);
      }
    }
  }

  /** A lookup is its id, until one of its record's fields is asked for. Other text has no members. */
  #follow(node: Extract<Expression, { kind: 'call' }>, id: string): Value {
    const { follow } = this.scope;
    const key = node.args[1];
    if (follow && key?.kind === 'literal') return follow(id, String(key.value), key.at ?? 0);
    const path = pathOf(node);
    return (path && this.scope[path.of]?.(path.names.join('.'))) ?? null;
  }

  /** A test of an email address ignores case, as a filter does, unless it sees to the case itself. */
  #ignoresCase({ name, args }: Extract<Expression, { kind: 'call' }>): boolean {
    return (
      MATCHING.has(name) &&
      args.some((arg) => this.#isAddress(arg)) &&
      !args.some((arg) => arg.kind === 'call' && /^(?:lower|upper)/.test(arg.name))
    );
  }

  #isAddress(node: Expression): boolean {
    const names = (name: unknown): boolean => {
      const field = typeof name === 'string' ? this.scope.definitionOf?.(name) : undefined;
      return field !== undefined && fieldTraits(field).isCaseless;
    };
    if (node.kind === 'field') return names(node.name);
    if (node.kind === 'variable') return this.#addressVariables?.has(node.name) === true;
    if (node.kind !== 'call') return false;
    const [container, key] = node.args;
    const isKeyed = container?.kind === 'variable' && key?.kind === 'literal';
    return node.name === '[]'
      ? names(isKeyed ? key.value : pathOf(node)?.names.join('.'))
      : node.name === 'coalesce' && node.args.some((arg) => this.#isAddress(arg));
  }

  /** As in CEL, a part that fails does not matter if another one decides the whole, in whatever order they stand. */
  #anyHolds<Part>(parts: readonly Part[], test: (part: Part) => boolean): boolean {
    let failure: ExpressionError | undefined;
    for (const part of parts) {
      try {
        if (test(part)) return true;
      } catch (error) {
        if (!(error instanceof ExpressionError) || error instanceof ExpressionLimit) throw error;
        failure ??= error;
        this.#steps += FAILURE_STEPS;
      }
    }
    if (failure) throw failure;
    return false;
  }

  #macro(node: Extract<Expression, { kind: 'macro' }>, variables: Variables): Value {
    const source = this.run(node.args[0], variables) ?? [];
    const members = isMap(source) ? Object.keys(source) : source;
    if (!Array.isArray(members)) throw new ExpressionError(`"${node.name}" needs a list.`);
    if (this.#isAddress(node.args[0])) (this.#addressVariables ??= new Set()).add(node.variable);
    else this.#addressVariables?.delete(node.variable);
    const inner = new Map(variables);
    const body = (member: Value): Value => this.run(node.args[1], inner.set(node.variable, member));
    if (node.name === 'map') return members.map(body);
    if (node.name === 'all') return !this.#anyHolds(members, (member) => body(member) !== true);
    if (node.name === 'exists') return this.#anyHolds(members, (member) => body(member) === true);
    const kept = members.filter((member) => body(member) === true);
    return node.name === 'filter' ? kept : kept.length === 1;
  }

  #call(node: Extract<Expression, { kind: 'call' }>, given: Value[]): Value {
    const { name, overloads } = node;
    // Joining texts skips the missing ones, so that a name survives a missing middle name.
    const joins = name === '+' && given.some((arg) => typeof arg === 'string');
    const args = joins ? given.map((arg) => arg ?? '') : given;
    const types = args.map(typeOf);
    const chosen = overloads.find((candidate) => accepts(candidate, types));
    const misfit =
      chosen?.params.findIndex((param, at) => param !== 'dyn' && types[at] === 'dyn') ?? -1;
    if (chosen && misfit < 0) {
      const result = chosen.run(args as never, this.scope);
      return typeof result === 'number' && !Number.isFinite(result) ? null : result;
    }
    if (chosen && args[misfit] === null) return chosen.returns === 'bool' ? false : null;
    // In JSON, as in a flow's variables, a timestamp is text.
    const dated = given.map((arg) =>
      typeof arg === 'string' ? (parseTimestamp(arg) ?? arg) : arg,
    );
    if (dated.some((arg, at) => arg !== given[at])) return this.#call(node, dated);
    throw new ExpressionError(`"${name.replace(/_$/, '')}" does not take (${types.join(', ')}).`);
  }
}
