import { didYouMean, issueAt, USER_OBJECT, type Findings } from '@objectsmith/spec';
import { keyOf, type ItemRow } from '../item-row.js';
import type { ItemRules } from '../item-rules.js';
import type { Reference } from '../references/reference.js';
import type { Registry } from '../registry.js';
import { fieldMeant, lookupTarget } from '../steps.js';

/** Reports what an item names that does not exist. Targets in `skipped` have faults of their own. */
export function checkReferences(
  rules: ItemRules,
  row: ItemRow,
  [before, registry]: [Registry, Registry],
  skipped: ReadonlySet<string>,
): Findings {
  const findings: Findings = { problems: [], warnings: [] };
  const reported = new Set<string>();
  for (const reference of rules.referencesOf(row, registry)) {
    if (reference.isLoose) continue;
    const named = `${keyOf(reference.target)}.${reference.field ?? ''}`;
    if (skipped.has(keyOf(reference.target)) || reported.has(named)) continue;
    let fault = missing(reference, registry);
    if (fault === undefined || (reference.isInferred && !existsIn(before, reference))) continue;
    if (reference.isShared) {
      fault += ' The name stands for something else here too, so it follows no rename.';
    }
    // A seed names each field once in every record, and a view its object up to three times.
    if (rules.holdsRecords(row) || (row.type === 'view' && !reference.field)) reported.add(named);
    // A capability that nobody declares opens nothing here, though a host may act on it.
    const list = reference.target.type === 'capability' ? findings.warnings : findings.problems;
    list.push(issueAt(row, reference.path, 'unknown_reference', fault));
  }
  return findings;
}

function existsIn(registry: Registry, { target, field }: Reference): boolean {
  if (field === undefined) return registry.served(target) !== undefined;
  return registry.object(target.name)?.fields.has(field) === true;
}

/** Says what a reference names that does not exist, if it does. */
export function missing(reference: Reference, registry: Registry): string | undefined {
  const { target, field, behind, mayBeMaster } = reference;
  if (field !== undefined) {
    const object = behind ? lookupTarget(registry, target.name) : registry.object(target.name);
    const meant = object && fieldMeant(object, field);
    if (!object || (meant && (meant.name === field || mayBeMaster))) return undefined;
    return `"${target.name}" has no field "${field}".${didYouMean(field, object.fields.keys())}`;
  }
  if (registry.served(target) || (target.type === 'object' && target.name === USER_OBJECT)) {
    return undefined;
  }
  if (target.type === 'capability' && registry.catalog.capabilities.has(target.name)) {
    return undefined;
  }
  // What was inferred is no misspelling, and under a wall the others may be another tenant's.
  const known = reference.isInferred ? [] : registry.list(target.type).map((row) => row.name);
  return `There is no ${target.type} "${target.name}".${didYouMean(target.name, known)}`;
}
