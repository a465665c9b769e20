import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { Command, Option } from 'commander';
import { commandsFor } from './dispatch/commands-for.js';
import { quickCommandsFor } from './dispatch/quick-commands-for.js';
import { reconcile } from './dispatch/reconcile.js';
import { EXIT } from './exit-code.js';
import { formatFindings } from './gates/run-gate.js';
import { Repo } from './repo/repo.js';
import { runScript } from './run-script.js';

const command = new Command('dispatch-gates')
  .description('Works out the gates and test suites that a change calls for.')
  .argument('[paths...]', 'files or folders; by default, all that differ from the base')
  .option('--quick', 'only what is nearest to the change, on the default database')
  .addOption(new Option('--commands', 'print them, one a line (the default)').conflicts('run'))
  .addOption(new Option('--run', 'run them').conflicts('ran'))
  .addOption(
    new Option('--ran <file>', 'hold a list of "command :: exit N" lines against them').conflicts(
      'commands',
    ),
  );

await runScript(command, () => {
  const repo = Repo.current();
  const { quick, run, ran } = command.opts<{ quick?: true; run?: true; ran?: string }>();
  const paths = command.args.length > 0 ? pathsOf(repo, command.args) : repo.change.paths;
  const { commands, uncovered } = quick
    ? { commands: quickCommandsFor(repo, paths), uncovered: [] }
    : commandsFor(repo, paths);
  for (const path of uncovered) console.error(`UNCOVERED ${path}: no gate or test reads it.`);

  if (!run && ran === undefined) {
    for (const line of commands) console.log(line);
    return EXIT.passed;
  }
  const record = ran === undefined ? runAll(repo, commands) : readFileSync(given(ran), 'utf8');
  const findings = reconcile(commands, record);
  const summary = `${commands.length} commands for ${paths.length} paths`;
  const verdict = `${findings.length > 0 ? 'FAIL' : 'PASS'} dispatch-gates: ${summary}`;
  console.log([verdict, ...formatFindings(findings)].join('\n'));
  return findings.length > 0 ? EXIT.failed : EXIT.passed;
});

/** `npm run` moves to the root, and keeps the folder where the path was typed in INIT_CWD. */
function given(path: string): string {
  return resolve(process.env.INIT_CWD ?? '.', path);
}

/** A folder stands for its files. A path that does not exist may be one that was deleted. */
function pathsOf(repo: Repo, typed: string[]): string[] {
  const files = repo.files('**');
  return typed.flatMap((each) => {
    const path = relative(repo.root, given(each)).split(sep).join('/');
    const inside = files.filter((file) => path === '' || file.startsWith(`${path}/`));
    return inside.length > 0 ? inside : path;
  });
}

function runAll({ root }: Repo, commands: string[]): string {
  const lines = commands.map((line) => {
    console.log(`==> ${line}`);
    const start = Date.now();
    const { status } = spawnSync(line, { cwd: root, shell: true, stdio: 'inherit' });
    const seconds = Math.round((Date.now() - start) / 1000);
    return `${line} :: exit ${status ?? EXIT.notMeasured} (${seconds} s)`;
  });
  console.log(lines.join('\n'));
  return lines.join('\n');
}
