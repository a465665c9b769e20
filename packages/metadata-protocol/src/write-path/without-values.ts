import { ObjectsmithError } from '@objectsmith/core';
import type { Issue, Plan } from '@objectsmith/spec';

// An API key with scopes is told counts, and nothing of a record. An id may be a value too, such as an address.

/** A plan without its samples, and without the ids of records. */
export function planWithoutValues({ samples, problems, warnings, ...plan }: Plan): Plan {
  return { ...plan, problems: problems.map(withoutIds), warnings: warnings.map(withoutIds) };
}

/** The same for the plan and the problems that a refusal holds. */
export function refusalWithoutValues(refusal: ObjectsmithError): ObjectsmithError {
  const { plan, issues } = (refusal.details ?? {}) as { plan?: Plan; issues?: Issue[] };
  if (!plan && !issues) return refusal;
  return new ObjectsmithError(refusal.code, refusal.message, {
    ...refusal.details,
    ...(plan && { plan: planWithoutValues(plan) }),
    ...(issues && { issues: issues.map(withoutIds) }),
  });
}

function withoutIds({ sampleIds, ...issue }: Issue): Issue {
  return issue;
}
