import { foldName, namingFields, openCell } from '@objectsmith/cells';
import { groupBy } from '@objectsmith/core';
import { lookupTarget, type Registry, type ResolvedField } from '@objectsmith/registry';
import { asText, isList, type FieldMapping, type Json } from '@objectsmith/spec';

type Params = NonNullable<FieldMapping['params']>;

/** The field that a transform fills, and its place among the targets. */
interface Target {
  field: ResolvedField;
  at: number;
  of: number;
}

/** A way from some cells of a row to the cell of a field. */
export interface Transform {
  sources: 'none' | 'one' | 'several';
  targets: 'one' | 'several';
  /** Why it cannot run with these settings, as the end of a sentence. */
  lacks(params: Params, field: ResolvedField | undefined, registry: Registry): string | undefined;
  /** What it gives is then read as any cell is. */
  compile(params: Params, target: Target): (cells: readonly Json[]) => Json;
}

const NONE: Transform = {
  sources: 'one',
  targets: 'one',
  lacks: ({ valueMap }) => valueMap && 'has a "valueMap", which only the transform "map" reads',
  compile:
    () =>
    ([cell = null]) =>
      cell,
};

/** The transforms that run here. */
export const TRANSFORMS: Record<string, Transform> = {
  none: NONE,
  map: {
    ...NONE,
    lacks: ({ valueMap }) => (valueMap ? undefined : 'needs a "valueMap"'),
    compile: mapper,
  },
  constant: {
    ...NONE,
    sources: 'none',
    lacks: ({ value }) => (value === undefined ? 'needs a "value"' : undefined),
    compile:
      ({ value = null }) =>
      () =>
        value,
  },
  // Any import finds a lookup's record by its name.
  lookup: { ...NONE, lacks: lookupLack },
  split: {
    ...NONE,
    targets: 'several',
    lacks: ({ separator }) => (separator === '' ? 'needs a "separator"' : undefined),
    compile: splitter,
  },
  join: {
    ...NONE,
    sources: 'several',
    compile:
      ({ separator = ' ' }) =>
      (cells) =>
        cells
          .map((cell) => asText(cell).trim())
          .filter(Boolean)
          .join(separator) || null,
  },
};

/** A text that the map lacks stays as it is, and is the field's to judge. */
function mapper({ valueMap = {} }: Params, { field }: Target): (cells: readonly Json[]) => Json {
  const exact = new Map(Object.entries(valueMap));
  const loose = groupBy(exact, ([text]) => foldName(text));
  function lookUp(cell: Json): Json | undefined {
    const text = asText(cell).trim();
    const [match, rival] = loose.get(foldName(text)) ?? [];
    return exact.has(text) ? exact.get(text) : rival ? undefined : match?.[1];
  }
  const mapped = (cell: Json): Json => {
    const value = lookUp(cell);
    return value === undefined ? cell : value;
  };
  return ([cell = null]) => {
    const members = isList(field) && lookUp(cell) === undefined && openCell(cell, field, false);
    return Array.isArray(members) ? members.flatMap((each) => mapped(each) ?? []) : mapped(cell);
  };
}

/** The last target gets all that is left, so nothing is lost. A single list gets every part. */
function splitter(
  { separator = ' ' }: Params,
  { field, at, of }: Target,
): (cells: readonly Json[]) => Json {
  const isSpace = separator.trim() === '';
  return ([cell = null]) => {
    const all = asText(cell).split(separator);
    const parts = isSpace ? all.filter(Boolean) : all;
    if (of === 1 && isList(field)) return parts.map((part) => part.trim()).filter(Boolean);
    return (at === of - 1 ? parts.slice(at).join(separator) : (parts[at] ?? '')).trim() || null;
  };
}

function lookupLack(
  { autoCreate, object, fromField, toField = 'id' }: Params,
  field: ResolvedField | undefined,
  registry: Registry,
): string | undefined {
  if (autoCreate === true) return 'has "autoCreate", and an import creates no record to point at';
  if (!field) return undefined;
  if (
    field.reference === undefined ||
    toField !== 'id' ||
    (object ?? field.reference) !== field.reference
  ) {
    return 'can only put the id of a record into a lookup to its object';
  }
  const target = lookupTarget(registry, field.reference);
  if (!target || fromField === undefined) return undefined;
  const { name, definition, fields } = target;
  const keys = namingFields({
    name,
    nameField: definition.nameField,
    fields: [...fields.values()],
  });
  const names = ['id', ...keys.map((each) => each.name)];
  return names.some((each) => each === fromField)
    ? undefined
    : `can find a record only by ${names.map((each) => `"${each}"`).join(' or ')}`;
}
