import {
  expressionFault,
  fieldReads,
  isClockCall,
  parseExpression,
  partsOf,
  pathsIn,
  type Expression,
} from '@objectsmith/core';
import { hasDefault } from '@objectsmith/engine';
import { fieldOf, type ResolvedField, type ResolvedObject } from '@objectsmith/registry';
import { embeddedSource, fieldTraits, isSystemField, isVirtual, sourceOf } from '@objectsmith/spec';
import { isConverted, type ColumnBinding, type Recomputation } from './table-binding.js';

/** What an expression needs, through the formulas that it reads too. */
interface Needs {
  inputs: Set<string>;
  readsUser: boolean;
  readsClock: boolean;
  readsFormula: boolean;
  /** False where only the write itself could work it out, and where the check refuses it. */
  isRepeatable: boolean;
}

/** The stored expressions of an object whose values a change leaves stale, each after those that it reads. */
export function staleExpressions(
  object: ResolvedObject,
  previous: ResolvedObject | undefined,
  columns: readonly ColumnBinding[],
): Recomputation[] {
  const bindings = new Map(columns.map((binding) => [binding.field.name, binding]));
  const stale: Recomputation[] = [];
  const verdicts = new Map<string, boolean>();

  /** Whether a field's values stay those that `was` gave. */
  function stays(field: ResolvedField, was: ResolvedField | undefined): boolean {
    const binding = bindings.get(field.name);
    if (binding) return was !== undefined && binding.previous === was && keepsValues(binding);
    if (!was || isSystemField(field.name)) return was?.name === field.name;
    return once(`${field.name} ${was.name}`, () => isVirtual(was) && readsAlike(field, was));
  }
  function keepsValues(binding: ColumnBinding): boolean {
    const { field, previous: was } = binding;
    return once(field.name, () => {
      const isKept = was !== undefined && !isConverted(binding);
      const needs = field.expression === undefined ? defaultNeeds(binding) : needsOf(field, object);
      if (!needs) return isKept && !getsFilled(field, was);
      // Every input is asked, so that each is listed before this one.
      for (const input of needs.inputs) {
        const other = bindings.get(input);
        if (other) keepsValues(other);
      }
      if (isKept && readsAlike(field, was)) return true;
      stale.push({ name: field.name, ...needs, inputs: [...needs.inputs] });
      return false;
    });
  }
  /** A new field's default is worked out for each row, unless it depends on who writes or when. */
  function defaultNeeds({ field, source, workedOut }: ColumnBinding): Needs | undefined {
    const expression = source || workedOut ? undefined : embeddedSource(field.defaultValue);
    if (expression === undefined) return undefined;
    const needs = needsOf({ ...field, expression }, object);
    const fits = needs.inputs.size > 0 || !field.unique;
    return fits && needs.isRepeatable && !needs.readsUser && !needs.readsClock ? needs : undefined;
  }
  function readsAlike(field: ResolvedField, was: ResolvedField): boolean {
    const [now, then] = [outlineOf(field), outlineOf(was)];
    return (
      now.text === then.text &&
      field.scale === was.scale &&
      now.reads.every((name, at) => {
        const input = fieldOf(object, name);
        return input && previous && stays(input, fieldOf(previous, then.reads[at] ?? ''));
      })
    );
  }
  /** What is met again while it is being judged counts as staying: a field may read itself. */
  function once(key: string, judge: () => boolean): boolean {
    if (!verdicts.has(key)) verdicts.set(key, true).set(key, judge());
    return verdicts.get(key) === true;
  }

  for (const binding of columns) keepsValues(binding);
  return stale;
}

/** Whether empty values get a default. */
function getsFilled(field: ResolvedField, was: ResolvedField): boolean {
  return field.required === true && hasDefault(field) && !(was.required && hasDefault(was));
}

function parsed({ expression }: ResolvedField): Expression | undefined {
  let result: Expression | undefined;
  if (expression !== undefined) {
    expressionFault(() => (result = parseExpression(sourceOf(expression))));
  }
  return result;
}

/** An expression's text without the names that it reads, which a rename changes. */
function outlineOf(field: ResolvedField): { text: string; reads: string[] } {
  const expression = parsed(field);
  const reads = (expression ? fieldReads(expression) : []).sort((a, b) => b.at - a.at);
  return {
    text: reads.reduce(
      (text, { at, name }) => text.slice(0, at) + text.slice(at + name.length),
      sourceOf(field.expression ?? ''),
    ),
    reads: reads.map(({ name }) => name),
  };
}

function needsOf(field: ResolvedField, object: ResolvedObject): Needs {
  const needs: Needs = {
    inputs: new Set(),
    readsUser: false,
    readsClock: false,
    readsFormula: false,
    isRepeatable: true,
  };
  const done = new Set<ResolvedField>();
  function visit(reader: ResolvedField, path: readonly ResolvedField[]): void {
    const expression = path.includes(reader) ? undefined : parsed(reader);
    needs.readsFormula ||= reader !== field;
    if (!expression) needs.isRepeatable = false;
    if (!expression || done.has(reader)) return;
    const followed = new Set(pathsIn(expression).map(({ names }) => names.at(-2) && names[0]));
    for (const part of partsOf(expression)) {
      if (part.kind === 'user') needs.readsUser = true;
      if (isClockCall(part)) needs.readsClock = true;
      const isPast =
        part.kind === 'previous' ||
        (part.kind === 'user' && part.key === 'positions') ||
        (part.kind === 'field' && (part.of === 'previous' || part.name === field.name));
      if (isPast) needs.isRepeatable = false;
      if (isPast || part.kind !== 'field') continue;
      const input = fieldOf(object, part.name);
      if (input?.reference && followed.has(part.name)) needs.isRepeatable = false;
      if (!input || fieldTraits(input).filledBy === 'rollup') needs.isRepeatable = false;
      else if (isVirtual(input)) visit(input, [...path, reader]);
      else needs.inputs.add(input.name);
    }
    done.add(reader);
  }
  visit(field, []);
  return needs;
}
