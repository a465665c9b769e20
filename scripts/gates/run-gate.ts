import { EXIT } from '../exit-code.js';
import type { Repo } from '../repo/repo.js';
import { reasonOf } from '../run-script.js';
import type { Finding, Flags, Gate, Measurement } from './gate.js';

/** Runs a gate, and gives its exit code with what to print. */
export async function runGate(
  gate: Gate,
  repo: Repo,
  flags: Flags,
): Promise<{ exit: number; output: string }> {
  let measurement: Measurement;
  let exit: number;
  try {
    measurement = await gate.measure(repo, flags);
    exit = measurement.findings.length > 0 ? EXIT.failed : EXIT.passed;
  } catch (error) {
    measurement = { summary: reasonOf(error), findings: [] };
    exit = EXIT.notMeasured;
  }
  const { summary, findings, notes = [], data } = measurement;
  if (flags.json) {
    return {
      exit,
      output: JSON.stringify({ gate: gate.name, exit, summary, findings, notes, ...data }),
    };
  }
  const verdict =
    exit === EXIT.notMeasured ? 'NOT-MEASURED' : exit === EXIT.failed ? 'FAIL' : 'PASS';
  const lines = [
    `${verdict} ${gate.name}: ${summary}`,
    ...notes.map((note) => `  ${note}`),
    ...formatFindings(findings),
  ];
  return { exit, output: lines.join('\n') };
}

export function formatFindings(findings: readonly Finding[]): string[] {
  return findings.map(({ where, why, mend }) => `  ${where}: ${why}\n    Mend: ${mend}`);
}
