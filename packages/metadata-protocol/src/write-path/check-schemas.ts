import { schemaFault, schemasIn } from '@objectsmith/engine';
import type { ItemRow } from '@objectsmith/registry';
import { issueAt, sameJson, type Issue } from '@objectsmith/spec';
import type { ChangeContext } from '../change-context.js';

/** Of the JSON Schemas that are new in some items, those that cannot run. */
export async function checkSchemas(
  context: ChangeContext,
  rows: readonly ItemRow[],
): Promise<Issue[]> {
  const issues: Issue[] = [];
  for (const row of rows) {
    const published = schemasIn(context.snapshot.registry.served(row));
    for (const { schema, path } of schemasIn(row)) {
      if (published.some((each) => sameJson(each.schema, schema))) continue;
      const fault = await context.once(`schema ${JSON.stringify(schema)}`, () =>
        schemaFault(schema, context.services.environment.partyOf(context.caller)),
      );
      if (fault === undefined) continue;
      issues.push(issueAt(row, path, 'invalid_schema', `The schema is not valid. ${fault}`));
    }
  }
  return issues;
}
