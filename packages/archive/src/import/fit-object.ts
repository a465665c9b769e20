import type { Snapshot } from '@objectsmith/engine';
import { arrivalFillOf, fillOf } from '@objectsmith/metadata-protocol';
import { isComputed, type Json } from '@objectsmith/spec';
import {
  carriedObject,
  shapeOf,
  type CarriedField,
  type CarriedObject,
} from '../carried-fields.js';
import type { ArchivedField, ArchivedObject } from '../manifest.js';
import type { Problems } from './problems.js';

/** A field of this environment, with where its values come from. */
export interface FittedField extends CarriedField {
  /** Absent for one that the archive does not know. */
  archived: ArchivedField | undefined;
  /** What every record gets then, as it would have if the field had been added later. */
  fill: Json;
}

export interface FittedObject extends CarriedObject {
  fields: FittedField[];
}

/** Holds an archived object against this environment's. What the organization never used need not be here. */
export function fitObject(
  snapshot: Snapshot,
  archived: ArchivedObject,
  timeZone: string,
  problems: Problems,
): FittedObject | undefined {
  const { name, count, package: from } = archived;
  const carried = carriedObject(snapshot, name);
  if (!carried?.object.tenanted) {
    const lack = carried
      ? `The object "${name}" is outside tenancy here.`
      : `There is no object "${name}"${from === null ? '' : `, of the package "${from}"`}.`;
    if (count > 0) problems.add(`${lack} Records: ${count}.`);
    return undefined;
  }
  for (const field of archived.fields.filter((each) => each.count > 0)) {
    const here = carried.fields.find((each) => each.name === field.name);
    if (!here) {
      problems.add(`There is no stored field "${name}.${field.name}". Values: ${field.count}.`);
    } else if (shapeOf(here) !== field.shape) {
      problems.add(
        `"${name}.${field.name}" is ${shapeOf(here)} here, and ${field.shape} in the archive.`,
      );
    }
  }
  const fields = carried.fields.map((field): FittedField => {
    const { definition } = field;
    const known = archived.fields.find((each) => each.name === field.name);
    // One that is empty in every record may have been anything.
    if (known && (known.count > 0 || known.shape === shapeOf(field))) {
      return { ...field, archived: known, fill: null };
    }
    const fill = arrivalFillOf(definition) ?? fillOf(definition, { now: new Date(), timeZone });
    if (count > 0 && (isComputed(definition) || (definition.required && fill === null))) {
      const need = isComputed(definition) ? 'computed' : 'required';
      problems.add(
        `"${name}.${field.name}" is ${need} here, and the archive has no values for it.`,
      );
    }
    return { ...field, archived: undefined, fill };
  });
  return { ...carried, fields };
}
