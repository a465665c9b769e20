import type { Fault } from './planted-fault.js';

/** A guard, and the test that has to notice when it is gone. */
export interface Ablation extends Fault {
  name: string;
  suite: string;
  /** Part of the test's title, as a regular expression. */
  test: string;
}

export const ABLATIONS: readonly Ablation[] = [
  {
    name: 'organization-refusal',
    file: 'packages/metadata-protocol/src/admit/refuse-organization-scope.ts',
    anchor: 'if (namesOrganization(request.organizationId))',
    replacement: 'if (false)',
    suite: 'packages/dogfood/test/metadata/organization-scope.test.ts',
    test: 'isolated, refuses an organization on every write verb',
  },
  {
    name: 'wall-verdict',
    file: 'packages/core/src/tenancy/walled-catalog-write-verdict.ts',
    anchor: '!isWalled(posture) || access.isOperator',
    replacement: 'true',
    suite: 'packages/dogfood/test/access/metadata-wall.test.ts',
    test: 'isolated refuses a tenant every change to the catalog',
  },
  {
    name: 'record-wall',
    file: 'packages/engine/src/access/policy.ts',
    anchor: "oneOf(column('organization_id'), organizationIds)",
    replacement: 'true',
    suite: 'packages/dogfood/test/access/record-wall.test.ts',
    test: 'isolated shows nothing of another organization that a filter names',
  },
  {
    name: 'revert-conflict',
    file: 'packages/metadata-protocol/src/verbs/discard-package-drafts.ts',
    anchor: 'if (!wasPublished)',
    replacement: 'if (false)',
    suite: 'packages/dogfood/test/metadata/publishing.test.ts',
    test: 'gives each of revert.s answers',
  },
];

/** One run of the tests of some ablations. They run from source, so nothing is built. */
export function testCommand(ablations: readonly Ablation[]): string {
  const suites = ablations.map(({ suite }) => suite).join(' ');
  const tests = ablations.map(({ test }) => test).join('|');
  return `node node_modules/vitest/vitest.mjs run --project better-sqlite3 --maxWorkers 1 --experimental.fsModuleCache ${suites} -t "${tests}"`;
}
