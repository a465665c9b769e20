import { ObjectsmithError } from '@objectsmith/core';

/** A write that a unique index refused. */
export class UniqueViolation extends ObjectsmithError {
  constructor(
    readonly columns: readonly string[],
    cause: unknown,
  ) {
    super('UNIQUE_VIOLATION', 'Another record has this value already.', undefined, { cause });
  }
}
