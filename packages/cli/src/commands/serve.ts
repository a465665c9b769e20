import type { Command } from 'commander';

function serving(command: Command): Command {
  return command
    .argument('[config]', 'a config, a manifest or a folder (default: the current one)')
    .option(
      '--force',
      'load packages although they are older than the stored ones, or hide or overwrite stored values',
    );
}

async function serve(given: string | undefined, force: boolean, watches: boolean): Promise<void> {
  const [{ loadConfig }, { runServer }] = await Promise.all([
    import('../project/load-project.js'),
    import('../serving/run-server.js'),
  ]);
  // While an app is being built, its mail is there to be read.
  const env = watches ? { OS_MAIL_OUTBOX: 'on', ...process.env } : process.env;
  await runServer({ ...(await loadConfig(given)), force, env }, async (runtime) => {
    if (watches) {
      await (await import('../serving/reload-on-change.js')).reloadOnChange(runtime, given, force);
    }
  });
}

export function addServe(program: Command): void {
  serving(program.command('serve'))
    .description('run an app; with no config, an empty environment')
    .action((given: string | undefined, { force = false }: { force?: boolean }) =>
      serve(given, force, false),
    );
  serving(program.command('dev'))
    .description('run an app, and apply each edit as it is saved; the data stays')
    .action((given: string | undefined, { force = false }: { force?: boolean }) =>
      serve(given, force, true),
    );
}
