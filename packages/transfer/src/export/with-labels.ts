import { groupBy } from '@objectsmith/core';
import type { ExportScan } from '@objectsmith/engine';
import { isList, own, type Json, type JsonObject } from '@objectsmith/spec';
import type { Wording } from '@objectsmith/translations';
import { nameIn } from '../record-names.js';
import type { TranslatedNames } from '../translated-names.js';

type Field = ExportScan['fields'][number];

/** The labels to write, and all that an import would read. */
export interface Labels {
  wording: Wording;
  names: TranslatedNames;
}

/** A scan with names in place of expanded lookups, and labels in place of options. */
export function withLabels(
  scan: ExportScan,
  object: string,
  { wording, names }: Labels,
): ExportScan {
  const spellers = scan.fields.flatMap((field) => {
    const spell = field.reference
      ? nameIn
      : optionSpeller(wording.field(object, field), names.withOptions(field));
    return spell ? [{ field, spell }] : [];
  });
  function labelled(record: JsonObject): JsonObject {
    const entries = spellers.flatMap(({ field, spell }): [string, Json][] => {
      const value = own(record, field.name);
      if (value === undefined) return [];
      return [
        [field.name, isList(field) && Array.isArray(value) ? value.map(spell) : spell(value)],
      ];
    });
    return { ...record, ...Object.fromEntries(entries) };
  }
  async function* pages(): AsyncGenerator<JsonObject[]> {
    for await (const page of scan.pages) yield page.map(labelled);
  }
  return { ...scan, pages: pages() };
}

/** An option keeps its value where its label would be read back as another, in any language. */
function optionSpeller({ options }: Field, known: Field): ((value: Json) => Json) | undefined {
  if (!options) return undefined;
  const meanings = groupBy(
    (known.options ?? []).flatMap(({ value, label }) =>
      [value, label].map((name) => ({ name, value })),
    ),
    ({ name }) => name,
  );
  const labels = new Map<Json, string>();
  for (const { value, label } of options) {
    const isShared = meanings.get(label)?.some((other) => other.value !== value);
    if (label?.trim() && label === label.trim() && !isShared) labels.set(value, label);
  }
  return (value) => labels.get(value) ?? value;
}
