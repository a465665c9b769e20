import type { Expression } from '@objectsmith/core';
import { embeddedSource, type Json, type JsonPath } from '@objectsmith/spec';
import type { Reference } from './reference.js';

/** A place that holds a value of a field, which may be one of its options. */
export function toOption(
  object: string,
  field: string,
  option: string,
  place: Pick<Reference, 'path' | 'at' | 'inKey' | 'isListed' | 'isShared'>,
): Reference {
  return { target: { type: 'object', name: object }, field, option, ...place };
}

/** Every text in what is given to a field or compared with it: one value, a list, or a filter's operators. */
export function* inValue(
  object: string,
  field: string,
  value: Json | undefined,
  path: JsonPath,
  isListed = false,
): Generator<Reference> {
  if (typeof value === 'string') yield toOption(object, field, value, { path, isListed });
  if (typeof value !== 'object' || value === null || embeddedSource(value) !== undefined) return;
  const isRange = path.at(-1) === '$between';
  for (const [key, member] of Object.entries(value)) {
    yield* inValue(object, field, member, [...path, key], Array.isArray(value) && !isRange);
  }
}

/** A quoted text in an expression, and where it starts. */
export interface Quote {
  text: string;
  at: number;
}

/** The quoted texts that an expression may give as they are. */
export function quotesIn(node: Expression): Quote[] {
  if (node.kind === 'literal') {
    return typeof node.value === 'string' ? [{ text: node.value, at: node.at ?? 0 }] : [];
  }
  if (node.kind === 'if') return node.args.slice(1).flatMap(quotesIn);
  const passesOn = node.kind === 'list' || (node.kind === 'call' && node.name === 'coalesce');
  return passesOn ? node.args.flatMap(quotesIn) : [];
}

/** The quoted texts that an expression compares with each name that it reads, by where that name starts. */
export function comparedQuotes(expression: Expression): Map<number, Quote[]> {
  const compared = new Map<number, Quote[]>();
  function visit(node: Expression, members: ReadonlyMap<string, number>): void {
    if (node.kind === 'macro') {
      const at = nameAt(node.args[0], members);
      const inner = new Map(members).set(node.variable, at ?? -1);
      visit(node.args[0], members);
      visit(node.args[1], inner);
      return;
    }
    if (node.kind === 'call' && ['==', '!=', 'in', 'contains'].includes(node.name)) {
      for (const [subject, other] of [node.args, node.args.toReversed()]) {
        const at = subject && nameAt(subject, members);
        if (at === undefined || !subject || !other) continue;
        compared.set(at, [...(compared.get(at) ?? []), ...quotesIn(other), ...quotesIn(subject)]);
      }
    }
    if ('args' in node) for (const arg of node.args) visit(arg, members);
  }
  visit(expression, new Map());
  return compared;
}

/** `members` has, for the variable of each macro around, the name of its list. */
function nameAt(node: Expression, members: ReadonlyMap<string, number>): number | undefined {
  if (node.kind === 'field') return node.at;
  if (node.kind === 'variable') return members.get(node.name);
  if (node.kind !== 'call') return undefined;
  const [first, key] = node.args;
  if (node.name === 'coalesce') return first && nameAt(first, members);
  return node.name === '[]' && key?.kind === 'literal' ? key.at : undefined;
}

/** Quoted texts as places that hold a field's values. `source` starts at `offset` of the text at `path`. */
export function inQuotes(
  object: string,
  field: string,
  quotes: readonly Quote[] | undefined,
  { source, path, offset = 0 }: { source: string; path: JsonPath; offset?: number },
): Reference[] {
  // One that is written with escapes cannot be replaced by its length.
  return (quotes ?? []).map(({ text, at }) =>
    toOption(object, field, text, {
      path,
      at: offset + at,
      isShared: !source.startsWith(text, at),
    }),
  );
}
