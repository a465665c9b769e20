import type { Command } from 'commander';
import { counted, printJson } from '../output/terminal.js';

export function addValidate(program: Command): void {
  program
    .command('validate')
    .description('check an app as a server would; exits with 1 on any problem')
    .argument('[config]', 'a config, a manifest or a folder (default: the current one)')
    .option('--json', 'print JSON')
    .action(async (given: string | undefined, { json }: { json?: boolean }) => {
      const [{ loadProject }, { checkProject, demandSound }] = await Promise.all([
        import('../project/load-project.js'),
        import('../project/try-project.js'),
      ]);
      const project = await loadProject(given);
      const verdict = await checkProject(project);
      if (json) printJson({ valid: verdict.problems.length === 0, ...verdict });
      demandSound(verdict);
      if (!json) {
        console.log(
          `Valid: ${counted(project.manifests.length, 'package')}, ${counted(verdict.warnings.length, 'warning')}.`,
        );
      }
    });
}
