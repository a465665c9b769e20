import {
  evaluate,
  parseFlowExpression,
  remember,
  toJsonValue,
  tokenDate,
  UTC,
  withOffset,
  type Expression,
  type Scope,
  type Value,
} from '@objectsmith/core';
import {
  asText,
  bracedWord,
  embeddedSource,
  isJsonObject,
  LIMITS,
  own,
  parseDateToken,
  sameJson,
  sourceOf,
  templateParts,
  type ExpressionInput,
  type Json,
  type JsonObject,
} from '@objectsmith/spec';
import { startingObject, type ArmedFlow } from '../definition/armed-flow.js';
import { LinkedRecords, type Follower } from './linked-records.js';
import { NodeFailure, RunLimit } from './signals.js';

/** What a flow starts from: a record, or parameters in its place. */
export interface FlowInput {
  record: JsonObject;
  previous?: JsonObject;
  /** The fields that the flow's user may not read. Naming one fails. */
  hidden?: ReadonlySet<string>;
  /** For each parameter of a subflow, the keys that its caller worked it out from. */
  origins?: ReadonlyMap<string, ReadonlySet<string>>;
  /** The record that it is about. For a subflow, the default is its caller's. */
  subject?: Subject | undefined;
  /** Once `catchUp` has been called: `record` as it was before, and the stored record as it was last seen. */
  caughtUp?: { first: Json; last: JsonObject };
}

/** A record that a run, or a part of one, is about. */
export interface Subject {
  object: string;
  id: string;
}

/** All that an expression needs of a flow's values, to be worked out apart from the run. */
export interface Captured {
  source: string;
  variables: JsonObject;
  record: JsonObject;
}

const NONE = new LinkedRecords([]);

const parsed = new WeakMap<ArmedFlow, Map<string, Expression>>();

/** The variables of one flow in a run, and the expressions and templates over them. */
export class Values {
  readonly #variables = new Map<string, Json>();
  /** For each variable, the keys that it was worked out from: `stock`, after `left = {item.stock - 1}`. */
  readonly #origins: Map<string, ReadonlySet<string>>;
  readonly #scope: Scope;
  private readonly input: FlowInput;
  /** The variables that have been set here, and not by the values that these branched off. */
  readonly #own = new Set<string>();
  /** `record` before any of its lookups was expanded. */
  readonly #begun: JsonObject;
  #linked = NONE;

