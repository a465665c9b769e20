import type { Command } from 'commander';
import { findProject, loadProject } from '../project/load-project.js';
import { runServer } from '../serving/run-server.js';

export function addServe(program: Command): void {
  program
    .command('serve')
    .description('run an app; with no config, an empty environment')
    .argument('[config]', 'a config or a manifest (default: objectsmith.config.ts)')
    .option(
      '--force',
      'load packages although they are older than the stored ones, or hide stored values',
    )
    .action(async (given: string | undefined, { force = false }: { force?: boolean }) => {
      const path = findProject(given);
      await runServer(path === undefined ? {} : (await loadProject(path)).config, force);
    });
}
