import { ExpressionError, ObjectsmithError, partsOf, present, remember } from '@objectsmith/core';
import { and, column, countParts, oneOf, type Predicate } from '@objectsmith/driver-sql';
import { fieldTraits, isSortable, LIMITS } from '@objectsmith/spec';
import { compileFormula, readsViewpoint } from '../compile/compile-formula.js';
import { expressionOf, type FieldModel, type ObjectModel } from '../model/object-model.js';
import {
  endOf,
  isFormula,
  isRollup,
  knownPath,
  pathsBehind,
  restOf,
  type FieldPath,
} from '../model/paths.js';
import type { Viewpoint } from '../model/record-scope.js';
import type { Hop, Schema } from '../model/schema.js';
import { summaryOf } from '../model/summary.js';
import { bindFilter } from './bind-filter.js';
import type { Calendar } from './calendar.js';
import { aggregateTerm, linkedTerm, storedTerm, type Term } from './term.js';

/** A formula or a roll-up that has no SQL. The message says what to do. */
export class NoSql extends ExpressionError {}

/**
 * The terms of fields as they are, whoever may read them: for rules, roll-ups and the inputs of formulas.
 * From a record outside tenancy they reach those of one organization. Without a viewpoint they are the same for all.
 */
export class TrueTerms {
  readonly #computed = new Map<FieldModel, Term>();

  constructor(
    readonly schema: Schema,
    private readonly organizationId: string | null | undefined,
    private readonly calendar: Calendar,
    private readonly viewpoint?: () => Viewpoint,
  ) {}

  of(path: FieldPath): Term {
    const [hop, rest] = [path[0], restOf(path)];
    const { model, field } = hop;
    if (rest) {
      return linkedTerm(field, rest[0].model, this.wall(model, rest[0].model), this.of(rest));
    }
    if (field.storage) return storedTerm(field);
    return remember(this.#computed, field, () => {
      const term = isFormula(field) ? this.#formula(hop) : this.#rollup(hop);
      // A roll-up's own filter has its own limit.
      const { operand } = term;
      const counted = operand.kind === 'rollup' ? operand.aggregate : operand;
      if (countParts(counted, LIMITS.formulaParts) <= LIMITS.formulaParts) {
        return { ...term, name: field.name };
      }
      throw this.#noSql(hop, 'It is too long, with the formulas that it reads.');
    });
  }

  /** The records of `to` that count for one of `from`. Within tenancy, a lookup never leaves its organization. */
  wall(from: ObjectModel, to: ObjectModel): Predicate {
    const { organizationId } = this;
    return (
      from.tenanted ||
      !to.tenanted ||
      oneOf(column('organization_id'), organizationId ? [organizationId] : [])
    );
  }

  #formula(hop: Hop): Term {
    const { model, field } = hop;
    try {
      return compileFormula(present(expressionOf(field, 'expression'), 'a formula'), field.scale, {
        term: (names) => this.of(knownPath(names, model, this.schema)),
        viewpoint: () => {
          if (this.viewpoint) return this.viewpoint();
          throw new NoSql(
            `The formula "${field.name}" depends on the user, the clock or the time zone, and a summary is one figure for all. Sum up the fields that it reads, with a "filter" if need be.`,
          );
        },
      });
    } catch (error) {
      const isOwn = error instanceof ExpressionError && !(error instanceof NoSql);
      throw isOwn ? this.#noSql(hop, error.message) : error;
    }
  }

  /** A roll-up is one figure over all children in the parent's organization. */
  #rollup({ model, field }: Hop): Term {
    const { schema } = this;
    const { child, link, source, filter, function: work } = summaryOf(field, model, schema);
    const inner = this.viewpoint ? new TrueTerms(schema, this.organizationId, this.calendar) : this;
    const of = source && inner.of([{ model: child, field: source }]);
    const needsNumber = work === 'sum' || work === 'avg';
    const fits =
      of && isSortable(of.rules) && (!needsNumber || fieldTraits(of.rules).holds === 'number');
    if (of && work !== 'count' && !fits) {
      throw new NoSql(`There is no "${work}" of "${of.name}", which gives a ${of.rules.type}.`);
    }
    const term = aggregateTerm(field.name, work, of);
    const on: [string, string][] = [[present(link.storage, "a summary's link").column, 'id']];
    if (model.tenanted && child.tenanted) on.push(['organization_id', 'organization_id']);
    const where = and(
      this.wall(model, child),
      bindFilter(filter, (name) => inner.#tested(name, child), this.calendar, refuseChildren),
    );
    return {
      ...term,
      operand: { kind: 'rollup', aggregate: term.operand, table: child.table, on, where },
    };
  }

  #tested(name: string, model: ObjectModel): Term {
    const names = name.split('.');
    const path = knownPath(names, model, this.schema);
    if (path.length === names.length && path.length <= LIMITS.pathHops + 1) return this.of(path);
    const message = `"${name}" is no path through at most ${LIMITS.pathHops} single lookups.`;
    throw new ObjectsmithError('INVALID_FILTER', message);
  }

  /** Storing a value is no way out for one that reads other records, the user or the clock. */
  #noSql(hop: Hop, reason: string): NoSql {
    const isStorable = [...pathsBehind([[hop]], this.schema).values()].every((path) => {
      const { field } = endOf(path);
      const formula = isFormula(field) ? expressionOf(field, 'expression') : undefined;
      return (
        path.length === 1 && !isRollup(field) && !(formula && partsOf(formula).some(readsViewpoint))
      );
    });
    const advice = isStorable
      ? 'A field of a stored type, such as number or text, can have any "expression" and be used here.'
      : 'Use the fields that it reads, or write it with arithmetic, comparisons and "? :".';
    const { type, name } = hop.field;
    return new NoSql(
      `The ${type} "${name}" cannot be filtered, sorted or summed. ${reason} ${advice}`,
    );
  }
}

function refuseChildren(): never {
  throw new ObjectsmithError(
    'INVALID_FILTER',
    'A summary\'s filter takes no "$some" or "$none". Count those records in a summary of the child, and test that.',
  );
}
