import { groupBy, ObjectsmithError, present, remember } from '@objectsmith/core';
import {
  and,
  column,
  constant,
  countParts,
  nothing,
  type Operand,
  type Predicate,
  type SqlValue,
  type Stage,
} from '@objectsmith/driver-sql';
import { LIMITS, type DateUnit } from '@objectsmith/spec';
import type { Criteria } from '../query/criteria.js';
import type { Term } from '../query/term.js';
import type { DaySteps, FoundGroup, Grouping } from './group-query.js';
import type { Namer } from './namer.js';
import { periodSlot, stepSlot, valueSlot, type Slot, type Zoning } from './slots.js';
import { tallied, type Tally } from './tally.js';

/** A query whose names have been checked against the caller's access. */
export interface BoundQuery {
  keys: readonly { term: Term; period: DateUnit | undefined; namer: Namer | undefined }[];
  tallies: readonly Tally[];
  groupings: readonly (Omit<Grouping, 'where'> & { where: Predicate })[];
}

/** One pass through the table. */
interface Branch {
  grouping: number;
  where: Predicate;
  slots: Slot[];
  holder: string;
  tallies: Tally[];
}

/**
 * All groupings of a query as one statement, so that they see the same records. Each of its rows
 * starts with the number of its branch, and has null in the columns that only other branches fill.
 */
export class GroupStatement {
  readonly stage: Stage;
  readonly #branches: Branch[];
  readonly #places = new Map<Slot | Tally, number>();
  readonly #namePlaces = new Map<Slot, number>();

  constructor(
    private readonly query: BoundQuery,
    criteria: Criteria,
    zoning: Zoning,
  ) {
    const own = query.keys.map(({ term, period }) =>
      period ? periodSlot(term, period, zoning) : valueSlot(term),
    );
    this.#branches = branchesOf(query, own, zoning.timeZone);
    if (this.#branches.length > LIMITS.groupPasses) throw tooInvolved();
    const parts = [
      ...new Set([...this.#branches.flatMap(({ slots }) => withStrays(slots)), ...query.tallies]),
    ];
    if (parts.length > LIMITS.groupColumns) throw tooInvolved();
    for (const [at, part] of parts.entries()) this.#places.set(part, at + 1);

    const columns = Array.from({ length: parts.length + 1 }, (_, at) => column(`c${at}`));
    for (const [at, slot] of own.entries()) {
      const [namer, place] = [query.keys[at]?.namer, this.#places.get(slot)];
      if (!namer?.nameOf || place === undefined) continue;
      this.#namePlaces.set(slot, columns.length);
      columns.push(namer.nameOf(column(`c${place}`)));
    }
    const from = this.#branches.map((branch, at) => stageOf(branch, at, parts, criteria));
    this.stage = { kind: 'select', from, columns, groups: 0 };
    if (countParts(this.stage, LIMITS.groupParts) > LIMITS.groupParts) throw tooInvolved();
  }

  /** The years of the records for which it had no offsets. If there are any, its rows are wrong. */
  strayYears(rows: readonly SqlValue[][]): Set<number> {
    const strays = new Set(
      this.#branches.flatMap(({ slots }) => slots.flatMap((slot) => slot.stray ?? [])),
    );
    const years = [...strays].flatMap((stray) =>
      rows.flatMap((row) => this.#cell(row, stray) ?? []),
    );
    return new Set(years.map(Number));
  }

  /** Adds a row to the groups of its grouping. One group may have a row from each of several branches. */
  gather(row: readonly SqlValue[], found: readonly Map<string, FoundGroup>[]): void {
    const { grouping, slots, holder } = present(this.#branches[Number(row[0])], 'a branch');
    const values = slots.map((slot) => slot.decode(this.#cell(row, slot)));
    const { figures } = remember(
      present(found[grouping], 'a grouping'),
      JSON.stringify(values),
      () => ({
        values,
        names: slots.map((slot) => row[this.#namePlaces.get(slot) ?? -1] ?? null),
        figures: [],
      }),
    );
    for (const [at, tally] of this.query.tallies.entries()) {
      if (tally.holder === holder) figures[at] = tally.decode(this.#cell(row, tally));
    }
  }

  #cell(row: readonly SqlValue[], part: Slot | Tally): SqlValue {
    return row[present(this.#places.get(part), 'a column')] ?? null;
  }
}

function branchesOf(
  { keys, tallies, groupings }: BoundQuery,
  own: Slot[],
  timeZone: string,
): Branch[] {
  const stepped = keys.map(() => new Map<DaySteps, Slot>());
  function slotAt(at: number, steps: DaySteps | undefined): Slot {
    const { term } = present(keys[at], 'a key');
    if (!steps) return present(own[at], 'a key');
    return remember(present(stepped[at], 'a key'), steps, () => stepSlot(term, steps, timeZone));
  }
  const byHolder = [...groupBy(tallies, ({ holder }) => holder)];
  return groupings.flatMap(({ where, by, steps }, grouping) => {
    const slots = by.map((at) => slotAt(at, steps?.get(at)));
    return byHolder.map(([holder, some]) => ({ grouping, where, slots, holder, tallies: some }));
  });
}

function withStrays(slots: readonly Slot[]): Slot[] {
  return [...slots, ...slots.flatMap(({ stray }) => stray ?? [])];
}

function stageOf(
  { where, slots, holder, tallies }: Branch,
  number: number,
  parts: readonly (Slot | Tally)[],
  criteria: Criteria,
): Stage {
  const { policy } = criteria;
  const records = {
    table: policy.model.table,
    guard: policy.rows('read'),
    where: and(criteria.where, where),
    holder: holder === '' ? undefined : criteria.plainTerm(holder, 'INVALID_FIELD').operand,
  };
  const keys = withStrays(slots);
  const filled = [...keys, ...tallies];
  const columns = parts.map((part): Operand => {
    if (filled.includes(part)) return column(`c${filled.indexOf(part)}`);
    return nothing(part.column === 'number' || part.column === 'boolean' ? 'number' : 'text');
  });
  const from = [tallied(records, keys, tallies)];
  return { kind: 'select', from, columns: [constant(number), ...columns], groups: 0 };
}

function tooInvolved(): ObjectsmithError {
  return new ObjectsmithError(
    'INVALID_REQUEST',
    'This query asks for too much at once. Ask for fewer totals, figures or periods.',
  );
}
