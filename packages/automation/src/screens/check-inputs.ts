import { isRefusal, ObjectsmithError } from '@objectsmith/core';
import type { Input, Records } from '@objectsmith/engine';
import {
  fieldTraits,
  referenceOf,
  TEXT_FIELD,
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
  const hidden = hiddenFields(stored, given, viewpoint);
  const inputs = inputsOf(stored.screen).filter(({ name }) => !hidden.includes(name));
  const choices = inputs.filter(({ options }) => options).map(({ name }) => name);
  const sent = Object.entries({ ...given, ...editedId(stored.screen) })
    .filter(([name]) => !hidden.includes(name))
    // An option may have been written as a number.
    .map(([name, value]) => [
      name,
      typeof value === 'number' && choices.includes(name) ? String(value) : value,
    ]);
  try {
    return await records.accept(inputs, Object.fromEntries(sent) as JsonObject);
  } catch (error) {
    if (!isRefusal(error) || error.code !== 'VALIDATION_FAILED') throw error;
    throw new ObjectsmithError('INVALID_SCREEN_INPUT', error.message, error.details);
  }
}

/** An object's form has one input: the id of the record that was saved. */
function inputsOf({ fields, objectName, idVariable: name }: Screen): Input[] {
  if (objectName === undefined || name === undefined) return fields.map(inputOf);
  return [{ ...TEXT_FIELD, name, required: true, reference: objectName }];
}

/** The form of a stored record gives that record's id, whatever is sent. */
function editedId({ mode, idVariable, recordId = '' }: Screen): JsonObject {
  return mode === 'edit' && idVariable !== undefined ? { [idVariable]: recordId } : {};
}

function inputOf(field: ScreenField): Input {
  const isUser = fieldTraits(field).target === 'users';
  return { ...field, reference: isUser ? referenceOf(field, '') : field.reference };
}
