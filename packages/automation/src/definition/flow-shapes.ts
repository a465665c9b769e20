import { expressionFault, parseFlowExpression, type Expression } from '@objectsmith/core';
import { comparedQuotes, type Quote } from '@objectsmith/registry';
import { embeddedSource, templateParts, type FlowDefinition, type Json } from '@objectsmith/spec';
import { startingObject } from './armed-flow.js';
import { variablesOf } from './flow-graph.js';
import { triggerOf } from './flow-trigger.js';
import { ReachingSetters, type Setter, type Spot } from './reaching-setters.js';
import { anyOf, holding, inside, MEMBERS, recordOf, type Shape } from './shape.js';

/** A read of one key of a value. `at` is where the key starts in its expression. */
export interface KeyRead {
  of: Shape;
  key: string;
  at: number;
  container: Expression;
  /** The read that gives the value, as that of `firm` does in `firm.name`. */
  behind?: KeyRead | undefined;
}

/** A read of a variable of the flow. */
export interface VariableRead {
  name: string;
  at: number;
}

/** Where an expression is worked out, and who hears of what it reads. */
interface Place extends Spot {
  /** The variables of the macros around it. */
  bound: ReadonlyMap<string, Shape>;
  reads?: { keys: KeyRead[]; variables: VariableRead[]; compared?: Map<number, Quote[]> };
}

/** The flows that a flow hands values to, or is handed values by. */
export interface Neighbours {
  named(name: string): FlowShapes | undefined;
  /** What the lookups that a flow expands hold. */
  expandedBy(flow: FlowDefinition): Shape;
  callersOf(name: string): { caller: FlowShapes; nodeId: string; input: Json }[];
}

/** Works out which records the values in a flow may be, through variables, lists, maps and other flows. */
export class FlowShapes {
  readonly setters: ReachingSetters;
  readonly variables: readonly string[];
  /** The object whose records start the flow. */
  readonly object: string | undefined;
  readonly #known = new Map<Setter | 'params', Shape>();

  constructor(
    readonly flow: FlowDefinition,
    private readonly neighbours: Neighbours,
  ) {
    this.object = startingObject(triggerOf(flow));
    this.setters = new ReachingSetters(flow);
    this.variables = variablesOf(flow);
  }

