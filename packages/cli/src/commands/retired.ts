import type { Command } from 'commander';
import { CliError } from '../cli-error.js';
import { printJson, printTable } from '../output/terminal.js';
import { connect, remote, type RemoteOptions } from '../remote/connect.js';
import { changing, planThenApply, type ChangeOptions } from '../remote/plan-then-apply.js';

const nameOf = ({ object, field }: { object: string; field?: string }): string =>
  field === undefined ? object : `${object}.${field}`;

export function addRetired(program: Command): void {
  const retired = program
    .command('retired')
    .description('the tables and columns that are hidden and kept');

  remote(retired.command('list'))
    .description('list retired storage')
    .action(async (options: RemoteOptions) => {
      const { items } = await connect(options).api.listRetired();
      if (options.json) printJson({ items });
      else if (items.length === 0) console.log('Nothing is retired.');
      else {
        printTable(
          ['ID', 'STORAGE', 'ROWS', 'RETIRED', 'WHY'],
          items.map((item) => [
            item.id,
            nameOf(item),
            String(item.rows),
            item.retiredAt,
            item.reason === 'converted' ? `converted from ${String(item.type)}` : item.reason,
          ]),
        );
      }
    });

  changing(retired.command('purge'))
    .description('destroy retired storage for good')
    .argument('<storage...>', 'ids from "retired list", or names such as crm_contact.fax')
    .action(async (given: string[], options: ChangeOptions) => {
      const client = connect(options);
      const { items } = await client.api.listRetired();
      const ids = given.map((each) => {
        const named = items.filter((item) => nameOf(item) === each);
        if (named.length > 1) {
          throw new CliError(
            `${named.length} retired entries are named "${each}". Give the id of the one you mean.`,
          );
        }
        return named[0]?.id ?? each;
      });
      const input = { body: { ids } };
      await planThenApply(
        {
          plan: () => client.plan.purgeRetired(input),
          apply: (sent) => client.api.purgeRetired({ ...input, ...sent }),
        },
        options,
      );
    });
}
