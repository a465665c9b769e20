import type { Syntax } from '../dialect.js';
import {
  and,
  column,
  compare,
  conjunctsOf,
  not,
  or,
  type Operand,
  type Predicate,
  type Related,
  type Ways,
} from './predicate.js';
import type { SqlWriter } from './sql-writer.js';

/** A test taken apart: its ways, and all that has to hold beside one of them. */
export interface Forked {
  ways: Ways;
  others: Predicate[];
}

/** One of the ways holds. No database finds an index for each by itself, so they are kept apart for `compileSelect`. */
export function anyOf(ways: Ways): Predicate {
  const { few, many, rest } = ways;
  const whole = or(...few, rest, ...many);
  if (typeof whole === 'boolean' || isEqualityOn(whole, () => true)) return whole;
  return { kind: 'or', of: [whole], ways };
}

/** The same test, with each `related` asked once for all rows. That pays where there are many rows, and few to ask about. */
export function listed(test: Predicate): Predicate {
  if (typeof test === 'boolean') return test;
  if (test.kind === 'related') return { ...test, where: listed(test.where), isListed: true };
  return test.kind === 'and' || test.kind === 'or' ? { ...test, of: test.of.map(listed) } : test;
}

export function fork(test: Predicate): Forked | undefined {
  const all = conjunctsOf(test);
  for (const each of all) {
    if (typeof each === 'object' && each.kind === 'or' && each.ways) {
      return { ways: each.ways, others: all.filter((other) => other !== each) };
    }
  }
  return undefined;
}

/** Where a statement's ways are written. */
export interface Route {
  writer: SqlWriter;
  syntax: Syntax;
  table: string;
  /** What leads the tests of each pass through the table. */
  pulse: string;
}

/** The sum of a count for each way, of the rows that no earlier one has. */
export function countOfWays(route: Route, forked: Forked, isFiltered: boolean): string {
  const { ways, others } = forked;
  const { few, many, most, rest, isOnlyTenant } = ways;
  const { writer, syntax } = route;
  const steers = syntax.unindexed !== undefined && !isFiltered;
  if (!isFiltered && most && rest !== false && others.length === 1) {
    return countByKey(route, forked, most);
  }

  const indexed = [...many, ...few];
  const counts = indexed.map((way, at) =>
    fromWay(route, at < many.length ? listed(way) : way, [
      ...others,
      ...indexed.slice(0, at).map(not),
    ]),
  );
  if (rest !== false) {
    const left = and(rest, ...others, ...indexed.map(not));
    // By the owners' index, which SQLite would take, it jumps about in the table and takes ten times as long.
    const byCreation = !steers || isOnlyTenant || and(...others, compare(CREATED, '>', ''));
    const test = steers
      ? `${writer.predicate(byCreation)} and ${writer.unindexed(left)}`
      : writer.predicate(left);
    counts.push(from(route, test));
  }
  return counts.map((each) => `(select count(*)${each})`).join(' + ');
}

/** Goes through one index, and reads the rows of only those few keys that the way which `most` pass leaves out. */
function countByKey(route: Route, { ways, others }: Forked, most: Related): string {
  const { writer, syntax, table } = route;
  const [key, inner] = [writer.operand(most.subject), writer.operand(most.subject, 1)];
  const passes = writer.predicate(listed(most));
  const countOpen = (test: string): string => {
    const near = `${writer.pulse}${writer.predicate(and(...others), 1)} and ${inner} ${test}`;
    const open = writer.unindexed(or(...ways.few, ways.rest, ...ways.many), 1);
    return `(select count(*) from ${syntax.quote(table)} t1 where ${near} and ${open})`;
  };
  const left = `when ${key} is null then ${countOpen('is null')} else ${countOpen(`= ${key}`)}`;
  const keys = `select ${key}, count(*) as size${from(route, writer.predicate(and(...others)))} group by 1`;
  return `(select coalesce(sum(case when ${passes} then t0.size ${left} end), 0) from (${keys}) t0)`;
}

const CREATED = column('created_at');

/** The ids of all that is reached by `few` ways. Each gives its own `first` ones, in the order of the page. */
export function idsOfWays(
  route: Route,
  { ways, others }: Forked,
  first: () => string,
  orderedBy: Operand | number | undefined,
): string {
  // SQLite would walk the whole organization for its order. With a list of organizations, that index gives none.
  const steers = route.syntax.unindexed !== undefined && isByCreation(orderedBy, others);
  return ways.few
    .map((way, at) => {
      const isList = conjunctsOf(way).some(
        (test) => typeof test === 'object' && test.kind === 'in',
      );
      const tests = steers && isList ? others.map(asList) : others;
      return `select id from (select t0.id${fromWay(route, way, tests)}${first()}) way${at}`;
    })
    .join(' union ');
}

/** So many owners' first rows are read sooner than all their keys. */
const FEW_OWNERS = 8;

/** A table `t0` of each owner's `first` rows, if a few owners are the only way, and their index has the order of the page. */
export function firstOfOwners(
  route: Route,
  { ways, others }: Forked,
  first: () => string,
  orderedBy: Operand | number | undefined,
): string | undefined {
  const { writer, syntax } = route;
  const [way, second] = ways.few;
  if (!syntax.hasLateral || second !== undefined || !isByCreation(orderedBy, others)) {
    return undefined;
  }
  if (typeof way !== 'object' || way.kind !== 'in' || nameOf(way.subject) !== 'owner_id') {
    return undefined;
  }
  if (way.values.length > FEW_OWNERS) return undefined;
  const owners = [...new Set(way.values)].map(
    (value) => `(${writer.operand({ kind: 'value', value })})`,
  );
  const test = `${writer.operand(way.subject)} = owners.id and ${writer.predicate(and(...others))}`;
  return `(values ${owners.join()}) owners(id) cross join lateral (select *${from(route, test)}${first()}) t0`;
}

/** Whether a page is in the order of creation, and no test has a better index to offer. */
function isByCreation(
  orderedBy: Operand | number | undefined,
  tests: readonly Predicate[],
): boolean {
  if (typeof orderedBy !== 'object' || nameOf(orderedBy) !== 'created_at') return false;
  return !tests.some((test) => isEqualityOn(test, (name) => name !== 'organization_id'));
}

function fromWay(route: Route, way: Predicate, others: readonly Predicate[]): string {
  const { writer, syntax } = route;
  const [lead = true, ...more] = conjunctsOf(way);
  const isByIds = typeof lead === 'object' && 'subject' in lead && nameOf(lead.subject) === 'id';
  if (!isByIds || !syntax.unindexed) return from(route, writer.predicate(and(way, ...others)));
  return from(route, `${writer.predicate(lead)} and ${writer.unindexed(and(...more, ...others))}`);
}

function from({ syntax, table, pulse }: Route, test: string): string {
  return ` from ${syntax.quote(table)} t0 where ${pulse}${test}`;
}

function asList(test: Predicate): Predicate {
  if (!isEqualityOn(test, (name) => name === 'organization_id')) return test;
  const { subject, other } = test as Extract<Predicate, { kind: 'compare' }>;
  return other.kind === 'value' ? { kind: 'in', subject, values: [other.value, ''] } : test;
}

function isEqualityOn(test: Predicate, accepts: (name: string | undefined) => boolean): boolean {
  if (typeof test === 'boolean' || test.kind !== 'compare') return false;
  return test.comparison === '=' && accepts(nameOf(test.subject));
}

function nameOf(operand: Operand): string | undefined {
  return operand.kind === 'column' ? operand.name : undefined;
}
