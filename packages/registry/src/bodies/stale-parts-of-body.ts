import { didYouMean, isSystemField, type Body, type Issue } from '@objectsmith/spec';
import type { Registry } from '../registry.js';
import type { ResolvedObject } from '../resolved-object.js';
import { wordsOfBody, type BodyWords } from './words-of-body.js';

/** A field of the record that a body is given, as a path from `ctx`. */
const OWN_FIELD = /^(?:input(?:\.data)?|previous|record|result)\.(?!data$)(\w+)$/;

/** The same for a body whose input is its params. */
const RECORD_FIELD = /^record\.(\w+)$/;

/** A text that may name fields, such as `firm.name`. */
const DOTTED = /^\w+(\.\w+)*$/;

/** A change of metadata, with old names and their new ones. Fields and options go by the new names above them. */
export interface BodyChange {
  before: Registry;
  after: Registry;
  renames: {
    objects: ReadonlyMap<string, string>;
    fields: ReadonlyMap<string, ReadonlyMap<string, string>>;
    options: ReadonlyMap<string, ReadonlyMap<string, ReadonlyMap<string, string>>>;
  };
  /** Whether the change writes this body. */
  isWritten: boolean;
}

type Remark = Pick<Issue, 'code' | 'message'>;

/**
 * What a body names that a change renames or removes and, if it writes the body, that is not there. No
 * rename rewrites code. Variables are not followed: a word counts if any object in reach had such a field.
 */
export function stalePartsOfBody(
  body: Body,
  ownObject: string,
  change: BodyChange,
  { takesParams = false } = {},
): Remark[] {
  const words = wordsOfBody(body);
  const names = new Set([
    ...words.keys,
    ...[...words.texts].flatMap((text) => (DOTTED.test(text) ? text.split('.') : [])),
  ]);
  // A later remark on the same name says more, and takes the place of an earlier one.
  const unknown = unknownNames(
    words,
    ownObject,
    change.after,
    takesParams ? RECORD_FIELD : OWN_FIELD,
  );
  const remarks = new Map(change.isWritten ? unknown : []);
  for (const old of objectsInReach(names, ownObject, change)) {
    for (const [key, remark] of changedNames(words, names, old, change)) remarks.set(key, remark);
  }
  return [...remarks.values()];
}

function* unknownNames(
  { paths, objects }: BodyWords,
  ownObject: string,
  registry: Registry,
  ownField: RegExp,
): Generator<[string, Remark]> {
  for (const name of objects) {
    if (registry.object(name) || name.startsWith('sys_')) continue;
    const hint = didYouMean(
      name,
      registry.objects().map((object) => object.name),
    );
    const message = `This body names "${name}", and there is no such object.${hint}`;
    yield [name, { code: 'unknown_object', message }];
  }
  const fields = registry.object(ownObject)?.fields;
  for (const path of paths) {
    const [, name] = ownField.exec(path) ?? [];
    if (!fields || name === undefined || fields.has(name) || isSystemField(name)) continue;
    const message = `This body names "${name}", and "${ownObject}" has no such field.${didYouMean(name, fields.keys())}`;
    yield [`${ownObject}.${name}`, { code: 'unknown_field', message }];
  }
}

/** As they were: its own object, those that it names, and those behind the lookups that it names. */
function objectsInReach(
  names: ReadonlySet<string>,
  ownObject: string,
  { before, renames }: BodyChange,
): Set<ResolvedObject> {
  const formerly = new Map([...renames.objects].map(([old, name]) => [name, old]));
  const objects = new Set(
    [ownObject, ...names].flatMap((name) =>
      [name, formerly.get(name) ?? name].flatMap((each) => before.object(each) ?? []),
    ),
  );
  for (const { fields } of objects) {
    for (const { name, reference } of fields.values()) {
      const target = reference && names.has(name) ? before.object(reference) : undefined;
      if (target) objects.add(target);
    }
  }
  return objects;
}

function* changedNames(
  { texts, keys }: BodyWords,
  names: ReadonlySet<string>,
  old: ResolvedObject,
  { after, renames, isWritten }: BodyChange,
): Generator<[string, Remark]> {
  /** In a body that the change writes, a name that lives on means what has it now. */
  function* judge(
    key: string,
    [kind, what]: [kind: string, what: string],
    heir: string | undefined,
    livesOn: boolean,
  ): Generator<[string, Remark]> {
    if (livesOn && (heir === undefined || isWritten)) return;
    const fate = heir === undefined ? 'is removed' : `becomes "${heir}"`;
    const message = `This body names the ${kind} ${what}, which ${fate}. A body is code, so change it yourself.`;
    yield [key, { code: `unknown_${kind}`, message }];
  }

  const heir = renames.objects.get(old.name);
  const object = after.object(heir ?? old.name);
  if (texts.has(old.name)) {
    yield* judge(old.name, ['object', `"${old.name}"`], heir, !!after.object(old.name));
  }
  if (!object) return;
  for (const { name, options = [] } of old.fields.values()) {
    const [key, renamed] = [`${object.name}.${name}`, renames.fields.get(object.name)?.get(name)];
    if (names.has(name)) {
      yield* judge(
        key,
        ['field', `"${name}" of "${object.name}"`],
        renamed,
        object.fields.has(name),
      );
    }
    const field = object.fields.get(renamed ?? name);
    if (!field?.options || !(names.has(name) || names.has(field.name))) continue;
    for (const { value } of options.filter(
      (each) => texts.has(each.value) || keys.has(each.value),
    )) {
      const next = renames.options.get(object.name)?.get(field.name)?.get(value);
      yield* judge(
        `${key} ${value}`,
        ['option', `"${value}" of "${object.name}.${field.name}"`],
        next === value ? undefined : next,
        field.options.some((each) => each.value === value),
      );
    }
  }
}
