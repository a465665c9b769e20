import {
  Day,
  parseFilter,
  tokenDate,
  utcDay,
  withOffset,
  type Clock,
  type Filter,
} from '@objectsmith/core';
import { own, parseDateToken, type Json } from '@objectsmith/spec';

/** What the words in a filter stand for. */
export interface Meanings {
  field(name: string): string;
  value(value: Json): Json;
}

/** The tests that a filter asks for all at once, with what their words stand for. */
export function conditionsIn(filter: Json | undefined, meanings: Meanings): Filter[] {
  const flat = (node: Filter): Filter[] => (node.kind === 'and' ? node.of.flatMap(flat) : [node]);
  return flat(meant(parseFilter(filter ?? {}), meanings));
}

function meant(node: Filter, meanings: Meanings): Filter {
  switch (node.kind) {
    case 'condition': {
      const { field, value } = node;
      const values = Array.isArray(value)
        ? value.map((each) => meanings.value(each))
        : meanings.value(value);
      return { ...node, field: meanings.field(field), value: values };
    }
    case 'some':
      return { ...node, where: meant(node.where, { ...meanings, field: (name) => name }) };
    case 'not':
      return { kind: 'not', of: [meant(node.of[0], meanings)] };
    default:
      return { kind: node.kind, of: node.of.map((each) => meant(each, meanings)) };
  }
}

/** Some tests as one filter, as a query of records takes it. */
export function filterOf(conditions: readonly Filter[]): Json {
  const [only, ...others] = conditions.map(written);
  return others.length > 0 ? { $and: [only ?? {}, ...others] } : (only ?? {});
}

function written(node: Filter): Json {
  if (node.kind === 'condition') return { [node.field]: { [node.operator]: node.value } };
  if (node.kind === 'some') return { [node.name]: { $some: written(node.where) } };
  if (node.kind === 'not') return { $not: written(node.of[0]) };
  return node.kind === 'and' ? filterOf(node.of) : { $or: node.of.map(written) };
}

/** A date token as the day or the moment that it stands for. Any other value stays. */
export function withoutToken(value: Json, clock: Clock): Json {
  const token = parseDateToken(value);
  const date = token && tokenDate(token, clock);
  if (!date) return value;
  return date instanceof Day ? utcDay(date) : withOffset(date, clock.timeZone);
}

/** Who asks. Filters of protocol 17 name them in braces. */
export interface Asker {
  userId: string;
  organizationId: string;
}

export function withoutAsker(value: Json, { userId, organizationId }: Asker): Json {
  const ids = { '{current_user_id}': userId, '{current_org_id}': organizationId };
  return (typeof value === 'string' ? own(ids, value) : undefined) ?? value;
}
