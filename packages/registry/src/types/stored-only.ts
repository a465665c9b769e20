import type { JsonObject, StoredType } from '@objectsmith/spec';
import { onlyProblems, RUNS_EVERYWHERE, type TypeRules } from './type-rules.js';

/** The rules of a type that is kept and served, and that nothing here looks into. */
export function storedOnly(reach: string | undefined): TypeRules<JsonObject> {
  return {
    references: () => [],
    check: () => onlyProblems(),
    isIdle: () => false,
    reach: () => reach,
    ownRecords: null,
  };
}

/** These describe screens and texts. */
const SHOWS = storedOnly(undefined);

/** What a tenant stored of these today would act on everyone once something runs it. */
const ACTS = storedOnly(RUNS_EVERYWHERE);

export const STORED_ONLY_RULES: Record<StoredType, TypeRules<JsonObject>> = {
  page: SHOWS,
  agent: ACTS,
  datasource: ACTS,
  connector: ACTS,
};
