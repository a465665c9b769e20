import { isSystemField } from '@objectsmith/spec';
import type { Fragment, SqlValue } from '../connection.js';
import type { Syntax } from '../dialect.js';
import { NEVER_NULL } from '../schema/specs.js';
import { joined } from '../search/search-pattern.js';
import { calculationSql } from './calculations.js';
import type { Aggregate, Operand, Predicate, Related } from './predicate.js';

/**
 * Writes predicates and operands as SQL, gathering their values in the order of the text. The table
 * at each depth of nesting goes by `t<depth>`.
 */
export class SqlWriter {
  readonly params: SqlValue[] = [];

  /** `isForPages` says that the statement may stop after its first rows. */
  constructor(
    private readonly syntax: Syntax,
    private readonly isForPages = false,
  ) {}

  /** What has to lead the tests of each pass through a table. */
  get pulse(): string {
    const { pulse } = this.syntax;
    return pulse ? `${pulse} and ` : '';
  }

  /** The same for a pass through `t0`, by whether its work on a row `isLight`. */
  pulseFor(isLight: boolean): string {
    const { lightPulse } = this.syntax;
    return isLight && lightPulse ? `${lightPulse} and ` : this.pulse;
  }

  predicate(predicate: Predicate, depth = 0): string {
    if (typeof predicate === 'boolean') return predicate ? '1 = 1' : '1 = 0';
    switch (predicate.kind) {
      case 'and':
        return `(${predicate.of.map((each) => this.predicate(each, depth)).join(' and ')})`;
      case 'or':
        if (predicate.ways && this.syntax.unindexed) return this.unindexed(predicate, depth);
        return `(${predicate.of.map((each) => this.#alternative(each, depth)).join(' or ')})`;
      case 'not': {
        const test = this.predicate(predicate.of, depth);
        // Only in this form does PostgreSQL make a join of it, which several processes can share.
        return isExistence(predicate.of) ? `(not ${test})` : `((${test}) is not true)`;
      }
      case 'null':
        return `${this.operand(predicate.subject, depth)} is null`;
      case 'compare': {
        const { subject, comparison, other } = predicate;
        if (comparison === '=' && other.kind === 'value') {
          return this.#among(subject, [other.value], depth);
        }
        return `${this.operand(subject, depth)} ${comparison} ${this.operand(other, depth)}`;
      }
      case 'follows':
        return this.#follows(predicate, depth);
      case 'in':
        return this.#among(predicate.subject, predicate.values, depth);
      case 'listHolds':
        return this.embed(
          this.syntax.listHolds(() => this.operand(predicate.subject, depth), predicate.values),
        );
      case 'text':
        return this.#matches(predicate, depth);
      case 'search': {
        const text = (): string =>
          joined(
            predicate.subjects.map((each) => this.operand(each, depth)),
            predicate.format,
          );
        return this.syntax.search(text, predicate, (value) => this.#bind(value));
      }
      case 'exists':
        return `exists (select 1 ${this.#from(predicate.table, '1 = 1', predicate.where, depth + 1)})`;
      case 'related': {
        const { subject, table, key, alike, where } = predicate;
        if (predicate.isListed) return this.#listed(predicate, depth);
        let link = `${this.#column(key, depth + 1)} = ${this.operand(subject, depth)}`;
        if (alike) {
          link += ` and ${this.#column(alike[0], depth + 1)} = ${this.#column(alike[1], depth)}`;
        }
        // PostgreSQL would hash all the keys first, unless there is an offset.
        const fence = predicate.isCommon && this.isForPages ? ' limit 1 offset 0' : '';
        return `exists (select 1 ${this.#from(table, link, where, depth + 1)}${fence})`;
      }
    }
  }

  /** A test for which the database takes no index. So its alternatives make no passes of their own, and need no pulse. */
  unindexed(predicate: Predicate, depth = 0): string {
    const { amongLasting } = this.syntax;
    const write = (test: Predicate): string => {
      if (typeof test === 'boolean') return this.predicate(test);
      if (test.kind === 'and' || test.kind === 'or') {
        return `(${test.of.map(write).join(` ${test.kind} `)})`;
      }
      return 'lasting' in test && test.lasting && amongLasting
        ? this.embed(amongLasting(this.operand(test.subject, depth), test.lasting))
        : this.predicate(test, depth);
    };
    const sql = write(predicate);
    return this.syntax.unindexed?.(sql) ?? sql;
  }

  operand(operand: Operand, depth = 0): string {
    switch (operand.kind) {
      case 'column':
        return this.#column(operand.name, depth);
      case 'value':
        return this.#bind(operand.value);
      case 'folded':
        return this.syntax.fold(this.operand(operand.of, depth));
      case 'start':
        return `substr(${this.operand(operand.of, depth)}, 1, ${operand.characters})`;
      case 'test':
        return `case when ${this.predicate(operand.predicate, depth)} then 1 else 0 end`;
      case 'calculation': {
        const args = operand.of.map((each) => this.operand(each, depth));
        return calculationSql(operand.name, args, this.syntax.spellings);
      }
      case 'choice': {
        const { when, then, otherwise } = operand;
        const first = `when ${this.predicate(when, depth)} then ${this.operand(then, depth)}`;
        return `case ${first}${otherwise ? ` else ${this.operand(otherwise, depth)}` : ''} end`;
      }
      case 'linked': {
        const inner = depth + 1;
        const value = this.operand(operand.value, inner);
        const link = `${this.#column('id', inner)} = ${this.operand(operand.through, depth)}`;
        return `(select ${value} ${this.#from(operand.table, link, operand.where, inner)})`;
      }
      case 'aggregate':
        return this.#aggregate(operand, depth);
      case 'rollup': {
        const inner = depth + 1;
        const link = operand.on.map(
          ([child, own]) => `${this.#column(child, inner)} = ${this.#column(own, depth)}`,
        );
        const aggregate = this.#aggregate(operand.aggregate, inner);
        return `(select ${aggregate} ${this.#from(operand.table, link.join(' and '), operand.where, inner)})`;
      }
    }
  }

  /** What sorts by an operand, with null as the lowest value. */
  ordering(by: Operand, descending: boolean): string {
    const direction = this.syntax.direction(
      descending,
      by.kind !== 'column' || !NEVER_NULL.has(by.name),
    );
    const keys = this.textKeys(by);
    if (keys) return keys.map((key) => `${key} ${direction}`).join();
    const length = this.#indexedLength(by);
    const whole = this.operand(by);
    return `${length ? `left(${whole}, ${length}) ${direction},` : ''}${whole} ${direction}`;
  }

  /** What to sort and group by in place of a text, where the database would look only at its start. */
  textKeys(operand: Operand, depth = 0): string[] | undefined {
    if (!isLongText(operand)) return undefined;
    return this.syntax.textOrder?.keys(() => this.operand(operand, depth));
  }

  /** What keeps so many rows, after skipping some. SQLite would prepare a statement anew each time that its limit is bound. */
  page(limit: number, offset = 0, onlyIf: Predicate = true): string {
    const most = String(BigInt(limit));
    const rows = onlyIf === true ? most : this.syntax.limitIf?.(this.predicate(onlyIf), most);
    return ` limit ${rows ?? most}${offset > 0 ? ` offset ${this.#bind(offset)}` : ''}`;
  }

  /** Takes in SQL that was written earlier. */
  embed({ sql, params }: Fragment): string {
    for (const value of params) this.params.push(value);
    return sql;
  }

  /** A database may make a pass of its own through an index for each alternative. */
  #alternative(predicate: Predicate, depth: number): string {
    const isJoined = typeof predicate === 'object' && predicate.kind === 'and';
    return (isJoined ? this.pulse : '') + this.predicate(predicate, depth);
  }

  #listed({ subject, table, key, alike, where }: Related, depth: number): string {
    const [own, theirs] = [[this.operand(subject, depth)], [this.#column(key, depth + 1)]];
    if (alike) {
      theirs.push(this.#column(alike[0], depth + 1));
      own.push(this.#column(alike[1], depth));
    }
    return `(${own.join()}) in (select ${theirs.join()} ${this.#from(table, '1 = 1', where, depth + 1)})`;
  }

  #matches({ subject, match, text }: Extract<Predicate, { kind: 'text' }>, depth: number): string {
    const { caseless } = this.syntax;
    // A pattern on folded text finds no index, and a range does.
    const range =
      caseless && subject.kind === 'folded' && match === 'startsWith'
        ? `${this.operand(subject.of, depth)} ${caseless} between ${this.#bind(text)} and ${this.#bind(`${text}\u{10FFFF}`)} and `
        : '';
    return (
      range + this.embed(this.syntax.matchText(() => this.operand(subject, depth), match, text))
    );
  }

  #follows(
    { subject, descending, value }: Extract<Predicate, { kind: 'follows' }>,
    depth: number,
  ): string {
    const { textOrder } = this.syntax;
    const comparison = descending ? '<' : '>';
    // Against a text that a sort sees whole, every other compares as it sorts.
    const isCut = textOrder && Buffer.byteLength(String(value)) >= textOrder.bytes;
    const keys = isCut && this.textKeys(subject, depth);
    if (!keys) return `${this.operand(subject, depth)} ${comparison} ${this.#bind(value)}`;
    return `(${keys.join()}) ${comparison} (${textOrder.keys(() => this.#bind(value)).join()})`;
  }

  #aggregate({ function: name, of, scale, isDistinct }: Aggregate, depth: number): string {
    const subject = (): string => (of ? this.operand(of, depth) : '*');
    if (isDistinct) return `${name}(distinct ${subject()})`;
    if (name !== 'sum' && name !== 'avg') return `${name}(${subject()})`;
    const sum =
      of && scale !== undefined && isColumnOrNull(of)
        ? this.syntax.sumOfColumn((work) => this.#workedOn(of, work, depth), scale)
        : this.syntax.sum(subject);
    return name === 'sum' ? `coalesce(${sum}, 0)` : `(${sum} / nullif(count(${subject()}), 0))`;
  }

  #workedOn(operand: Operand, work: (value: string) => string, depth: number): string {
    if (operand.kind !== 'choice') return work(this.operand(operand, depth));
    const when = this.predicate(operand.when, depth);
    return `case when ${when} then ${this.#workedOn(operand.then, work, depth)} end`;
  }

  #among(subject: Operand, values: readonly SqlValue[], depth: number): string {
    const test = (left: string, right: readonly SqlValue[]): string => {
      const list = right.length > 1 && this.syntax.amongTexts;
      if (list && right.every((value) => typeof value === 'string')) {
        return this.embed(list(left, right));
      }
      const marks = right.map((value) => this.#bind(value)).join();
      return right.length === 1 ? `${left} = ${marks}` : `${left} in (${marks})`;
    };
    const { caseless } = this.syntax;
    if (caseless && subject.kind === 'folded') {
      return test(`${this.operand(subject.of, depth)} ${caseless}`, values);
    }
    const whole = this.operand(subject, depth);
    const length = this.#indexedLength(subject);
    if (!length) return test(whole, values);
    const texts = values.map(String);
    const start = `left(${whole}, ${length})`;
    // A text shorter than the start is equal to it only if it is equal to the whole.
    if (texts.every((text) => text.length < length)) return test(start, texts);
    const starts = texts.map((text) =>
      Array.from(text.slice(0, 2 * length))
        .slice(0, length)
        .join(''),
    );
    return `(${test(start, starts)} and ${test(whole, texts)})`;
  }

  /** How much of an operand its index holds, if not all. */
  #indexedLength(operand: Operand): number | undefined {
    if (operand.kind === 'folded') return this.#indexedLength(operand.of);
    return operand.kind === 'column' && isLongText(operand)
      ? this.syntax.indexedCharacters
      : undefined;
  }

