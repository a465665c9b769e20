import type { Command } from 'commander';
import { connect } from '../remote/connect.js';
import { findCommit } from '../remote/find-commit.js';
import { changing, planThenApply, type ChangeOptions } from '../remote/plan-then-apply.js';

export function addRevert(program: Command): void {
  changing(program.command('revert'))
    .description('undo one commit, with its data, and keep the later ones')
    .argument('<id>', 'the package')
    .argument('<commit>', 'the commit, as "log" shows it')
    .action(async (id: string, commit: string, options: ChangeOptions) => {
      const client = connect(options);
      const input = { id, commitId: await findCommit(client, id, commit) };
      await planThenApply(
        {
          plan: () => client.plan.revertCommit(input),
          apply: (sent) => client.api.revertCommit({ ...input, ...sent }),
        },
        options,
      );
    });
}
