import type { Command } from 'commander';
import { counted, printJson, printTable } from '../output/terminal.js';
import { connect, remote, type RemoteOptions } from '../remote/connect.js';
import { SHORT_ID } from '../remote/find-commit.js';
import { listCommits } from '../remote/list-commits.js';

export function addLog(program: Command): void {
  remote(program.command('log'))
    .description("list a package's commits, newest first")
    .argument('<id>', 'the package')
    .option('--limit <count>', 'how many to list', Number, 50)
    .action(async (id: string, options: RemoteOptions & { limit: number }) => {
      const commits = await listCommits(connect(options), id, options.limit);
      if (options.json) printJson({ commits });
      else if (commits.length === 0) console.log('No commits.');
      else {
        const rows = commits.map((commit) => [
          commit.id.slice(-SHORT_ID),
          commit.createdAt.replace(/\.\d+/, ''),
          counted(commit.itemCount, 'item'),
          commit.message,
        ]);
        printTable(['COMMIT', 'WHEN', 'SIZE', 'MESSAGE'], rows);
      }
    });
}
