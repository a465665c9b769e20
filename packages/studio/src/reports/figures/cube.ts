import type { DatasetAnswer, DatasetCell, DatasetField, Json } from '@objectsmith/spec';
import type { Scope } from '../../records/list/scope.js';
import { memberOf } from '../../text/json.js';
import { formatOf, type FigureFormat } from './figure-format.js';
import { memberLabel } from './member-label.js';

/** One value of a dimension. Two may have one label, and never one key. */
export interface Member {
  dimension: string;
  key: DatasetCell;
  label: string;
}

/** A dimension or a measure, with what only its dataset says of it. */
export interface Described extends DatasetField {
  /** It holds 25 for a quarter. */
  isPercentage?: boolean;
  /** The figures of groups add up to that of the whole. */
  isAdditive?: boolean;
}

export interface DescribedAnswer extends DatasetAnswer {
  fields: Described[];
}

export interface Measure extends Described {
  write: FigureFormat;
}

export interface Figure {
  value: DatasetCell;
  text: string;
  /** Its records. An empty group has none, and those of an earlier period are not told. */
  scope: Scope | undefined;
}

type Rows = Pick<DatasetAnswer, 'rows' | 'keys' | 'filters'>;

/** An answer, in which a figure is found by its members. */
export class Cube {
  readonly measures: Measure[];
  readonly #tables = new Map<string, Member[][]>();
  readonly #groups = new Map<string, { row: Rows['rows'][number]; filter: Json }>();

  constructor(readonly answer: DescribedAnswer) {
    this.measures = answer.fields
      .filter(({ role }) => role !== 'dimension')
      .map((field) => ({ ...field, write: formatOf(field, field.isPercentage === true) }));
    const dimensions = answer.fields.filter(({ role }) => role === 'dimension');
    for (const total of answer.totals ?? []) this.#add(total.dimensions, total);
    this.#add(
      dimensions.map(({ name }) => name),
      answer,
    );
  }

  /** Whether a limit has left groups out. */
  get isCut(): boolean {
    return this.answer.total > this.answer.rows.length;
  }

  /** Whether a dimension spans more periods than the server lists, so that the empty ones cannot be shown. */
  get lacksPeriods(): boolean {
    return this.answer.fields.some(
      ({ name, granularity, periods }) =>
        granularity && !periods && this.answer.keys.some((keys) => memberOf(keys, name) !== null),
    );
  }

  dimension(name: string): DatasetField {
    const field = this.answer.fields.find((each) => each.name === name);
    // English: only a developer meets it.
    if (!field) throw new Error(`The answer has no dimension "${name}".`);
    return field;
  }

  /** The groups that have records, in the server's order. */
  groups(dimensions: readonly string[]): Member[][] {
    return this.#tables.get(dimensions.join()) ?? [];
  }

  /** With no members, the grand total. */
  figure(members: readonly Member[], measure: Measure): Figure {
    const group = this.#groups.get(keyOf(members));
    const value = (group ? group.row[measure.name] : measure.empty) ?? null;
    const { object, where, timezone: timeZone } = this.answer;
    const filters = [where, group?.filter, measure.filter].flatMap((each) => (each ? [each] : []));
    const label = members.map((member) => member.label).join(', ');
    const scope = { object, where: { $and: filters }, timeZone, label };
    const hasRecords = group !== undefined && measure.role === 'measure' && value !== null;
    return { value, text: measure.write.full(value), scope: hasRecords ? scope : undefined };
  }

  #add(names: readonly string[], { rows, keys, filters }: Rows): void {
    const dimensions = names.map((name) => this.dimension(name));
    const groups = rows.map((row, at) => {
      const members = dimensions.map((field) => {
        const key = keys[at]?.[field.name] ?? null;
        const label = memberLabel(field, key, row[field.name] ?? null);
        return { dimension: field.name, key, label };
      });
      this.#groups.set(keyOf(members), { row, filter: filters[at] ?? null });
      return members;
    });
    this.#tables.set(names.join(), groups);
  }
}

function keyOf(members: readonly Member[]): string {
  return JSON.stringify(members.map(({ dimension, key }) => [dimension, key]));
}
