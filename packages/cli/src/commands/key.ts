import type { KeyScope } from '@objectsmith/spec';
import type { Command } from 'commander';
import { printJson, printTable } from '../output/terminal.js';
import { connect, remote, type RemoteOptions } from '../remote/connect.js';
import { goBack } from '../remote/go-back.js';
import { momentGiven } from '../remote/moment-given.js';
import { changing, type ChangeOptions } from '../remote/plan-then-apply.js';

interface CreateOptions extends RemoteOptions {
  scopes: KeyScope[];
  objects?: string[];
  expires?: string;
}

const namesIn = (text: string): string[] => text.split(',').map((name) => name.trim());

export function addKey(program: Command): void {
  const keys = program.command('key').description('manage your API keys');

  remote(keys.command('create'))
    .description('make an API key, and print it. This takes the token of a session')
    .argument('<name>', 'what history calls it')
    .requiredOption(
      '--scopes <names>',
      'what it may do, with commas between them: records:read, records:write, metadata:read, metadata:plan, metadata:draft or metadata:publish',
      namesIn,
    )
    .option('--objects <names>', 'only the records of these objects', namesIn)
    .option('--expires <moment>', 'when it ends, as in 2031-04-09T13:45:00Z', momentGiven)
    .action(async (name: string, options: CreateOptions) => {
      const { scopes, objects, expires } = options;
      const body = { name, scopes, objects, expires_at: expires };
      const made = await connect(options).api.createKey({ body });
      if (options.json) printJson(made);
      else console.log(made.key);
    });

  remote(keys.command('list'))
    .description('list your API keys in the active organization')
    .option('--all', "everyone's, with their users. This is for those who manage members")
    .action(async (options: RemoteOptions & { all?: boolean }) => {
      const { all } = options;
      const answer = await connect(options).api.listKeys({ query: { all } });
      if (options.json) printJson(answer);
      else if (answer.keys.length === 0) console.log('No keys.');
      else {
        const rows = answer.keys.map(({ id, name, scopes, objects, ...key }) => [
          id,
          name,
          scopes?.join(',') ?? 'all',
          objects?.join(',') ?? 'all',
          key.expires_at ?? 'never',
          ...(all ? [key.user_id] : []),
        ]);
        printTable(['KEY', 'NAME', 'SCOPES', 'OBJECTS', 'ENDS', ...(all ? ['USER'] : [])], rows);
      }
    });

  remote(keys.command('revoke'))
    .description('end an API key at once: one of yours, or of a member whom you manage')
    .argument('<id>', 'the key, as "key list" shows it')
    .action(async (id: string, options: RemoteOptions) => {
      const answer = await connect(options).api.deleteKey({ id });
      if (options.json) printJson(answer);
      else console.log(`Revoked. "objectsmith key undo ${answer.id}" takes back its changes.`);
    });

  changing(keys.command('undo'))
    .description("take back an API key's changes to records, and keep those of others")
    .argument('<id>', 'the key, which may have been revoked')
    .option('--since <moment>', 'only from a moment on, as in 2031-04-09T13:45:00Z', momentGiven)
    .action(async (id: string, options: ChangeOptions & { since?: string }) => {
      const [client, { since }] = [connect(options), options];
      await goBack(
        {
          plan: () => client.plan.undoKeyChanges({ id, body: { since } }),
          apply: (confirmed) => client.api.undoKeyChanges({ id, body: { since, ...confirmed } }),
          needsForce: ({ conflicts }) => conflicts.length > 0,
        },
        options,
      );
    });
}
