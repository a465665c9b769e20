import { issueAt, type Findings } from '@objectsmith/spec';
import type { ChangeContext } from '../change-context.js';
import { targetOf } from '../rows/convert-column.js';
import type { Proposal } from '../write-path/propose.js';

/**
 * The places that go on comparing a field with a text, although its names become ids or its ids names. A row rule
 * would then open other records than before, so that is a problem.
 */
export function comparedValues(
  { snapshot: { registry }, services: { rules } }: ChangeContext,
  { binding, next }: Proposal,
): Findings {
  const findings: Findings = { problems: [], warnings: [] };
  const turned = binding.tables.flatMap(({ object, columns }) =>
    columns
      .filter(
        ({ source, entry, previous }) =>
          previous && source && !targetOf(source.shape) !== !targetOf(entry.shape),
      )
      .map(({ field }) => ({ object: object.name, field })),
  );
  for (const row of turned.length > 0 ? next.registry.list() : []) {
    const old = rules.holdsRecords(row) ? undefined : registry.served(row);
    const stood = new Set(old && rules.optionsIn(old, registry).map(({ option }) => option));
    for (const { target, field: name, option, path } of rules.optionsIn(row, next.registry)) {
      const { field } =
        turned.find((each) => each.object === target.name && each.field.name === name) ?? {};
      if (!field || option === '' || !stood.has(option)) continue;
      const holds = field.reference ? 'ids in place of names' : 'names in place of ids';
      const message = `"${field.name}" will hold ${holds}, so "${String(option)}" here no longer matches its records. Change this too.`;
      findings[row.type === 'permission' ? 'problems' : 'warnings'].push(
        issueAt(row, path, 'stale_comparison', message),
      );
    }
  }
  return findings;
}