  /** What stands in the place of `record`: the written record, or what other flows hand over. */
  get params(): Shape {
    return this.#once('params', () =>
      anyOf([
        this.object === undefined ? [] : recordOf(this.object),
        this.neighbours.expandedBy(this.flow),
        ...this.neighbours
          .callersOf(this.flow.name)
          .map(({ caller, nodeId, input }) => caller.ofTemplate(input, nodeId)),
      ]),
    );
  }

  /** Whether a variable starts with the value that `params` has under its name. */
  isGiven(name: string): boolean {
    return (
      this.object !== undefined ||
      this.flow.variables?.some((each) => each.name === name && each.isInput) === true
    );
  }

  /** What an expression reads. One that does not parse reads nothing; the check reports it. */
  readsOf(source: string, spot: Spot): NonNullable<Place['reads']> {
    const reads = { keys: [], variables: [] };
    this.#ofSource(source, { ...spot, bound: new Map(), reads });
    return reads;
  }

  /** What a config's value may hold, once a node has filled it in. */
  ofTemplate(template: Json, nodeId: string): Shape {
    const [whole, more] = typeof template === 'string' ? templateParts(template) : [];
    const source = typeof whole === 'object' && !more ? whole.source : embeddedSource(template);
    if (source !== undefined) {
      return this.#ofSource(source, { nodeId, isAfterNode: false, bound: new Map() });
    }
    if (typeof template !== 'object' || template === null) return [];
    return anyOf(
      Object.entries(template).map(([key, member]) =>
        holding(Array.isArray(template) ? MEMBERS : key, this.ofTemplate(member, nodeId)),
      ),
    );
  }

  /** A value that depends on itself adds nothing to itself. */
  #once(key: Setter | 'params', work: () => Shape): Shape {
    if (!this.#known.has(key)) this.#known.set(key, []).set(key, work());
    return this.#known.get(key) ?? [];
  }

  #ofVariable(name: string, setters: readonly Setter[], isUnset: boolean): Shape {
    return anyOf([
      isUnset && this.isGiven(name) ? inside(this.params, name) : [],
      ...setters.map((setter) => this.#once(setter, () => this.#ofSetter(setter))),
    ]);
  }

  #ofSetter({ from, nodeId }: Setter): Shape {
    if (!from) return [];
    if ('template' in from) return this.ofTemplate(from.template, nodeId);
    if ('memberOf' in from) return inside(this.ofTemplate(from.memberOf, nodeId), MEMBERS);
    if ('recordsOf' in from) {
      const record = recordOf(from.recordsOf);
      return [...record, ...holding(MEMBERS, record)];
    }
    const called = this.neighbours.named(from.outputOf);
    if (!called) return [];
    const outputs = (called.flow.variables ?? []).filter(({ isOutput }) => isOutput);
    const output = anyOf(
      outputs.map(({ name }) =>
        holding(name, called.#ofVariable(name, called.setters.all(name), true)),
      ),
    );
    return from.isList ? holding(MEMBERS, output) : output;
  }

  #ofSource(source: string, place: Place): Shape {
    let shape: Shape = [];
    expressionFault(() => {
      const expression = parseFlowExpression(source, this.variables);
      shape = this.#of(expression, place);
      if (place.reads) place.reads.compared = comparedQuotes(expression);
    });
    return shape;
  }

  #of(node: Expression, place: Place): Shape {
    const each = (args: readonly Expression[]): Shape[] => args.map((arg) => this.#of(arg, place));
    switch (node.kind) {
      case 'field':
        place.reads?.keys.push({ of: this.params, key: node.name, at: node.at, container: node });
        return inside(this.params, node.name);
      case 'variable':
        return place.bound.get(node.name) ?? this.#ofName(node, place);
      case 'list':
        return holding(MEMBERS, anyOf(each(node.args)));
      case 'map':
        return anyOf(each(node.args).map((shape, at) => holding(node.keys[at] ?? '', shape)));
      case 'macro': {
        const list = this.#of(node.args[0], place);
        const bound = new Map(place.bound).set(node.variable, inside(list, MEMBERS));
        const body = this.#of(node.args[1], { ...place, bound });
        if (node.name === 'map') return holding(MEMBERS, body);
        return node.name === 'filter' ? list : [];
      }
      case 'if':
        return anyOf(each(node.args).slice(1));
      case 'call':
        return this.#ofCall(node, place);
      default:
        if ('args' in node) each(node.args);
        return [];
    }
  }

  #ofName(read: VariableRead, place: Place): Shape {
    const { name } = read;
    if (name === 'record' || name === 'previous') return this.params;
    place.reads?.variables.push(read);
    const { setters, isUnset } = this.setters.at(name, place);
    return this.#ofVariable(name, setters, isUnset);
  }

  #ofCall({ name, args }: Extract<Expression, { kind: 'call' }>, place: Place): Shape {
    const [container, key] = name === 'in' ? args.toReversed() : args;
    const isKeyed = (name === '[]' || name === 'in') && key?.kind === 'literal';
    if (container && isKeyed && typeof key.value === 'string') {
      const { value, at = 0 } = key;
      if (container.kind === 'variable' && container.name === 'vars') {
        return this.#ofName({ name: value, at }, place);
      }
      const before = place.reads?.keys.length;
      const of = this.#of(container, place);
      const isKeyOfKey = name === '[]' && (container.kind === 'field' || isKeyRead(container));
      const behind =
        isKeyOfKey && place.reads?.keys.length !== before ? place.reads?.keys.at(-1) : undefined;
      place.reads?.keys.push({ of, key: value, at, container, behind });
      return name === 'in' ? [] : inside(of, value);
    }
    const shapes = args.map((arg) => this.#of(arg, place));
    if (name === '[]') return inside(shapes[0] ?? [], MEMBERS);
    return ['+', 'coalesce', 'dyn'].includes(name) ? anyOf(shapes) : [];
  }
}

function isKeyRead(node: Expression): boolean {
  const key = node.kind === 'call' && node.name === '[]' ? node.args[1] : undefined;
  return key?.kind === 'literal' && typeof key.value === 'string';
}