  constructor(
    private readonly flow: ArmedFlow,
    input: FlowInput,
    /** Its `now` is read at each use. */
    private readonly viewpoint: Pick<Scope, 'user' | 'now' | 'timeZone' | 'definitionOf'>,
  ) {
    const reader = (source: JsonObject) => (name: string) => {
      if (input.hidden?.has(name)) {
        throw new NodeFailure(`The field "${name}" is hidden from this run's user.`);
      }
      return own(source, name) ?? null;
    };
    // Copies, since `replaceField` changes them.
    const [record, previous] = [{ ...input.record }, input.previous && { ...input.previous }];
    this.input = { ...input, record, previous };
    this.#begun = input.record;
    this.#origins = new Map(input.origins);
    this.#scope = {
      ...viewpoint,
      get now(): Date {
        return viewpoint.now;
      },
      record: reader(record),
      previous: previous && reader(previous),
      variable: (name) => this.#variable(name),
    };
    for (const name of flow.variableNames) this.#variables.set(name, this.initial(name));
  }

  /** What a variable starts with. One that bears a field's name has the field's value. A caller sets only inputs. */
  initial(name: string): Json {
    const { flow, input } = this;
    const declared = flow.variables?.find((variable) => variable.name === name);
    const isGiven = startingObject(flow.trigger) !== undefined || declared?.isInput === true;
    const given = isGiven && !input.hidden?.has(name) ? own(input.record, name) : undefined;
    return given === undefined ? (declared?.defaultValue ?? null) : given;
  }

  /**
   * Sets those of some values that the flow declares as its inputs. What a run by hand was given for its record stays:
   * the server has checked that id, and has read those fields.
   */
  setInputs(given: JsonObject): void {
    const { flow, input } = this;
    const checked = input.subject && startingObject(flow.trigger) === undefined ? input.record : {};
    for (const { name, isInput } of flow.variables ?? []) {
      const value = own(given, name);
      const isFree = isInput && (own(checked, name) ?? null) === null;
      if (isFree && value !== undefined) this.set(name, value);
    }
  }

  /** A copy for a parallel branch, whose variables the other branches then cannot overwrite. */
  branch(): Values {
    const copy = new Values(this.flow, { ...this.input, origins: this.#origins }, this.viewpoint);
    for (const [name, value] of this.#variables) copy.#variables.set(name, value);
    return copy;
  }

  /** Takes in what a branch has set. */
  join(branch: Values): void {
    for (const name of branch.#own) {
      this.set(name, branch.#variable(name), branch.#origins.get(name));
    }
  }

  capture(condition: ExpressionInput): Captured {
    const source = sourceOf(condition);
    const words = new Set(source.match(/\w+/g));
    const named = (name: string): JsonObject =>
      Object.fromEntries(
        Object.entries(this.#variable(name) as JsonObject).filter(([key]) => words.has(key)),
      );
    return { source, variables: named('vars'), record: named('record') };
  }

  set(name: string, value: Json, origins: ReadonlySet<string> = new Set()): void {
    this.#variables.set(name, value);
    this.#origins.set(name, origins);
    this.#own.add(name);
  }

  /** `record`, and `previous` if there is one. */
  get given(): JsonObject[] {
    const { record, previous } = this.input;
    return previous ? [record, previous] : [record];
  }

  /** Gives a field of both another value. */
  replaceField(name: string, replace: (value: Json) => Json): void {
    for (const record of this.given) {
      const value = own(record, name);
      if (value !== undefined) record[name] = replace(value);
    }
  }

  /** `record` as the flow began with it. */
  get firstRecord(): Json {
    return this.input.caughtUp?.first ?? this.#variable('record');
  }

  /**
   * Takes what has changed in the stored record into `record`, and into the variables that began as its fields.
   * Only changes count, since a parameter may stand in a field's place.
   */
  catchUp(stored: JsonObject): void {
    const { record, caughtUp } = this.input;
    const last = caughtUp?.last ?? (startingObject(this.flow.trigger) ? this.#begun : stored);
    this.input.caughtUp = { first: this.firstRecord, last: stored };
    for (const [name, value] of Object.entries(stored)) {
      const before = own(last, name);
      if (before === undefined || sameJson(before, value)) continue;
      const held = this.#variables.get(name);
      const isField = held !== undefined && sameJson(held, this.initial(name));
      record[name] = value;
      if (isField) this.#variables.set(name, this.initial(name));
    }
  }

  /** The keys that a template reads by way of variables that were worked out earlier. */
  inherited(template: Json): Set<string> {
    const names = JSON.stringify(template).match(/\w+/g) ?? [];
    return new Set(names.flatMap((name) => [...(this.#origins.get(name) ?? [])]));
  }

  /** Those, and the keys that it reads itself. */
  originsOf(template: Json): Set<string> {
    const keys = JSON.stringify(template).match(/(?<=\.)\w+/g) ?? [];
    return new Set([...keys, ...this.inherited(template)]);
  }

  /** Works something out as if the variables that hold one record held another. */
  replacing<Result>(held: JsonObject, newer: JsonObject, work: () => Result): Result {
    const holders = [...this.#variables].filter(([, value]) => sameJson(value, held));
    for (const [name] of holders) this.#variables.set(name, newer);
    try {
      return work();
    } finally {
      for (const [name, value] of holders) this.#variables.set(name, value);
    }
  }

  get output(): JsonObject {
    const outputs = (this.flow.variables ?? []).filter(({ isOutput }) => isOutput);
    return Object.fromEntries(outputs.map(({ name }) => [name, this.#variables.get(name) ?? null]));
  }

  /** Reads the records behind the lookups that the next expressions follow. */
  follow(
    followers: readonly Follower[],
    read: Parameters<LinkedRecords['load']>[1],
  ): Promise<void> {
    this.#linked = new LinkedRecords(followers);
    return this.#linked.load((source) => this.#evaluate(source), read);
  }

  holds(condition: ExpressionInput): boolean {
    return this.#evaluate(sourceOf(condition)) === true;
  }

  /**
   * A config's value with its templates filled in. A text that is one `{…}` keeps the type of its
   * result; in a longer one, `spell` writes each result. A token's moment is written as in `timeZone`.
   */
  render(value: Json, spell: (result: Json) => string = asText, timeZone = UTC): Json {
    let size = 0;
    const valueOf = (source: string): Json => {
      const result = toJsonValue(this.#evaluate(source));
      if ((size += JSON.stringify(result).length) <= LIMITS.bodyBytes) return result;
      throw new RunLimit(`A value grew past ${LIMITS.bodyBytes / 1024 / 1024} MB.`);
    };
    const fill = (part: Json): Json => {
      const source = embeddedSource(part);
      if (source !== undefined) return valueOf(source);
      if (Array.isArray(part)) return part.map(fill);
      if (isJsonObject(part)) {
        return Object.fromEntries(Object.entries(part).map(([key, member]) => [key, fill(member)]));
      }
      if (typeof part !== 'string') return part;
      const date = this.#dateOf(part, timeZone);
      if (date !== undefined) return date;
      const pieces = templateParts(part);
      if (pieces.length === 1 && typeof pieces[0] === 'object') return valueOf(pieces[0].source);
      return pieces
        .map((piece) => (typeof piece === 'string' ? piece : spell(valueOf(piece.source))))
        .join('');
    };
    return fill(value);
  }

  /** The same for a record's values or a filter's, where a date field has to read its organization's day from a moment. */
  renderForFields(value: Json): Json {
    return this.render(value, asText, this.#scope.timeZone);
  }

  /** What a date token stands for. A variable, a field or a parameter of its name goes before it. */
  #dateOf(text: string, timeZone: string): Json | undefined {
    const [token, name = ''] = [parseDateToken(text), bracedWord(text)];
    const { record, hidden } = this.input;
    if (!token || this.#variables.has(name) || Object.hasOwn(record, name) || hidden?.has(name)) {
      return undefined;
    }
    const date = tokenDate(token, this.#scope);
    if (!date) throw new NodeFailure(`"${text}" is outside the years 1 to 9999.`);
    return token.kind === 'day' ? toJsonValue(date) : withOffset(date, timeZone);
  }

  #evaluate(source: string): Value {
    const { flow } = this;
    const expression = remember(
      remember(parsed, flow, () => new Map()),
      source,
      () => parseFlowExpression(source, flow.variableNames),
    );
    return evaluate(expression, {
      ...this.#scope,
      follow: (...read) => this.#linked.follow(source, ...read),
    });
  }

  #variable(name: string): Json {
    if (name === 'vars') return Object.fromEntries(this.#variables);
    if (name !== 'record' && name !== 'previous') return this.#variables.get(name) ?? null;
    const { hidden, [name]: whole } = this.input;
    return whole
      ? Object.fromEntries(Object.entries(whole).filter(([field]) => !hidden?.has(field)))
      : null;
  }
}
