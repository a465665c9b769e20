import type { Command } from 'commander';
import { printRemovalPlan } from '../output/print-removal.js';
import { inert, printJson, printTable } from '../output/terminal.js';
import { connect, remote, type RemoteOptions } from '../remote/connect.js';
import { organizationIdOf } from '../remote/organization-id-of.js';
import { changing, type ChangeOptions } from '../remote/plan-then-apply.js';
import { planThenErase } from '../remote/plan-then-erase.js';

const NAMED = ['<organization>', 'its slug or id'] as const;
const query = { force: true };

/** The subcommands of `tenant` that remove, restore and erase one, on a running server. */
export function addTenantRemoval(tenant: Command): void {
  changing(tenant.command('remove'))
    .description('end all access to an organization, and erase it later')
    .argument(NAMED[0], 'its id, or its slug if you are a member')
    .action(async (name: string, options: ChangeOptions) => {
      const { api, plan } = connect(options);
      const body = { organizationId: organizationIdOf(name, await api.listOrganizations()) };
      await planThenErase(
        {
          plan: () => plan.deleteOrganization({ body }),
          print: printRemovalPlan,
          apply: () => api.deleteOrganization({ body, query }),
          outcome: ({ eraseAt }) => `Removed. The operator can restore it until ${eraseAt}.`,
        },
        options,
      );
    });

  remote(tenant.command('removed'))
    .description('list the removed organizations')
    .action(async (options: RemoteOptions) => {
      const removed = await connect(options).api.listRemovedOrganizations();
      if (options.json) printJson(removed);
      else if (removed.length === 0) console.log('No organization is removed.');
      else {
        printTable(
          ['SLUG', 'NAME', 'REMOVED', 'ERASURE'],
          removed.map(({ slug, name, removedAt, state, eraseAt, failure }) => [
            slug,
            name,
            removedAt,
            state === 'removed' ? eraseAt : `under way${failure === null ? '' : `. ${failure}`}`,
          ]),
        );
      }
    });

  remote(tenant.command('restore'))
    .description('bring a removed organization back whole')
    .argument(...NAMED)
    .action(async (name: string, options: RemoteOptions) => {
      const { api } = connect(options);
      const organizationId = organizationIdOf(name, await api.listRemovedOrganizations());
      const restored = await api.restoreOrganization({ body: { organizationId } });
      if (options.json) printJson(restored);
      else console.log(`${inert(restored.name)} is restored.`);
    });

  changing(tenant.command('erase'))
    .description('erase a removed organization now')
    .argument(...NAMED)
    .action(async (name: string, options: ChangeOptions) => {
      const { api, plan } = connect(options);
      const body = { organizationId: organizationIdOf(name, await api.listRemovedOrganizations()) };
      await planThenErase(
        {
          plan: () => plan.eraseOrganization({ body }),
          print: printRemovalPlan,
          apply: () => api.eraseOrganization({ body, query }),
          outcome: () => 'The erasure has begun. "tenant removed" lists it until it has ended.',
        },
        options,
      );
    });
}
