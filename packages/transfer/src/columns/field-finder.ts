import { fold, quoted } from '@objectsmith/cells';
import { groupBy, ObjectsmithError } from '@objectsmith/core';
import type { FieldDescription, ObjectDescription } from '@objectsmith/engine';
import { didYouMean, isSystemField, type ImportOptions } from '@objectsmith/spec';
import { unreadable } from '../files/unreadable.js';
import type { TranslatedNames } from '../translated-names.js';

/** No name or label is longer. */
const HEADER_LENGTH = 500;

/** Ties headers to an object's fields: as mapped, by name, by label in any language, or by either as people vary them. */
export class FieldFinder {
  readonly #mapping: Map<string, FieldDescription | null>;
  readonly #exact: Map<string | undefined, FieldDescription[]>[];
  readonly #loose: Map<string, FieldDescription[]>[];
  readonly #translated: Map<string, { field: FieldDescription; locale: string; label: string }[]>;

  constructor(
    private readonly object: ObjectDescription,
    names: TranslatedNames,
    mapping: ImportOptions['mapping'] = {},
  ) {
    const { fields } = object;
    this.#exact = [groupBy(fields, ({ name }) => name), groupBy(fields, ({ label }) => label)];
    this.#loose = [
      groupBy(fields, ({ name }) => fold(name)),
      groupBy(fields, ({ name, label }) => fold(label ?? name)),
    ];
    this.#translated = groupBy(
      fields
        .filter(({ hiddenIn }) => hiddenIn !== 'all')
        .flatMap((field) => names.labelsOf(field).map((each) => ({ field, ...each }))),
      ({ label }) => fold(label),
    );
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
    const [byName, byLabel] = this.#exact.map((index) => index.get(header));
    if (byName) return byName;
    for (const key of keysOf(folded)) {
      const written = byLabel ?? this.#loose.map((each) => each.get(key)).find(Boolean) ?? [];
      // Whether a label takes a header from a system field is for `shadowed` to say.
      const translated = written.some(({ name }) => isSystemField(name))
        ? []
        : (this.#translated.get(key) ?? []);
      const found = new Set([...written, ...translated.map(({ field }) => field)]);
      if (found.size > 0) return [...found];
    }
    return [];
  }

  /** A field whose label is a system field's name, such as "ID". The header means it, unless it has a column of its own. */
  shadowed(header: string, headers: readonly string[]): FieldDescription | undefined {
    const [found] = this.candidates(header);
    if (!found || !isSystemField(found.name) || this.#mapping.has(fold(header))) return undefined;
    const translated = this.#translated.get(fold(header))?.map(({ field }) => field) ?? [];
    return [...(this.#loose[1]?.get(fold(header)) ?? []), ...translated].find(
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
        `The column ${quoted(header)} could be ${visible.map((field) => this.#describe(field, header)).join(' or ')}. Use the field's name as its header, or choose with "mapping".`,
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

  /** A field, with the languages in which it has a header as its label. */
  #describe(field: FieldDescription, header: string): string {
    const locales = keysOf(fold(header))
      .flatMap((key) => this.#translated.get(key) ?? [])
      .flatMap((each) => (each.field === field ? each.locale : []));
    const remark = locales.length > 0 ? ` (its label in ${[...new Set(locales)].join(', ')})` : '';
    return `"${field.name}"${remark}`;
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

/** A folded header as it stands, and without the unit or the remark that may follow it in brackets. */
function keysOf(folded: string): string[] {
  return [folded, folded.replace(/\([^()]*\)$|\[[^[\]]*\]$/, '')].filter(Boolean);
}
