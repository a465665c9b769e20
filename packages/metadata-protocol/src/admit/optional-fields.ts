import { hasDefault } from '@objectsmith/engine';
import {
  optionConditionsOf,
  type Registry,
  type ResolvedField,
  type ResolvedObject,
} from '@objectsmith/registry';
import {
  formerNamesOf,
  isJsonObject,
  sameJson,
  SYSTEM_FIELDS,
  toJson,
  fieldTraits,
  type JsonObject,
} from '@objectsmith/spec';

/**
 * Whether all that a change does to an object is to add fields that others can ignore. The fields that
 * `mayChange` picks may also go, or become such a field.
 */
export function onlyAddsOptionalFields(
  name: string,
  before: Registry,
  after: Registry,
  mayChange: (field: ResolvedField) => boolean,
): boolean {
  const [was, is] = [before.object(name), after.object(name)];
  const [from, to] = [before, after].map((each) => each.served({ type: 'object', name })?.body);
  if (!was || !is || !from || !to || !keepsBody(from, to)) return false;

  const bare = (field: ResolvedField | undefined): JsonObject | undefined =>
    field && toJson({ ...field, packageId: null });
  const kept = new Map(
    [...was.fields].filter(([key, field]) => sameJson(bare(field), bare(is.fields.get(key)))),
  );
  const rest = { ...was, fields: kept };
  return (
    [...was.fields.values()].every((field) => kept.has(field.name) || mayChange(field)) &&
    [...is.fields.values()].every(
      (field) => kept.has(field.name) || (staysEmpty(field) && !takesOver(field, rest)),
    )
  );
}

/** Keys that the runtime does not know are served too, and the order of fields is that of a record's keys. */
function keepsBody(from: JsonObject, to: JsonObject): boolean {
  const fieldsOf = ({ fields }: JsonObject): JsonObject => (isJsonObject(fields) ? fields : {});
  const former = fieldsOf(from);
  const kept = Object.entries(fieldsOf(to)).filter(([name]) => Object.hasOwn(former, name));
  return sameJson({ ...from, fields: Object.entries(former) }, { ...to, fields: kept });
}

/** Nothing fills it in the records of those who pass it over, and nothing demands it of them. */
function staysEmpty(field: ResolvedField): boolean {
  const expression = field.expression ?? field.backfill ?? field.requiredWhen ?? field.readonlyWhen;
  return (
    fieldTraits(field).filledBy === 'writer' &&
    expression === undefined &&
    field.required !== true &&
    !hasDefault(field) &&
    optionConditionsOf(field).length === 0
  );
}

/** Whether a new field would get the values, or the part, of one that the object has. */
function takesOver(field: ResolvedField, { fields, definition }: ResolvedObject): boolean {
  const others = [...fields.values()];
  const known = new Set([...SYSTEM_FIELDS.map(plain), ...others.flatMap(spellingsOf)]);
  return (
    formerNamesOf(field).some((name) => fields.has(name)) ||
    // A master decides roll-ups and access.
    fieldTraits(field).isOwned ||
    // The first searchable field takes search from all the others.
    (field.searchable === true && !others.some(({ searchable }) => searchable)) ||
    // This one would be every record's title.
    (field.name === 'name' && definition.nameField === undefined && others.length > 0) ||
    // People, and the headers of their files, know a field by its name or its label.
    spellingsOf(field).some((spelling) => known.has(spelling))
  );
}

function spellingsOf({ name, label = name }: ResolvedField): string[] {
  return [name, label].map(plain);
}

function plain(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}
