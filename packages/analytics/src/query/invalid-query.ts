import { ObjectsmithError } from '@objectsmith/core';

export function invalidQuery(message: string): ObjectsmithError {
  return new ObjectsmithError('INVALID_REQUEST', message);
}
