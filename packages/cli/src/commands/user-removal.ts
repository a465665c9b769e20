import type { Client } from '@objectsmith/client';
import type { NamedUser } from '@objectsmith/spec';
import type { Command } from 'commander';
import { printUserErasurePlan } from '../output/print-removal.js';
import { printJson } from '../output/terminal.js';
import { connect, remote, type RemoteOptions } from '../remote/connect.js';
import { organizationIdOf } from '../remote/organization-id-of.js';
import { changing, type ChangeOptions } from '../remote/plan-then-apply.js';
import { planThenErase } from '../remote/plan-then-erase.js';

interface Scope {
  organization?: string;
  everywhere?: boolean;
}

const SWITCHES = [
  ['deactivate', "end a member's access on a running server, and keep their records"],
  ['reactivate', 'give a deactivated member their access back'],
] as const;

/** The subcommands of `user` that deactivate, reactivate and erase one. */
export function addUserRemoval(users: Command): void {
  for (const [verb, description] of SWITCHES) {
    naming(remote(users.command(verb)))
      .description(description)
      .action(async (user: string, options: RemoteOptions & Scope) => {
        const { api } = connect(options);
        const answer = await api[`${verb}User`]({ body: await namedUser(api, user, options) });
        if (options.json) printJson(answer);
        else console.log(`${user} is ${verb}d.`);
      });
  }

  naming(changing(users.command('erase')))
    .description('erase a present or former member, and hand their records to another')
    .option('--heir <user>', 'the address or id of the member who gets their records')
    .option('--clear <fields>', 'user fields to empty in place of that, as in crm_deal.approver')
    .action(
      async (user: string, options: ChangeOptions & Scope & { heir?: string; clear?: string }) => {
        const { api, plan } = connect(options);
        const clear = options.clear?.split(',').map((name) => name.trim());
        const body = { ...(await namedUser(api, user, options)), heir: options.heir, clear };
        await planThenErase(
          {
            plan: () => plan.eraseUser({ body }),
            print: printUserErasurePlan,
            apply: ({ userId }) => api.eraseUser({ body: { ...body, user: userId, force: true } }),
            outcome: ({ isDone }) =>
              isDone ? 'Erased.' : 'Their access has ended, and the server goes on with the rest.',
          },
          options,
        );
      },
    );
}

function naming(command: Command): Command {
  return command
    .argument('<user>', 'their address or id')
    .option('--organization <organization>', 'for the operator: another than the active one')
    .option('--everywhere', 'for the operator: the whole account');
}

async function namedUser(api: Client['api'], user: string, scope: Scope): Promise<NamedUser> {
  const { organization, everywhere } = scope;
  const organizationId =
    organization && organizationIdOf(organization, await api.listOrganizations());
  return { user, organizationId, everywhere };
}
