import type { Plan } from '@objectsmith/spec';
import type { Command } from 'commander';
import { CliError } from '../cli-error.js';
import { formatMarkdown } from '../output/format-markdown.js';
import { formatPlan, isEmptyPlan } from '../output/format-plan.js';
import { paint, printJson } from '../output/terminal.js';
import { leftBehind } from '../project/left-behind.js';
import { connect, remote, type RemoteOptions } from '../remote/connect.js';
import {
  changing,
  planOf,
  planThenApply,
  type Change,
  type ChangeOptions,
} from '../remote/plan-then-apply.js';
import { storedPackages } from '../remote/stored-packages.js';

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

/** The two ways in which the files could reach the server. */
async function waysFor(
  given: string | undefined,
  options: DeployOptions,
): Promise<{ push(): Promise<Change>; boot(): Promise<Plan | undefined> }> {
  const [{ loadProject }, { deployment }, { bootPlan }, { headerOf }] = await Promise.all([
    import('../project/load-project.js'),
    import('../remote/deployment.js'),
    import('../remote/boot-plan.js'),
    import('@objectsmith/spec'),
  ]);
  const { manifests, config } = await loadProject(given, (ids) =>
    storedPackages(connect(options), ids),
  );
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
  const client = connect(options);
  const terms = {
    withSampleData: options.sampleData && config.withSampleData !== false,
    force: options.force === true,
  };
  return {
    push: async () => ({
      ...(await deployment(client, chosen, terms)),
      warnings: leftBehind(config),
    }),
    boot: () => bootPlan(client, chosen, manifests, terms),
  };
}

/** `plan`, and `push`, which applies what it shows. */
export function addPush(program: Command): void {
  deploying(remote(program.command('plan')))
    .description(
      'show what "push" would do to a server or, if it runs the app from its config, its next boot',
    )
    .option('--exit-code', 'exit with 2 if there are changes')
    .option('--markdown', 'print a comment for a pull request')
    .action(
      async (
        given: string | undefined,
        options: DeployOptions & { exitCode?: boolean; markdown?: boolean },
      ) => {
        const ways = await waysFor(given, options);
        const plan = (await ways.boot()) ?? (await planOf(await ways.push()));
        if (options.json) printJson(plan);
        else console.log(options.markdown ? formatMarkdown(plan) : formatPlan(plan, paint));
        if (plan.problems.length > 0) process.exitCode = 1;
        else if (options.exitCode && !isEmptyPlan(plan)) process.exitCode = 2;
      },
    );

  deploying(changing(program.command('push')))
    .description("give a server the app's packages as they are in the files")
    .action(async (given: string | undefined, options: DeployOptions & ChangeOptions) =>
      planThenApply(await (await waysFor(given, options)).push(), options),
    );
}
