import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { chunks, ObjectsmithError, present, remember, UTC } from '@objectsmith/core';
import { BoundedRows, type SqlValue } from '@objectsmith/driver-sql';
import { fieldTraits, isGroupable, LIMITS, type Json } from '@objectsmith/spec';
import { endOf } from '../model/paths.js';
import { criteriaOf, type Criteria } from '../query/criteria.js';
import type { ReadContext } from '../record-context.js';
import type { FoundGroup, GroupKey, GroupQuery, PathEnd } from './group-query.js';
import { GroupStatement, type BoundQuery } from './group-statement.js';
import { namerOf } from './namer.js';
import { tallyOf } from './tally.js';
import { offsetsIn } from './zone-offsets.js';

/** Nearly all moments lie within so many years before and after this one. */
const USUAL_YEARS = { before: 12, after: 6 };
const CELLS_AT_ONCE = 10_000;

/** Groups the records of one object that a caller may read and that pass a filter, with days cut in one zone. */
export class Grouper {
  readonly #criteria: Criteria;
  readonly #ends = new Map<string, PathEnd>();

  constructor(
    private readonly context: ReadContext,
    object: string,
    where: Json,
    private readonly timeZone: string,
  ) {
    this.#criteria = criteriaOf(context, object, { where, timeZone });
  }

  /** Refuses a path that is unknown, or hidden from the caller at any hop. */
  describe(name: string): PathEnd {
    return remember(this.#ends, name, () => {
      const path = this.#criteria.path(name, 'INVALID_FIELD');
      const { model, field } = endOf(path);
      const { rules } = this.#criteria.terms.of(path, 'INVALID_FIELD');
      return { object: model.name, field, rules };
    });
  }

  /** For each grouping, its groups in no order. They are all from one statement. */
  async groups({ keys, figures, groupings, most }: GroupQuery): Promise<FoundGroup[][]> {
    const criteria = this.#criteria;
    const query: BoundQuery = {
      keys: keys.map((key) => this.#bind(key)),
      tallies: figures.map((figure) => tallyOf(figure, criteria)),
      groupings: groupings.map((each) => ({ ...each, where: criteria.bind(each.where) })),
    };
    const { statement, rows } = await this.#read(query, most);
    const found = groupings.map(() => new Map<string, FoundGroup>());
    const size = Math.ceil(CELLS_AT_ONCE / (rows[0]?.length ?? 1));
    for (const some of chunks(rows, size)) {
      for (const row of some) statement.gather(row, found);
      if (some.length === size) await yieldToOthers();
    }
    const groups = found.map((each) => [...each.values()]);
    await addNames(query, groups);
    return groups;
  }

  #bind({ field, period, nameField }: GroupKey): BoundQuery['keys'][number] {
    const { terms } = this.#criteria;
    const path = this.#criteria.path(field, 'INVALID_FIELD');
    const term = terms.of(path, 'INVALID_FIELD');
    if (!isGroupable(term.rules)) {
      throw new ObjectsmithError('INVALID_FIELD', `The values of "${field}" form no groups.`);
    }
    const namer =
      nameField === undefined ? undefined : namerOf(this.context, terms, endOf(path), nameField);
    return { term, period, namer };
  }

  /** A statement that meets moments in years that it has no offsets for is sent again with those. */
  async #read(
    query: BoundQuery,
    most: number,
  ): Promise<{ statement: GroupStatement; rows: SqlValue[][] }> {
    const { context, timeZone } = this;
    const isZoned =
      timeZone !== UTC &&
      query.keys.some(
        ({ term, period }) => period && fieldTraits(term.rules).calendar === 'moment',
      );
    const first = context.now.getUTCFullYear() - USUAL_YEARS.before;
    const length = USUAL_YEARS.before + 1 + USUAL_YEARS.after;
    let years = isZoned ? Array.from({ length }, (_, at) => first + at) : [];
    for (;;) {
      for (const year of years) {
        offsetsIn(year, timeZone);
        await yieldToOthers();
      }
      const statement = new GroupStatement(query, this.#criteria, { timeZone, years });
      const bounds = { limit: most + 1, maxBytes: LIMITS.answerBytes };
      const rows = await context.store.records.selectStage(statement.stage, bounds);
      if (rows.length > most || new BoundedRows(bounds.maxBytes).addAll(rows).isFull) {
        const size = `${most} groups, of ${LIMITS.answerBytes / 1024 / 1024} MB in all`;
        throw refusal(
          `This query may work out at most ${size}. Filter the records, group them by less, or ask for fewer figures.`,
        );
      }
      const strays = statement.strayYears(rows);
      if (strays.size === 0) return { statement, rows };
      years = [...years, ...strays].sort((a, b) => a - b);
      if (years.length > LIMITS.zonedYears) {
        throw refusal(
          `A query cuts the days of at most ${LIMITS.zonedYears} years in a time zone. Filter the dates, or use UTC.`,
        );
      }
    }
  }
}

/** Adds the names that the statement could not give. */
async function addNames({ keys, groupings }: BoundQuery, found: FoundGroup[][]): Promise<void> {
  for (const [key, { namer }] of keys.entries()) {
    if (!namer?.read) continue;
    const places = groupings.flatMap(({ by }, grouping) => {
      const at = by.indexOf(key);
      return at < 0 ? [] : present(found[grouping], 'a grouping').map((group) => ({ group, at }));
    });
    const ids = new Set(places.flatMap(({ group, at }) => group.values[at] ?? []).map(String));
    const names = await namer.read([...ids]);
    for (const { group, at } of places) {
      group.names[at] = names.get(String(group.values[at])) ?? null;
    }
  }
}

function refusal(message: string): ObjectsmithError {
  return new ObjectsmithError('INVALID_REQUEST', message);
}
