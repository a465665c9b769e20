import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Command } from 'commander';
import { counted } from '../output/terminal.js';
import { connect, reaching, type RemoteOptions } from '../remote/connect.js';

export function addTypes(program: Command): void {
  reaching(program.command('types'))
    .description("print TypeScript types for an app's objects, which type the client's calls")
    .argument(
      '[config]',
      "a config, a manifest or a folder (default: the current one; with --url, or without an app here, the server's objects)",
    )
    .option('--out <file>', 'write them to a file')
    .action(
      async (
        given: string | undefined,
        options: RemoteOptions & { out?: string },
        command: Command,
      ) => {
        const [{ findEntries, loadProject }, { formatTypes }] = await Promise.all([
          import('../project/load-project.js'),
          import('../output/format-types.js'),
        ]);
        const isRemote =
          given === undefined &&
          (command.getOptionValueSource('url') === 'cli' || findEntries().length === 0);
        const objects = isRemote
          ? (await connect(options).api.listMetaItems({ type: 'object' })).items
          : await (await import('../project/try-project.js')).objectsOf(await loadProject(given));
        if (options.out === undefined) process.stdout.write(formatTypes(objects));
        else {
          mkdirSync(dirname(options.out), { recursive: true });
          writeFileSync(options.out, formatTypes(objects));
          console.log(`Wrote the types of ${counted(objects.length, 'object')} to ${options.out}.`);
        }
      },
    );
}
