import type { Fragment, SqlValue, Syntax } from '../dialect.js';
import type { Aggregate, Operand, Predicate } from './predicate.js';

/**
 * Writes predicates and operands as SQL, gathering their values in the order of the text. The table
 * at each depth of nesting goes by `t<depth>`.
 */
export class SqlWriter {
  readonly params: SqlValue[] = [];

  constructor(private readonly syntax: Syntax) {}

  predicate(predicate: Predicate, depth = 0): string {
    if (typeof predicate === 'boolean') return predicate ? '1 = 1' : '1 = 0';
    switch (predicate.kind) {
      case 'and':
      case 'or':
        return `(${predicate.of.map((each) => this.predicate(each, depth)).join(` ${predicate.kind} `)})`;
      case 'not':
        return `((${this.predicate(predicate.of, depth)}) is not true)`;
      case 'null':
        return `${this.operand(predicate.subject, depth)} is null`;
      case 'compare':
        return `${this.operand(predicate.subject, depth)} ${predicate.comparison} ${this.operand(predicate.other, depth)}`;
      case 'in':
        return `${this.operand(predicate.subject, depth)} in (${predicate.values.map((value) => this.#bind(value)).join()})`;
      case 'listHolds':
        return this.embed(
          this.syntax.listHolds(this.operand(predicate.subject, depth), predicate.values),
        );
      case 'text':
        return this.embed(
          this.syntax.matchText(
            this.operand(predicate.subject, depth),
            predicate.match,
            predicate.text,
          ),
        );
      case 'related': {
        const link = `${this.#column(predicate.key, depth + 1)} = ${this.operand(predicate.subject, depth)}`;
        return `exists (select 1 ${this.#from(predicate.table, link, predicate.where, depth + 1)})`;
      }
    }
  }

  operand(operand: Operand, depth = 0): string {
    switch (operand.kind) {
      case 'column':
        return this.#column(operand.name, depth);
      case 'value':
        return this.#bind(operand.value);
      case 'test':
        return `case when ${this.predicate(operand.predicate, depth)} then 1 else 0 end`;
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

  /** Takes in SQL that was written earlier. */
  embed({ sql, params }: Fragment): string {
    for (const value of params) this.params.push(value);
    return sql;
  }

  #aggregate({ function: name, of, scale }: Aggregate, depth: number): string {
    const subject = of ? this.operand(of, depth) : '*';
    if (name !== 'sum') return `${name}(${subject})`;
    // Whole numbers add up without error, so the sum is taken in units of the last decimal.
    const sum =
      scale === undefined ? `sum(${subject})` : `sum(round(${subject} * 1e${scale})) / 1e${scale}`;
    return `coalesce(${sum}, 0)`;
  }

  #from(table: string, link: string, where: Predicate, depth: number): string {
    return `from ${this.syntax.quote(table)} t${depth} where ${link} and ${this.predicate(where, depth)}`;
  }

  #column(name: string, depth: number): string {
    return `t${depth}.${this.syntax.quote(name)}`;
  }

  #bind(value: SqlValue): string {
    this.params.push(value);
    return '?';
  }
}
