import { fold, quoted } from '@objectsmith/cells';
import { groupBy, ObjectsmithError } from '@objectsmith/core';
import type { FieldDescription, ObjectDescription } from '@objectsmith/engine';
import { didYouMean, isSystemField, type ImportOptions } from '@objectsmith/spec';
import { unreadable } from '../files/unreadable.js';

/** No name or label is longer. */
const HEADER_LENGTH = 500;

/** Ties headers to an object's fields: as mapped, by name, by label, or by either as people vary them. */
export class FieldFinder {
  readonly #mapping: Map<string, FieldDescription | null>;
  readonly #exact: Map<string | undefined, FieldDescription[]>[];
  readonly #loose: Map<string, FieldDescription[]>[];

  constructor(
    private readonly object: ObjectDescription,
    mapping: ImportOptions['mapping'] = {},
  ) {
    const { fields } = object;
    this.#exact = [groupBy(fields, ({ name }) => name), groupBy(fields, ({ label }) => label)];
    this.#loose = [
      groupBy(fields, ({ name }) => fold(name)),
      groupBy(fields, ({ name, label }) => fold(label ?? name)),
    ];
    this.#mapping = new Map(
      Object.entries(mapping).map(([header, name]) => [
        fold(header),
        name === null ? null : this.named(name),
      ]),
    );
  }

  /** A field that an option names. */
  named(name: string): FieldDescription {
    const [field] = this.#exact[0]?.get(name) ?? [];
    if (field) return this.#visible(field);
    const message = `"${this.object.name}" has no field ${quoted(name)}.${this.hint(name)}`;
    throw new ObjectsmithError('INVALID_FIELD', message, { field: name });
  }

  /** The fields that a header could stand for, hidden ones too. */
  candidates(header: string): FieldDescription[] {
    if (header.length > HEADER_LENGTH) return [];
    const folded = fold(header);
    const mapped = this.#mapping.get(folded);
    if (mapped !== undefined) return mapped ? [mapped] : [];
    // A unit or a remark may follow the name, in brackets.
    const bare = folded.replace(/\([^()]*\)$|\[[^[\]]*\]$/, '');
    const found = [
      ...this.#exact.map((index) => index.get(header)),
      ...[folded, bare].filter(Boolean).flatMap((key) => this.#loose.map((each) => each.get(key))),
    ];
    return found.find(Boolean) ?? [];
  }

  /** A field whose label is a system field's name, such as "ID". The header means it, unless it has a column of its own. */
  shadowed(header: string, headers: readonly string[]): FieldDescription | undefined {
    const [found] = this.candidates(header);
    if (!found || !isSystemField(found.name) || this.#mapping.has(fold(header))) return undefined;
    return this.#loose[1]
      ?.get(fold(header))
      ?.find(
        (field) =>
          !isSystemField(field.name) &&
          !field.serverOwned &&
          field.hiddenIn === 'none' &&
          !headers.some((other) => this.candidates(other).includes(field)),
      );
  }

  /** A header's field. Null is for a column that `mapping` leaves out. */
  fieldOf(header: string): FieldDescription | null | undefined {
    if (this.#mapping.get(fold(header)) === null) return null;
    const candidates = this.candidates(header);
    const visible = candidates.filter(({ hiddenIn }) => hiddenIn !== 'all');
    if (visible.length > 1) {
      throw unreadable(
        `The column ${quoted(header)} could be ${visible.map(({ name }) => `"${name}"`).join(' or ')}. Use the field's name as its header, or choose with "mapping".`,
        { option: 'mapping', column: header },
      );
    }
    const field = visible[0] ?? candidates[0];
    return field && this.#visible(field);
  }

  /** A near miss among the names that the caller may know, apart from those that are taken. */
  hint(given: string, taken: readonly unknown[] = []): string {
    const visible = this.object.fields.filter(
      (field) => field.hiddenIn !== 'all' && !taken.includes(field),
    );
    return didYouMean(
      given,
      visible.map(({ name }) => name),
    );
  }

  #visible(field: FieldDescription): FieldDescription {
    if (field.hiddenIn !== 'all') return field;
    throw new ObjectsmithError(
      'PERMISSION_DENIED',
      `The field "${field.name}" of "${this.object.name}" is hidden from you.`,
      { field: field.name },
    );
  }
}
