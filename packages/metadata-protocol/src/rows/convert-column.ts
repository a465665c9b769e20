import { convertValue } from '@objectsmith/cells';
import type { ColumnEntry, ColumnShape } from '@objectsmith/driver-sql';
import { Fault, isBlank, type ValueRules } from '@objectsmith/engine';
import { fieldTraits, own, TEXT_FIELD, USER_OBJECT, type Json } from '@objectsmith/spec';
import { ancestryOf } from '../storage/column-history.js';
import type { RowClues } from './clues.js';

/** Gives a value of one column as another would hold it. */
export type Convert = (value: Json, clues: RowClues) => Json | Fault;

/** Old values of options with their new ones. */
type OptionRenames = Readonly<Record<string, string>> | undefined;

/** The rules of a column's values, as far as the storage map knows them. */
export function rulesOf({ shape, conversion }: ColumnEntry): ValueRules {
  return { type: shape.type, multiple: shape.list, options: conversion?.options };
}

/** The id of the table that a column points at, or the name of the users' object. */
export function targetOf(shape: ColumnShape): string | undefined {
  return fieldTraits(shape).target === 'users' ? USER_OBJECT : (shape.target ?? undefined);
}

/** One conversion. A lookup and a text go into each other by the name of the record. */
export function columnConverter(
  from: ColumnEntry,
  shape: ColumnShape,
  rules: ValueRules,
  renames: readonly OptionRenames[],
): Convert {
  const [wasSecret, isSecret] = [fieldTraits(from.shape).isSecret, fieldTraits(shape).isSecret];
  // Nothing but another secret gets the value of one.
  if (wasSecret) return (stored) => (isSecret ? stored : null);
  if (isSecret) {
    const toText = columnConverter(from, { ...shape, ...TEXT_FIELD }, TEXT_FIELD, renames);
    return (stored, clues) => {
      const text = toText(stored, clues);
      if (typeof text !== 'string') return text;
      return isBlank(text) ? null : clues.seal(text);
    };
  }
  const [source, target, was] = [targetOf(from.shape), targetOf(shape), rulesOf(from)];
  const isSame = from.shape.type === shape.type && from.shape.list === shape.list;
  const { isText, kind } = fieldTraits(shape);
  const named = isText || kind === 'option' ? source : undefined;
  return (stored, clues) => {
    let value: Json | Fault = renames.reduce(withOptions, stored);
    if (isSame || value === null) return value;
    if (named) value = eachText(value, (id) => clues.nameOf(named, id, shape.type === 'email'));
    if (value instanceof Fault) return value;
    value = convertValue(value, was, rules, () => clues.habitsOf(from, rules));
    if (value instanceof Fault) return value;
    // A text is read as an option before it is known to be an old one.
    if (kind === 'option' && fieldTraits(was).isText) return renames.reduce(withOptions, value);
    return target && !source ? eachText(value, (text) => clues.idOf(target, text)) : value;
  };
}

/** A value, or each member of a list, as `map` gives it. The first fault stands for the whole. */
export function eachText(value: Json, map: (text: string) => string | Fault): Json | Fault {
  if (!Array.isArray(value)) return typeof value === 'string' ? map(value) : value;
  const members = value.map((member) => (typeof member === 'string' ? map(member) : member));
  return members.find((member) => member instanceof Fault) ?? (members as Json[]);
}

/** A value with its options renamed. A list holds options that have become one only once. */
export function withOptions(value: Json, renames: OptionRenames): Json {
  if (!renames) return value;
  const renamed = eachText(value, (text) => own(renames, text) ?? text) as Json;
  return Array.isArray(renamed) ? [...new Set(renamed)] : renamed;
}

/** The renames of options on the way from one column of a field to another. Going back, options that were merged become the first of them. */
export function renamesBetween(
  from: ColumnEntry,
  to: ColumnEntry,
  all: readonly ColumnEntry[],
): OptionRenames[] {
  const [up, down] = [ancestryOf(from, all), ancestryOf(to, all)];
  const beyond = (line: ColumnEntry[], other: ColumnEntry[]): Record<string, string>[] =>
    line
      .filter(({ id }) => !other.some((each) => each.id === id))
      .flatMap(({ conversion }) => (conversion?.renames ? [conversion.renames] : []));
  const inverse = (renames: Record<string, string>): Record<string, string> =>
    Object.fromEntries(
      Object.entries(renames)
        .map(([old, value]) => [value, own(renames, value) === value ? value : old] as const)
        .reverse(),
    );
  return [...beyond(up, down).map(inverse), ...beyond(down, up).reverse()];
}
