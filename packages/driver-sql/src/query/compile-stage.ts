import { ObjectsmithError } from '@objectsmith/core';
import type { Fragment, Read } from '../connection.js';
import type { Syntax } from '../dialect.js';
import { compileSelect, groupingOf, type Selection, type Source } from './compile-select.js';
import type { Operand, Predicate } from './predicate.js';
import { SqlWriter } from './sql-writer.js';

/** A step of a statement that works on the rows of earlier ones. Its columns go by `c0`, `c1` and so on. */
export type Stage =
  | { kind: 'table'; source: Source; where: Predicate; groups: number }
  /** Over the rows of all stages in `from`, whose columns have the same types. */
  | { kind: 'select'; from: readonly Stage[]; columns: readonly Operand[]; groups: number }
  /** A row for each member of the columns that hold lists of text. An empty list gives one with null. */
  | { kind: 'members'; from: Stage; isList: readonly boolean[] };

/** SQLite takes the fewest. */
const MOST_VALUES = 32_000;

/** The one statement that gives a stage's rows, in no order. */
export function compileStage(
  syntax: Syntax,
  stage: Stage,
  { limit, maxBytes }: Required<Pick<Selection, 'limit' | 'maxBytes'>>,
): Read {
  const { sql, params } = fragmentOf(syntax, stage);
  if (params.length <= MOST_VALUES) {
    return { sql: `${sql} limit ?`, params: [...params, limit], maxBytes };
  }
  throw new ObjectsmithError(
    'INVALID_REQUEST',
    'This query holds too many values. List fewer in its filters, or ask for fewer totals.',
  );
}

function fragmentOf(syntax: Syntax, stage: Stage): Fragment {
  if (stage.kind === 'table') return compileSelect(syntax, stage.source, stage);
  const writer = new SqlWriter(syntax);
  const rowsOf = (stages: readonly Stage[]): string =>
    `(${stages.map((each) => writer.embed(fragmentOf(syntax, each))).join(' union all ')}) t0`;
  if (stage.kind === 'select') {
    const { from, columns, groups } = stage;
    const list = columns.map((operand, at) => `${writer.operand(operand)} as c${at}`).join();
    const sql = `select ${list} from ${rowsOf(from)}${groupingOf(writer, columns, groups)}`;
    return { sql, params: writer.params };
  }
  const joins = stage.isList.map((isList, at) => isList && syntax.members(`t0.c${at}`, `m${at}`));
  const list = joins.map((join, at) => `${join ? join.member : `t0.c${at}`} as c${at}`).join();
  // One record with several long lists makes many rows, so each join has its own pulse.
  const joined = joins.map((join) =>
    join ? ` left join ${join.table} on ${writer.pulse}1 = 1` : '',
  );
  const sql = `select ${list} from ${rowsOf([stage.from])}${joined.join('')}`;
  return { sql, params: writer.params };
}
