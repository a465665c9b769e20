import { filterFault } from '@objectsmith/core';
import {
  dateTokenIssues,
  inDottedName,
  inFilter,
  type CheckSetting,
  type Reference,
  type Registry,
} from '@objectsmith/registry';
import { issueAt, type Findings, type Issue } from '@objectsmith/spec';
import { membersOf, noSuchMember, pathMeant, type Dataset } from './members.js';
import type { Use } from './uses.js';

/** The datasets that some uses name, and the fields and options in their filters. */
export function useReferences(uses: readonly Use[], registry: Registry): Reference[] {
  return uses.flatMap(({ dataset: name, path, filters }) => {
    if (name === undefined) return [];
    const dataset = registry.definition('dataset', name);
    const named = filters.flatMap(({ filter, path: place }) => [
      ...inFilter(dataset?.object ?? '', filter, place),
    ]);
    return [
      { target: { type: 'dataset', name }, path: [...path, 'dataset'], isInferred: true },
      ...(dataset ? pastDimensions(named, dataset, registry) : named),
    ];
  });
}

/** Whether a filter means a dimension where it seems to name a field. */
export function namesDimension(
  { target, field, behind }: Reference,
  dataset: Dataset,
  registry: Registry,
): boolean {
  const isOwn = field !== undefined && !behind && target.name === dataset.object;
  return isOwn && pathMeant(dataset, field, registry) !== field;
}

/** A dimension is no field, but the values that it is compared with are those of one. */
export function pastDimensions(
  references: readonly Reference[],
  dataset: Dataset,
  registry: Registry,
): Reference[] {
  return references.flatMap((reference) => {
    if (!namesDimension(reference, dataset, registry)) return [reference];
    const path = pathMeant(dataset, reference.field ?? '', registry);
    const end = inDottedName(dataset.object, path, reference.path).at(-1);
    return reference.option === undefined
      ? []
      : [{ ...reference, field: end?.field, behind: end?.behind }];
  });
}

export function checkUses(uses: readonly Use[], { row, registry }: CheckSetting): Findings {
  const problems: Issue[] = dateTokenIssues(row, useReferences(uses, registry), registry);
  const warnings: Issue[] = [];
  for (const { dataset: name, path, mentions, filters } of uses) {
    const place = [...path, 'dataset'];
    if (name === undefined) {
      warnings.push(
        issueAt(row, place, 'no_effect', 'Without a "dataset", this shows no figures.'),
      );
      continue;
    }
    const dataset = registry.definition('dataset', name);
    if (!dataset) {
      const message = registry.served({ type: 'dataset', name })
        ? `The dataset "${name}" is malformed. Save it again to see why.`
        : `There is no dataset "${name}".`;
      problems.push(issueAt(row, place, 'unknown_reference', message));
      continue;
    }
    for (const { name: member, kind, path: at, isLoose } of mentions) {
      if (isLoose || membersOf(dataset, kind).some((each) => each.name === member)) continue;
      problems.push(issueAt(row, at, 'unknown_reference', noSuchMember(dataset, kind, member)));
    }
    // These are warnings, so that a package with an operator of another runtime still installs.
    for (const { filter, path: at } of filters) {
      const fault = filterFault(filter);
      if (fault) {
        warnings.push(issueAt(row, at, 'invalid_filter', `${fault} This shows no figures.`));
      }
    }
  }
  return { problems, warnings };
}
