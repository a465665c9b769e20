import { checkCompilation } from '@objectsmith/engine';
import { checkRegistry, definitionOf, keyOf, type ItemRow } from '@objectsmith/registry';
import {
  isJsonObject,
  issueAt,
  SYSTEM_FIELDS,
  type Findings,
  type Issue,
  type Json,
} from '@objectsmith/spec';
import type { Run } from '../change-set.js';
import type { Proposal } from './propose.js';

/** Step 2: every reference, dependency and expression must hold in the next snapshot. All faults are gathered. */
export function check(run: Run, proposal: Proposal): Findings {
  const { next, items, drafts, packages, affected, setAside } = proposal;
  const found = checkRegistry(next.registry, affected, {
    items,
    packageIds: packages.map(({ id }) => id),
    malformed: setAside,
  });
  const problems = [...proposal.problems, ...found.problems];
  const faulty = new Set(problems.map(keyOf));
  problems.push(
    ...checkCompilation(
      next,
      affected.filter((row) => !faulty.has(keyOf(row)) && setAside.size === 0),
    ),
  );

  for (const { after } of [...items, ...drafts]) {
    if (!after) continue;
    if (after.packageId !== null && !next.registry.packages.has(after.packageId)) {
      problems.push(
        issueAt(after, [], 'unknown_package', `Its package "${after.packageId}" is not installed.`),
      );
    }
    problems.push(...credentialIssues(after));
  }
  const { columnLimit } = run.session.schema;
  for (const { object, entry } of proposal.binding.tables) {
    if (next.storage.columnsOf(entry.id).length + SYSTEM_FIELDS.length <= columnLimit) continue;
    const message = `A table has at most ${columnLimit} columns, retired ones included. Purge some first.`;
    problems.push(
      issueAt({ type: 'object', name: object.name }, ['fields'], 'too_many_columns', message),
    );
  }
  return { problems, warnings: [...proposal.warnings, ...found.warnings] };
}

/** An item is served and logged as it is, so a credential in it would lie in the clear. */
function credentialIssues(row: ItemRow): Issue[] {
  const holdsCredential = (value: Json | undefined): boolean =>
    Array.isArray(value)
      ? value.some(holdsCredential)
      : isJsonObject(value) &&
        (Boolean(value.secret ?? value.signingSecret) ||
          Object.values(value).some(holdsCredential));
  return (definitionOf(row, 'flow')?.nodes ?? []).flatMap(({ config }, at) =>
    holdsCredential(config)
      ? [
          issueAt(
            row,
            ['nodes', at, 'config'],
            'cannot_run',
            'This runtime has no store for credentials. Leave the secret out.',
          ),
        ]
      : [],
  );
}
