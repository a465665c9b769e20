import { groupBy, ObjectsmithError } from '@objectsmith/core';
import { choice, column, countParts, oneOf } from '@objectsmith/driver-sql';
import { LIMITS } from '@objectsmith/spec';
import type { Policies } from '../access/policies.js';
import { readableBehind, withinReach } from '../access/reach.js';
import { isFormula, restOf, type FieldPath } from '../model/paths.js';
import { userIn } from '../model/record-scope.js';
import type { Hop } from '../model/schema.js';
import { linkedTerm, type Term } from './term.js';
import { NoSql, TrueTerms } from './true-terms.js';

type Refusal = 'INVALID_FILTER' | 'INVALID_SORT' | 'INVALID_FIELD';

/** The terms of fields as one caller sees them, at one moment. A record that they cannot read counts as an empty lookup. */
export class SeenTerms {
  /** Whether a term so far has read the user or the clock. */
  readsViewpoint = false;
  #partsLeft: number = LIMITS.queryParts;

  constructor(
    private readonly policies: Policies,
    private readonly now: Date,
  ) {}

  /** `code` is the refusal for a formula that has no SQL. */
  of(path: FieldPath, code: Refusal): Term {
    const term = this.#of(path, code);
    if (term.operand.kind === 'column') return term;
    this.#partsLeft -= countParts(term.operand, this.#partsLeft);
    if (this.#partsLeft >= 0) return term;
    throw new ObjectsmithError(code, 'This query names too many formulas, summaries and paths.');
  }

  #of(path: FieldPath, code: Refusal): Term {
    const [hop, rest] = [path[0], restOf(path)];
    if (rest) {
      const [next] = rest;
      return linkedTerm(
        hop.field,
        next.model,
        readableBehind(hop, next, this.policies),
        this.#of(rest, code),
      );
    }
    if (!isFormula(hop.field)) return this.policies.terms.of(path);
    try {
      const term = this.#formula(hop);
      return { ...term, operand: choice(withinReach(path, this.policies), term.operand) };
    } catch (error) {
      if (!(error instanceof NoSql)) throw error;
      throw new ObjectsmithError(code, error.message, { field: hop.field.name });
    }
  }

  /** The user and the day are others in each of their organizations. */
  #formula(hop: Hop): Term {
    const { schema, access, calendar } = this.policies;
    const termIn = (organizationId: string | undefined): Term =>
      new TrueTerms(schema, access.active?.organizationId, calendar, () => {
        this.readsViewpoint = true;
        const timeZone = this.policies.zoneIn(organizationId);
        return { user: userIn(access, organizationId), now: this.now, timeZone };
      }).of([hop]);
    const term = termIn(undefined);
    if (!this.readsViewpoint || !hop.model.tenanted) return term;
    const alike = groupBy(
      access.scope.map(({ organizationId }) => ({
        organizationId,
        own: termIn(organizationId).operand,
      })),
      ({ own }) => JSON.stringify(own),
    );
    alike.delete(JSON.stringify(term.operand));
    const operand = [...alike.values()].reduce((otherwise, group) => {
      const isThere = oneOf(
        column('organization_id'),
        group.map((each) => each.organizationId),
      );
      return choice(isThere, group[0]?.own ?? otherwise, otherwise);
    }, term.operand);
    return { ...term, operand };
  }
}
