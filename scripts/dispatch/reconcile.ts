import { EXIT } from '../exit-code.js';
import type { Finding } from '../gates/gate.js';

/** Holds `command :: exit N` lines against the commands that were called for. A later line replaces an earlier one. */
export function reconcile(commands: readonly string[], record: string): Finding[] {
  const outcomes = new Map<string, string>();
  for (const [, command = '', outcome = ''] of record.matchAll(/^(.+?) :: (.*)$/gm)) {
    outcomes.set(command.trim(), outcome.trim());
  }
  return [...new Set([...commands, ...outcomes.keys()])].flatMap((where): Finding | [] => {
    const outcome = outcomes.get(where);
    if (outcome === undefined) {
      return { where, why: 'It is missing.', mend: `Run it, and add "${where} :: exit N".` };
    }
    const exit = Number(/^exit (\d+)(?!\S)/.exec(outcome)?.[1]);
    if (exit === EXIT.notMeasured || outcome.includes('NOT-MEASURED')) {
      return {
        where,
        why: 'It is NOT-MEASURED.',
        mend: 'Give it what it lacks, and run it again.',
      };
    }
    if (Number.isNaN(exit)) {
      return { where, why: `"${outcome}" is no exit code.`, mend: `Write "${where} :: exit N".` };
    }
    if (exit === EXIT.passed) return [];
    return { where, why: `It is red (exit ${exit}).`, mend: 'Do what it says, and run it again.' };
  });
}
