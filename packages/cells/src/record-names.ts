import {
  fieldTraits,
  isList,
  isSystemField,
  USER_OBJECT,
  type FieldDefinition,
} from '@objectsmith/spec';

type Field = Omit<FieldDefinition, 'name'> & { name: string };

/** An object, as far as the names of its records depend on it. */
export interface Named<Member extends Field> {
  name: string;
  nameField: string | undefined;
  fields: readonly Member[];
}

function isWord(field: Field): boolean {
  return fieldTraits(field).isText && !isList(field);
}

/** The field that names an object's records: the declared one, else `name`, else the first text. */
export function nameFieldOf<Member extends Field>({
  nameField,
  fields,
}: Named<Member>): Member | undefined {
  const field =
    fields.find(({ name }) => name === (nameField ?? 'name')) ??
    fields.find((each) => !isSystemField(each.name) && isWord(each));
  return field && (fieldTraits(field).isText || fieldTraits(field).filledBy === 'expression')
    ? field
    : undefined;
}

/** The fields by which text can name a record, in the order that they are tried: its name, its codes, and a name that a formula gives. */
export function namingFields<Member extends Field>(object: Named<Member>): Member[] {
  const words = object.fields.filter(isWord);
  const named = nameFieldOf(object);
  const names = object.name === USER_OBJECT ? ['email', 'name'] : [named?.name];
  return [
    ...new Set([
      ...names.flatMap((name) => words.filter((field) => field.name === name)),
      ...words.filter((each) => Boolean(each.unique) || fieldTraits(each).filledBy === 'counter'),
      ...(named && fieldTraits(named).filledBy === 'expression' ? [named] : []),
    ]),
  ];
}

/** A name without its case, and the spaces around it. */
export function foldName(name: string): string {
  return name.normalize('NFKC').trim().toLowerCase();
}
