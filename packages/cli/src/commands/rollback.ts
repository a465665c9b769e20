import type { Command } from 'commander';
import { connect } from '../remote/connect.js';
import { findCommit } from '../remote/find-commit.js';
import { changing, planThenApply, type ChangeOptions } from '../remote/plan-then-apply.js';

export function addRollback(program: Command): void {
  changing(program.command('rollback'))
    .description('return a package to how it stood after a commit')
    .argument('<id>', 'the package')
    .argument('<commit>', 'the commit, as "log" shows it')
    .action(async (id: string, commit: string, options: ChangeOptions) => {
      const client = connect(options);
      const input = { id, body: { commitId: await findCommit(client, id, commit) } };
      await planThenApply(
        {
          plan: () => client.plan.rollbackToPackageCommit(input),
          apply: (sent) => client.api.rollbackToPackageCommit({ ...input, ...sent }),
        },
        options,
      );
    });
}
