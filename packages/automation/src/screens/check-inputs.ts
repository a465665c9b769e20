import { inZone, isRefusal, ObjectsmithError } from '@objectsmith/core';
import {
  acceptValue,
  Fault,
  isBlank,
  membersOf,
  validationFailed,
  type Records,
} from '@objectsmith/engine';
import {
  didYouMean,
  fieldTraits,
  own,
  referenceOf,
  TEXT_FIELD,
  type Json,
  type JsonObject,
  type Screen,
  type ScreenField,
} from '@objectsmith/spec';
import { hiddenFields, type Viewpoint } from './hidden-fields.js';
import type { StoredScreen } from './stored-screen.js';

/** Of a screen's inputs, those that its run gets: each in its stored form, and none that is hidden. Any fault refuses all. */
export async function checkInputs(
  stored: StoredScreen,
  given: JsonObject,
  { records, viewpoint }: { records: Records; viewpoint: Viewpoint },
): Promise<JsonObject> {
  const fields = fieldsOf(stored.screen);
  const names = fields.map(({ name }) => name);
  const hidden = hiddenFields(stored, given, viewpoint);
  const faults = Object.keys(given)
    .filter((name) => !names.includes(name))
    .slice(0, 10)
    .map((field) => {
      const message = `This screen has no field "${field.slice(0, 100)}".${didYouMean(field, names)}`;
      return { field, code: 'unknown_field', message };
    });
  const inputs: JsonObject = {};
  for (const field of fields.filter(({ name }) => !hidden.includes(name))) {
    const { name, label = name } = field;
    const input = Object.hasOwn(given, name) ? own(given, name) : field.defaultValue;
    const value = await checked(input ?? null, field, records, viewpoint.timeZone);
    if (value instanceof Fault) {
      faults.push({ field: name, code: value.code, message: `"${label}" ${value.message}` });
    } else if (input !== undefined) inputs[name] = value;
  }
  if (faults.length === 0) return inputs;
  const { message, details } = validationFailed(faults);
  throw new ObjectsmithError('INVALID_SCREEN_INPUT', message, details);
}

/** An object's form has one input: the id of the record that was saved. */
function fieldsOf({ fields, objectName, idVariable, recordId }: Screen): ScreenField[] {
  if (objectName === undefined || idVariable === undefined) return fields;
  const only =
    recordId === undefined ? {} : { defaultValue: recordId, options: [{ value: recordId }] };
  return [{ ...TEXT_FIELD, name: idVariable, required: true, reference: objectName, ...only }];
}

async function checked(
  input: Json,
  field: ScreenField,
  records: Records,
  timeZone: string,
): Promise<Json | Fault> {
  const { kind, calendar, isSecret, target, needs } = fieldTraits(field);
  let spelt = input;
  if (typeof input === 'string' && calendar === 'moment') spelt = inZone(input, timeZone);
  // An option may have been written as a number.
  if (typeof input === 'number' && kind === 'option') spelt = String(input);
  // A secret's own kind leaves its bounds to whoever stores it.
  const value = acceptValue(spelt, isSecret ? { ...field, ...TEXT_FIELD } : field);
  if (value instanceof Fault) return value;
  if (isBlank(value)) return field.required ? new Fault('required', 'is required') : value;

  const members = membersOf(value, field);
  const isListed = (member: Json): boolean =>
    field.options?.some((each) => each.value === member) ?? true;
  if (
    needs !== 'options' &&
    kind !== 'option' &&
    typeof members[0] === 'string' &&
    !members.every(isListed)
  ) {
    return new Fault('invalid_option', 'is not among the choices');
  }
  const object = target === 'users' ? referenceOf(field, '') : field.reference;
  if (object === undefined || (await canRead(records, object, members))) return value;
  return new Fault('not_found', 'names a record that you cannot see');
}

async function canRead(records: Records, object: string, ids: Json[]): Promise<boolean> {
  try {
    const query = { where: { id: { $in: ids } }, fields: ['id'], limit: ids.length, count: false };
    return (await records.find(object, query)).records.length === new Set(ids).size;
  } catch (error) {
    if (isRefusal(error)) return false;
    throw error;
  }
}