  #from(table: string, link: string, where: Predicate, depth: number): string {
    return `from ${this.syntax.quote(table)} t${depth} where ${this.pulse}${link} and ${this.predicate(where, depth)}`;
  }

  #column(name: string, depth: number): string {
    return `t${depth}.${this.syntax.quote(name)}`;
  }

  #bind(value: SqlValue): string {
    this.params.push(value);
    return '?';
  }
}

/** Whether a test is written with `exists`, and so is never unknown. */
function isExistence(test: Predicate): boolean {
  if (typeof test === 'boolean') return false;
  return test.kind === 'exists' || (test.kind === 'related' && !test.isListed);
}

/** Whether an operand is a column, in all rows or in those that pass a test. */
function isColumnOrNull(operand: Operand): boolean {
  if (operand.kind !== 'choice') return operand.kind === 'column';
  return !operand.otherwise && isColumnOrNull(operand.then);
}

/** Whether an operand gives text of any length. */
function isLongText(operand: Operand): boolean {
  if (operand.kind === 'rollup') return isLongText(operand.aggregate);
  if (operand.kind === 'linked') return isLongText(operand.value);
  if (operand.kind === 'choice') {
    return [operand.then, operand.otherwise ?? operand.then].some(isLongText);
  }
  if (operand.kind === 'calculation') {
    return operand.name === 'concat' || operand.of.some(isLongText);
  }
  if (operand.kind === 'aggregate') {
    return operand.function !== 'count' && operand.of !== undefined && isLongText(operand.of);
  }
  // An id is text to its callers, and a key in its table.
  return operand.kind === 'column' && operand.type === 'text' && !isSystemField(operand.name);
}
