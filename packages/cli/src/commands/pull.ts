import { join } from 'node:path';
import type { Command } from 'commander';
import { counted, printJson, withProgress } from '../output/terminal.js';
import { connect, remote, type RemoteOptions } from '../remote/connect.js';

export function addPull(program: Command): void {
  remote(program.command('pull'))
    .description("write a server's package as files, one an item")
    .argument('<id>', 'the package')
    .option('--out <dir>', 'where to write (default: packages/<id>)')
    .action(async (id: string, options: RemoteOptions & { out?: string }) => {
      const { writePackageFolder } = await import('../project/package-folder.js');
      const folder = options.out ?? join('packages', id);
      const files = writePackageFolder(
        folder,
        await withProgress('Pulling', connect(options).api.exportPackage({ id })),
      );
      if (options.json) printJson({ id, files });
      else {
        console.log(`Pulled ${id} into ${folder}: ${counted(files.length - 1, 'item')}.`);
        console.log('To send it to another server, give that folder to "objectsmith push".');
      }
    });
}
