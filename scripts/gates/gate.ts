import type { Repo } from '../repo/repo.js';

/** One reason for a gate to fail. */
export interface Finding {
  /** A path, with a line where there is one. */
  where: string;
  why: string;
  mend: string;
}

export interface Measurement {
  /** What was looked at, in one line. */
  summary: string;
  findings: Finding[];
  /** What is worth knowing, and fails nothing. */
  notes?: string[];
  /** What `--json` adds. */
  data?: object;
}

export interface Flags {
  fix?: boolean;
  enforce?: boolean;
  json?: boolean;
}

export interface Gate {
  /** Its script in the root `package.json`. */
  name: string;
  /** Globs of the paths whose change calls for it. */
  inputs: string[];
  /** It runs on nearly any path and knows nothing of what the path is for, so it covers none. */
  isGeneral?: true;
  /** Throws when it cannot find out. */
  measure(repo: Repo, flags: Flags): Measurement | Promise<Measurement>;
}
