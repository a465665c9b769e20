import { spawnSync } from 'node:child_process';
import { NotMeasured } from '../not-measured.js';
import type { Gate } from './gate.js';

const WORKFLOWS = '.github/workflows/*.{yml,yaml}';

/** The workflows pass actionlint. */
export const workflows: Gate = {
  name: 'check:workflows',
  inputs: [WORKFLOWS],
  measure(repo) {
    const files = repo.files(WORKFLOWS);
    if (files.length === 0) throw new NotMeasured(`No file matches ${WORKFLOWS}.`);
    const { status, stdout, stderr, error } = spawnSync(
      'actionlint',
      ['-format', '{{json .}}', ...files],
      {
        cwd: repo.root,
        encoding: 'utf8',
      },
    );
    if (error) {
      throw new NotMeasured(
        `Cannot run actionlint (${error.message}). Put it on the PATH; conda-forge and Homebrew have it.`,
      );
    }
    if (status !== 0 && status !== 1) throw new NotMeasured(`actionlint broke off: ${stderr}`);
    const faults = JSON.parse(stdout) as {
      filepath: string;
      line: number;
      message: string;
      kind: string;
    }[];
    return {
      summary: `${files.length} workflows`,
      findings: faults.map(({ filepath, line, message, kind }) => ({
        where: `${filepath}:${line}`,
        why: message,
        mend: `Correct the line; actionlint's manual explains its "${kind}" check.`,
      })),
    };
  },
};
