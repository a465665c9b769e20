import type { ObjectsmithError } from '@objectsmith/core';
import { validationFailed } from '@objectsmith/engine';
import type { InputIssues } from '@objectsmith/spec';

/** A function's author refuses, with words for the user. */
export function functionRefusal(message: string): ObjectsmithError {
  return validationFailed([{ field: null, code: 'function_refused', message }]);
}

/** A function could not do its work. */
export function functionFailure(name: string, reason: string): ObjectsmithError {
  const message = `The function "${name}" failed. ${reason}`;
  return validationFailed([{ field: null, code: 'function_failed', message }]);
}

/** A function was given what its schema does not take. */
export function inputRefusal(name: string, issues: InputIssues): ObjectsmithError {
  return validationFailed(
    issues.map(({ path = [], message }) => {
      const field = path
        .map((step) => String(typeof step === 'object' ? step.key : step))
        .join('.');
      return {
        field: field || null,
        code: 'invalid_input',
        message: `The function "${name}" cannot take ${field ? `this "${field}"` : 'this input'}: ${message}`,
      };
    }),
  );
}

/** Says that the config lacks a function, and what to do. */
export function noSuchFunction(name: string): string {
  return `The app's config has no function "${name}". Add it to "functions" there.`;
}
