import type { Command } from 'commander';
import { connect } from '../remote/connect.js';
import { changing, planThenApply, type ChangeOptions } from '../remote/plan-then-apply.js';

export function addUninstall(program: Command): void {
  changing(program.command('uninstall'))
    .description('remove a package from a server; "revert" brings it back with its data')
    .argument('<id>', 'the package')
    .option('--keep-data', 'let a later install find its records')
    .action(async (id: string, options: ChangeOptions & { keepData?: boolean }) => {
      const client = connect(options);
      const route =
        (await client.api.getPackage({ id })).source === 'installed'
          ? 'uninstallPackage'
          : 'deletePackage';
      const { keepData } = options;
      await planThenApply(
        {
          plan: () => client.plan[route]({ id, query: { keepData } }),
          apply: (sent) => client.api[route]({ id, ...sent, query: { ...sent.query, keepData } }),
        },
        options,
      );
    });
}
