import { ObjectsmithError } from '@objectsmith/core';

/** What is wrong with one field, or with `field: null`, with the record as a whole. */
export interface FieldError {
  field: string | null;
  code: string;
  message: string;
}

/** The refusal of a record. */
export function validationFailed(fields: FieldError[]): ObjectsmithError {
  const messages = fields.slice(0, 10).map(({ message }) => message.replace(/(?<![.!?])$/, '.'));
  return new ObjectsmithError('VALIDATION_FAILED', messages.join(' '), { fields });
}
