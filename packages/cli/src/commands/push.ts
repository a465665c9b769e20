import type { Command } from 'commander';
import { CliError } from '../cli-error.js';
import { formatMarkdown } from '../output/format-markdown.js';
import { formatPlan, isEmptyPlan } from '../output/format-plan.js';
import { paint, printJson } from '../output/terminal.js';
import { connect, remote, type RemoteOptions } from '../remote/connect.js';
import {
  changing,
  planOf,
  planThenApply,
  type Change,
  type ChangeOptions,
} from '../remote/plan-then-apply.js';

interface DeployOptions extends RemoteOptions {
  package?: string;
  sampleData: boolean;
  force?: boolean;
}

function deploying(command: Command): Command {
  return command
    .argument('[config]', 'a config, a manifest or a folder (default: the current one)')
    .option('--package <id>', 'only this package')
    .option('--no-sample-data', 'load no seeds')
    .option('--force', 'allow a version that is older than the one there');
}

async function changeFor(given: string | undefined, options: DeployOptions): Promise<Change> {
  const [{ loadProject }, { deployment }, { headerOf }] = await Promise.all([
    import('../project/load-project.js'),
    import('../remote/deployment.js'),
    import('@objectsmith/spec'),
  ]);
  const { manifests, config } = await loadProject(given);
  const chosen = manifests.filter(
    (manifest) => options.package === undefined || headerOf(manifest).id === options.package,
  );
  if (chosen.length === 0) {
    throw new CliError(
      options.package === undefined
        ? 'The config lists no package.'
        : `The config has no package "${options.package}".`,
    );
  }
  return deployment(connect(options), chosen, {
    withSampleData: options.sampleData && config.withSampleData !== false,
    force: options.force === true,
  });
}

/** `plan`, and `push`, which applies what it shows. */
export function addPush(program: Command): void {
  deploying(remote(program.command('plan')))
    .description('show what "push" would do to a server')
    .option('--exit-code', 'exit with 2 if there are changes')
    .option('--markdown', 'print a comment for a pull request')
    .action(
      async (
        given: string | undefined,
        options: DeployOptions & { exitCode?: boolean; markdown?: boolean },
      ) => {
        const plan = await planOf(await changeFor(given, options));
        if (options.json) printJson(plan);
        else console.log(options.markdown ? formatMarkdown(plan) : formatPlan(plan, paint));
        if (plan.problems.length > 0) process.exitCode = 1;
        else if (options.exitCode && !isEmptyPlan(plan)) process.exitCode = 2;
      },
    );

  deploying(changing(program.command('push')))
    .description("give a server the app's packages as they are in the files")
    .action(async (given: string | undefined, options: DeployOptions & ChangeOptions) =>
      planThenApply(await changeFor(given, options), options),
    );
}
