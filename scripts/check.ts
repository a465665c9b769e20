import { Argument, Command } from 'commander';
import { worstOf } from './exit-code.js';
import { ALL_GATES } from './gates/all-gates.js';
import type { Flags } from './gates/gate.js';
import { runGate } from './gates/run-gate.js';
import { Repo } from './repo/repo.js';
import { runScript } from './run-script.js';

const command = new Command('check')
  .description('Runs one gate, or all of them.')
  .addArgument(new Argument('[gate]').choices(ALL_GATES.map(({ name }) => name)))
  .option('--fix', 'check:generated rewrites what is stale')
  .option('--enforce', "check:pr-size fails a change that needs a maintainer's review")
  .option('--json', 'print a line of JSON for each gate');

await runScript(command, async () => {
  const repo = Repo.current();
  const [only] = command.args;
  const exits: number[] = [];
  for (const gate of ALL_GATES.filter(({ name }) => only === undefined || name === only)) {
    const { exit, output } = await runGate(gate, repo, command.opts<Flags>());
    console.log(output);
    exits.push(exit);
  }
  return worstOf(exits);
});
