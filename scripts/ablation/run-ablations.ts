import { EXIT, worstOf } from '../exit-code.js';
import { NotMeasured } from '../not-measured.js';
import { Processes, type Ending } from '../processes.js';
import type { Repo } from '../repo/repo.js';
import { plant, versionsOf, type Fault } from './planted-fault.js';

interface Trial extends Fault {
  name: string;
  command: string;
  /** Text that the command prints when it is red for the right reason. */
  proof?: string;
}

export interface Experiment {
  /** Green without any fault, or going red would prove nothing. */
  control: string;
  trials: Trial[];
}

export async function runAblations(repo: Repo, { control, trials }: Experiment): Promise<number> {
  for (const trial of trials) versionsOf(repo, trial);
  const processes = new Processes();
  const run = (line: string): Promise<Ending> =>
    processes.start(line, [], { cwd: repo.root, shell: true }).ended;
  try {
    const { exit, output } = await run(control);
    processes.throwIfInterrupted();
    if (exit !== EXIT.passed) {
      throw new NotMeasured(`The command is not green before any fault: ${control}\n${output}`);
    }
    const exits: number[] = [];
    for (const trial of trials) {
      const restore = plant(repo, trial);
      let ending: Ending;
      let hash: string;
      try {
        ending = await run(trial.command);
      } finally {
        hash = restore();
      }
      processes.throwIfInterrupted();
      exits.push(judge(trial, ending, `${trial.file} is restored (sha256 ${hash.slice(0, 12)})`));
    }
    return worstOf(exits);
  } finally {
    await processes.close();
  }
}

function judge(trial: Trial, { exit, output }: Ending, restored: string): number {
  const { name, file, anchor, command, proof = '' } = trial;
  if (exit === EXIT.passed) {
    console.log(`FAIL ablate ${name}: ${restored}`);
    console.log(`  ${file}: Without "${anchor}", this stays green: ${command}`);
    console.log('    Mend: Write a test that needs the guard, or remove the guard.');
    return EXIT.failed;
  }
  // From 126 up, the shell could not start the command, or a signal ended it.
  if (exit === null || exit === EXIT.notMeasured || exit >= 126 || !output.includes(proof)) {
    console.log(
      `NOT-MEASURED ablate ${name}: the command broke off short of a verdict; ${restored}`,
    );
    console.log(output);
    return EXIT.notMeasured;
  }
  console.log(`PASS ablate ${name}: red without the guard; ${restored}`);
  return EXIT.passed;
}
