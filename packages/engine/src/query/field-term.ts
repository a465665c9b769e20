import { present } from '@objectsmith/core';
import { and, column, oneOf } from '@objectsmith/driver-sql';
import { fieldTraits } from '@objectsmith/spec';
import type { Policies } from '../access/policies.js';
import { knownField, type FieldModel, type ObjectModel } from '../model/object-model.js';
import { summaryOf } from '../model/summary.js';
import { bindFilter } from './bind-filter.js';
import { aggregateTerm, storedTerm, type Term } from './term.js';

/**
 * The term of a stored field or a summary. A summary is one figure over all children in the parent's
 * organization, whoever asks. A parent outside tenancy has none, so there the caller's active one counts.
 */
export function fieldTerm(
  field: FieldModel,
  model: ObjectModel,
  policies: Policies,
  code: Parameters<typeof storedTerm>[1],
): Term {
  if (fieldTraits(field).filledBy !== 'rollup') return storedTerm(field, code);
  const summary = summaryOf(field, model, policies.schema);
  const { child, link, source } = summary;
  const term = aggregateTerm(field.name, summary.function, source && storedTerm(source, code));
  const on: [string, string][] = [[present(link.storage, "a summary's link").column, 'id']];
  if (model.tenanted && child.tenanted) on.push(['organization_id', 'organization_id']);
  const { active } = policies.access;
  const where = and(
    model.tenanted ||
      !child.tenanted ||
      oneOf(column('organization_id'), active ? [active.organizationId] : []),
    bindFilter(
      summary.filter,
      (name) => storedTerm(knownField(child, name), code),
      policies.calendar,
    ),
  );
  return {
    ...term,
    operand: { kind: 'rollup', aggregate: term.operand, table: child.table, on, where },
  };
}
