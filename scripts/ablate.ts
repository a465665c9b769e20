import { Argument, Command } from 'commander';
import { ABLATIONS, testCommand } from './ablation/ablations.js';
import { restoreLeftover } from './ablation/planted-fault.js';
import { runAblations, type Experiment } from './ablation/run-ablations.js';
import { NotMeasured } from './not-measured.js';
import { Repo } from './repo/repo.js';
import { runScript } from './run-script.js';

const command = new Command('ablate')
  .description('Takes a guard out, sees a command go red, and puts the guard back.')
  .addArgument(new Argument('[name]', 'one of the list; by default, all').choices(namesOf()))
  .option('--file <path>', 'in place of the list: the file to change, from the root')
  .option('--anchor <text>', 'text that the file holds once')
  .option('--replacement <text>', 'what to put there', '')
  .option('--command <line>', 'a shell command that is green now, and must go red');

await runScript(command, () => {
  const repo = Repo.current();
  restoreLeftover(repo);
  return runAblations(repo, experiment());
});

function namesOf(): string[] {
  return ABLATIONS.map(({ name }) => name);
}

function experiment(): Experiment {
  const [only] = command.args;
  const { replacement, ...own } = command.opts<{
    file?: string;
    anchor?: string;
    command?: string;
    replacement: string;
  }>();
  if (Object.keys(own).length === 0) {
    const chosen = ABLATIONS.filter(({ name }) => only === undefined || name === only);
    return {
      control: testCommand(chosen),
      trials: chosen.map((each) => ({
        ...each,
        command: testCommand([each]),
        proof: 'Failed Tests',
      })),
    };
  }
  const { file, anchor, command: line } = own;
  if (!file || !anchor || !line || only !== undefined) {
    throw new NotMeasured('Give --file, --anchor and --command together, and no name.');
  }
  return { control: line, trials: [{ name: file, file, anchor, replacement, command: line }] };
}
