import type { Change } from '@objectsmith/spec';
import type { Command } from 'commander';
import { formatCounts } from '../output/format-counts.js';
import { printJson, printTable } from '../output/terminal.js';
import { connect, remote, type RemoteOptions } from '../remote/connect.js';
import { momentGiven } from '../remote/moment-given.js';

interface Options extends RemoteOptions {
  user?: string;
  key?: string;
  object?: string;
  from?: string;
  to?: string;
  limit: number;
}

const PAGE = 1000;

export function addChanges(program: Command): void {
  remote(program.command('changes'))
    .description("list the changes to an organization's records, newest first")
    .option('--user <id>', 'only those of one user')
    .option('--key <id>', 'only those of one API key')
    .option('--object <name>', 'only those that wrote to an object')
    .option('--from <moment>', 'only from a moment on, as in 2031-04-09T13:45:00Z', momentGiven)
    .option('--to <moment>', 'only up to a moment', momentGiven)
    .option('--limit <count>', 'how many to list', Number, 50)
    .action(async (options: Options) => {
      const { user: userId, key: keyId, object, from, to, limit } = options;
      const client = connect(options);
      const changes: Change[] = [];
      let cursor: string | undefined;
      do {
        const top = Math.min(limit - changes.length, PAGE);
        const page = await client.api.listChanges({
          query: { userId, keyId, object, from, to, top, cursor },
        });
        changes.push(...page.changes);
        cursor = page.nextCursor ?? undefined;
      } while (cursor !== undefined && changes.length < limit);

      if (options.json) printJson({ changes });
      else if (changes.length === 0) console.log('No changes.');
      else {
        const rows = changes.map(({ id, at, userId: user, key, cause, subject, objects }) => [
          id,
          at,
          `${user ?? ''}${key ? ` (key ${key.name})` : ''}`.trim(),
          subject === null ? cause : `${cause} ${subject}`,
          objects.map(formatCounts).join('; '),
        ]);
        printTable(['CHANGE', 'WHEN', 'USER', 'CAUSE', 'RECORDS'], rows);
      }
    });
}
