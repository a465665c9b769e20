import {
  formerNamesOf,
  holdsFiles,
  isComputed,
  renamedFromOf,
  isIndexable,
  fieldTraits,
  type FieldDefinition,
  type FieldType,
  type ObjectDefinition,
} from '@objectsmith/spec';
import { memberOf, withMember } from '../text/json.js';

type Fields = ObjectDefinition['fields'];

/** The name under which a field of a draft is published, if it is. */
export function publishedName(
  name: string,
  field: FieldDefinition,
  published: ObjectDefinition | undefined,
): string | undefined {
  const [same, declared] = [memberOf(published?.fields, name), formerNamesOf(field)];
  // Under a published name, only a declaration that the draft has changed brings another field there.
  const isRedeclared = same && formerNamesOf(same).join() !== declared.join();
  const names = same ? [name, ...(isRedeclared ? declared.slice(-1) : [])] : declared;
  return names.findLast((each) => memberOf(published?.fields, each));
}

/** An object with a field added, or put in the place of the one called `former`. A new name for a published field is declared, so that its values follow. */
export function withField(
  object: ObjectDefinition,
  published: ObjectDefinition | undefined,
  former: string | undefined,
  name: string,
  field: FieldDefinition,
): ObjectDefinition {
  if (former === undefined || former === name) {
    // Left private, the children that one person adds would be hidden from all who see their parent.
    const gainsMaster =
      fieldTraits(field).isOwned &&
      !Object.values(object.fields).some((other) => fieldTraits(other).isOwned);
    const sharing = gainsMaster && { sharingModel: object.sharingModel ?? 'controlled_by_parent' };
    return { ...object, ...sharing, fields: withMember(object.fields, name, field) };
  }
  const origin = publishedName(former, field, published);
  const earlier = formerNamesOf(memberOf(published?.fields, origin ?? '') ?? {});
  const renamedFrom = renamedFromOf(
    origin === undefined || origin === name ? earlier : [...earlier, origin],
  );
  const follow = (each: string): string => (each === former ? name : each);
  return {
    ...object,
    nameField: object.nameField && follow(object.nameField),
    indexes: object.indexes?.map((index) => ({ ...index, fields: index.fields.map(follow) })),
    fields: Object.fromEntries(
      Object.entries(object.fields).map(([key, other]) =>
        key === former ? [name, { ...field, renamedFrom }] : [key, other],
      ),
    ),
  };
}

export function withoutField(object: ObjectDefinition, name: string): ObjectDefinition {
  return {
    ...object,
    nameField: object.nameField === name ? undefined : object.nameField,
    fields: withMember(object.fields, name, undefined),
  };
}

/** An object with a removed field as it is published. */
export function withFieldBack(
  object: ObjectDefinition,
  published: ObjectDefinition | undefined,
  name: string,
): ObjectDefinition {
  return {
    ...object,
    nameField: object.nameField ?? (published?.nameField === name ? name : undefined),
    fields: Object.fromEntries(
      withOthers(object.fields, published?.fields, (other) => other === name),
    ),
  };
}

/** Fields, with some of the published ones put in at the places that they had. */
export function withOthers(
  fields: Fields,
  published: Fields | undefined,
  isWanted: (name: string) => boolean,
): [string, FieldDefinition][] {
  const entries = Object.entries(fields);
  for (const [at, entry] of Object.entries(published ?? {}).entries()) {
    if (isWanted(entry[0])) entries.splice(at, 0, entry);
  }
  return entries;
}

/** A field of another type, without the keys that would contradict it. */
export function retyped(field: FieldDefinition, type: FieldType): FieldDefinition {
  const [from, to] = [fieldTraits(field), fieldTraits({ type })];
  const isSameValue = from.kind === to.kind && (from.count === 'many') === (to.count === 'many');
  const dropped = new Set<string>([
    ...from.keys.filter((key) => !to.keys.includes(key)),
    ...(isSameValue ? [] : ['defaultValue']),
    ...(isSameValue && takesMultiple(type) ? [] : ['multiple']),
    ...(isIndexable({ type }) ? [] : ['unique']),
    ...(isComputed({ type }) ? ['required', 'defaultValue', 'backfill'] : []),
    ...(to.isSecret ? ['expression', 'backfill', 'searchable'] : []),
    ...(holdsFiles({ type }) ? ['backfill', 'expression'] : []),
    ...(to.target !== null && to.target !== 'named' ? ['reference'] : []),
  ]);
  return {
    ...Object.fromEntries(Object.entries(field).filter(([key]) => !dropped.has(key))),
    type,
  };
}

/** Whether the designer offers to make a field hold several values. */
export function takesMultiple(type: FieldType): boolean {
  const { target, count } = fieldTraits({ type });
  return (target !== null || holdsFiles({ type })) && count === 'either';
}
