import { quoted } from '@objectsmith/cells';
import type { FieldDescription } from '@objectsmith/engine';
import { fieldTraits, isSystemField, type Json } from '@objectsmith/spec';
import type { Row } from '../files/row-queue.js';
import { unreadable } from '../files/unreadable.js';
import { GENERATED_ID } from '../import/lookup-targets.js';
import type { Filling, Preset } from '../mappings/preset.js';
import { columnAt, type CellSource } from './cell-source.js';
import { ColumnSurvey, type FileSetting } from './column-survey.js';
import type { FieldFinder } from './field-finder.js';
import { refuseUnknownColumns } from './unknown-columns.js';

const RENUMBERED =
  ' New records get new numbers. To keep those in the file, set "treatAsHistorical".';

/** The columns of a file as they turn up, each tied to its field, and those that a mapping makes out of them. */
export class ColumnRoster {
  readonly ofFile: ColumnSurvey[] = [];
  readonly #made: ColumnSurvey[];

  constructor(
    private readonly finder: FieldFinder,
    private readonly preset: Preset | undefined,
    private readonly matchFields: readonly string[],
    private readonly file: FileSetting,
  ) {
    const isMade = (filling: Filling): boolean =>
      !filling.isWhole || preset?.fillingsOf(filling.headers.join())[0] !== filling;
    this.#made = (preset?.fillings ?? []).flatMap((filling) =>
      preset && isMade(filling)
        ? this.#survey(
            filling.headers.join(', ') || filling.field.name,
            filling.field,
            preset.sourceOf(filling, file.isCsv),
          )
        : [],
    );
  }

  /** Those that a mapping makes, unless the file lacks what they are made of. */
  get made(): ColumnSurvey[] {
    return this.#made.filter(({ isFilled, source }) => isFilled || source.indexes().length > 0);
  }

  /** Ties the headers that are new to their fields. `first` is the row that they came with. */
  meet(headers: readonly string[], first: Row | undefined): void {
    const { preset, file, ofFile } = this;
    for (const header of headers.slice(ofFile.length)) {
      const at = ofFile.length;
      preset?.meet(header, at);
      if (!preset || preset.leavesAlone(header)) {
        const field = this.#fieldOf(header, headers, first?.cells[at]);
        ofFile.push(this.#survey(header, field, columnAt(at)));
        continue;
      }
      const [filling] = preset.fillingsOf(header);
      if (filling && file.isCsv && preset.countOf(header) > 1) {
        throw unreadable(`The file has two columns ${quoted(header)}. Rename or remove one.`);
      }
      ofFile.push(
        filling?.isWhole
          ? this.#survey(header, filling.field, preset.sourceOf(filling, file.isCsv, at))
          : this.#survey(header, filling && null, columnAt(at)),
      );
    }
  }

  note(row: Row): void {
    if (this.file.isCsv) for (const column of this.ofFile) column.note(row);
    // A row of JSON may have few of the file's many keys.
    else for (const at of Object.keys(row.cells)) this.ofFile[+at]?.note(row);
    for (const column of this.#made) column.note(row);
  }

  /** Refuses the columns that have no field, or says that they are left out. */
  judgeUnknown(): void {
    const { preset, finder, ofFile } = this;
    const { options, isCsv, warn } = this.file;
    const unknown = ofFile.filter(({ isUnknown }) => isUnknown);
    if (preset) {
      preset.checkMissing(options.skipUnknownColumns ? undefined : unknown[0]?.header, warn);
    } else if (!options.skipUnknownColumns) refuseUnknownColumns(ofFile, finder, isCsv);
    const reason = preset ? 'the mapping does not name it' : 'no field has that name or label';
    for (const { header } of unknown) warn(`The column ${quoted(header)} is left out: ${reason}.`);
  }

  #fieldOf(
    header: string,
    headers: readonly string[],
    first: Json | undefined,
  ): FieldDescription | null | undefined {
    const isOwnId =
      this.matchFields.includes('id') || (typeof first === 'string' && GENERATED_ID.test(first));
    return (
      (isOwnId ? undefined : this.finder.shadowed(header, headers)) ?? this.finder.fieldOf(header)
    );
  }

  #survey(
    header: string,
    field: FieldDescription | null | undefined,
    source: CellSource,
  ): ColumnSurvey {
    const { options, warn } = this.file;
    const isLeftOut = field?.serverOwned && !this.matchFields.includes(field.name);
    if (isLeftOut && !isSystemField(field.name)) {
      const isNumber = fieldTraits(field).filledBy === 'counter';
      const numbers = isNumber && options.writeMode !== 'update' ? RENUMBERED : '';
      warn(`The column ${quoted(header)} is left out: the server sets "${field.name}".${numbers}`);
    }
    return new ColumnSurvey(header, isLeftOut ? null : field, source, this.file);
  }
}
