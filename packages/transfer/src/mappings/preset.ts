import { fold, quoted } from '@objectsmith/cells';
import { ObjectsmithError, present, remember } from '@objectsmith/core';
import type { FieldDescription } from '@objectsmith/engine';
import {
  guardFormula,
  own,
  unguardFormula,
  type ImportOptions,
  type Json,
  type MappingDefinition,
} from '@objectsmith/spec';
import type { CellSource } from '../columns/cell-source.js';
import type { FieldFinder } from '../columns/field-finder.js';
import { TRANSFORMS } from './transforms.js';

/** A field that a mapping fills, and the columns that it takes for that. */
export interface Filling {
  field: FieldDescription;
  headers: string[];
  /** Whether it takes all of one column. */
  isWhole: boolean;
  make: (cells: readonly Json[]) => Json;
}

/** An import's options with those that a mapping presets. What the caller gives counts. */
export function presetOptions(
  { mode, upsertKey }: MappingDefinition,
  given: ImportOptions,
): ImportOptions {
  // Whoever names a key wants rows matched by it.
  const writeMode = given.writeMode ?? (given.matchFields && mode === 'insert' ? undefined : mode);
  const keys = writeMode === 'insert' ? undefined : upsertKey;
  return { ...given, writeMode, matchFields: given.matchFields ?? keys };
}

/** A mapping as it is laid over one file. The option `mapping` changes it, column by column. */
export class Preset {
  readonly fillings: Filling[];
  readonly #name: string;
  readonly #chosen: Set<string>;
  readonly #byHeader = new Map<string, Filling[]>();
  /** By a folded header, its columns. The rows of a JSON file may spell one in several ways. */
  readonly #indexes = new Map<string, number[]>();

  constructor(
    { name, fieldMapping }: MappingDefinition,
    finder: FieldFinder,
    chosen: ImportOptions['mapping'] = {},
  ) {
    this.#name = name;
    this.#chosen = new Set(Object.keys(chosen).map(fold));
    const chosenFor = new Map(Object.entries(chosen).map(([header, field]) => [field, header]));
    this.fillings = fieldMapping.flatMap(({ source = [], target, transform: kind, params }) => {
      const transform = present(own(TRANSFORMS, kind ?? 'none'), 'a checked transform');
      const sources = transform.sources === 'none' ? [] : [source].flat();
      return [target].flat().flatMap((each, at, { length: of }) => {
        const field = finder.named(each);
        const make = transform.compile(params ?? {}, { field, at, of });
        const isWhole = sources.length === 1 && of === 1;
        const header = chosenFor.get(each);
        if (header !== undefined) return isWhole ? { field, headers: [header], isWhole, make } : [];
        const isTaken = sources.some((one) => this.#chosen.has(fold(one)));
        return isTaken ? [] : { field, headers: sources, isWhole, make };
      });
    });
    for (const filling of this.fillings) {
      for (const header of filling.headers) {
        remember(this.#byHeader, fold(header), () => []).push(filling);
      }
    }
  }

  /** Whether the caller has said where a column goes, and the mapping has nothing to add. */
  leavesAlone(header: string): boolean {
    return this.#chosen.has(fold(header)) && this.fillingsOf(header).length === 0;
  }

  /** What a column goes into. The first that takes it whole stands in the column's own place. */
  fillingsOf(header: string): Filling[] {
    return (this.#byHeader.get(fold(header)) ?? []).toSorted(
      (a, b) => Number(b.isWhole) - Number(a.isWhole),
    );
  }

  /** Takes note of a column of the file. */
  meet(header: string, index: number): void {
    this.#indexesOf(header).push(index);
  }

  /** How many columns of the file have a header. */
  countOf(header: string): number {
    return this.#indexesOf(header).length;
  }

  /** Where a filling's cells come from: the column at `index`, or those with its headers. */
  sourceOf({ headers, make }: Filling, isCsv: boolean, index?: number): CellSource {
    const columns = index === undefined ? headers.map((each) => this.#indexesOf(each)) : [[index]];
    const inText = (cell: Json, change: (text: string) => string): Json =>
      isCsv && typeof cell === 'string' ? change(cell) : cell;
    return {
      indexes: () => columns.flat(),
      cellIn({ cells }) {
        const given = columns.map((indexes) => cells[indexes.find((at) => at in cells) ?? -1]);
        if (given.length > 0 && given.every((cell) => cell === undefined)) return undefined;
        return inText(
          make(given.map((cell) => inText(cell ?? null, unguardFormula))),
          guardFormula,
        );
      },
    };
  }

  /**
   * Judges the columns that the file lacks. Beside a stranger, a missing one has probably been renamed.
   * A value that is joined from a part of its columns would be wrong.
   */
  checkMissing(stranger: string | undefined, warn: (message: string) => void): void {
    for (const { field, headers } of this.fillings) {
      const missing = headers.filter((header) => this.countOf(header) === 0);
      const [header] = missing;
      if (header === undefined) continue;
      const lack = `The mapping "${this.#name}" reads the column ${quoted(header)}, which the file lacks`;
      if (missing.length < headers.length) {
        const message = `${lack}. Add it, since "${field.name}" is joined from it.`;
        throw new ObjectsmithError('INVALID_FIELD', message, { option: 'mappingName' });
      }
      if (stranger !== undefined) {
        throw new ObjectsmithError(
          'INVALID_FIELD',
          `${lack}, and it has no use for ${quoted(stranger)}. Tie that column to a field with "mapping", or leave it out with "skipUnknownColumns".`,
          { option: 'skipUnknownColumns', column: stranger },
        );
      }
      warn(`${lack}. So "${field.name}" is not filled.`);
    }
  }

  #indexesOf(header: string): number[] {
    return remember(this.#indexes, fold(header), () => []);
  }
}
