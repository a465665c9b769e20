import picomatch from 'picomatch';
import type { Base } from './find-base.js';
import type { Repo } from './repo.js';

/** One version of a changed file, with the numbers of the lines that the other version lacks. */
export interface Side {
  text: string;
  lines: number[];
}

/** The difference between the base and the working tree, untracked files included. */
export class Change {
  readonly paths: string[];
  readonly #repo: Repo;
  readonly #untracked: string[];
  readonly #existed: Set<string>;
  readonly #texts = new Map<string, string>();

  constructor(
    repo: Repo,
    readonly base: Base,
  ) {
    const { git } = repo;
    this.#repo = repo;
    this.#untracked = git.list('ls-files', '--others', '--exclude-standard');
    this.#existed = new Set(git.list('ls-tree', '-r', '--name-only', base.id));
    const tracked = git.list('diff', '--name-only', '--no-renames', base.id);
    this.paths = [...new Set([...tracked, ...this.#untracked])].sort();
  }

  /** A file as the base has it. */
  before(path: string): string | undefined {
    if (!this.#existed.has(path)) return undefined;
    const text = this.#texts.get(path) ?? this.#repo.git.run('show', `${this.base.id}:${path}`);
    this.#texts.set(path, text);
    return text;
  }

  /** The files of the base that match a glob. */
  filesBefore(glob: string): string[] {
    const matches = picomatch(glob);
    return [...this.#existed].filter((path) => matches(path));
  }

  /** The lines added and removed in each file. A file that only moved has none. */
  lineCounts(): Map<string, number> {
    const numstat = this.#repo.git.run('diff', '-z', '--numstat', '--find-renames', this.base.id);
    const rows = numstat.matchAll(/(\d+)\t(\d+)\t(?:\0[^\0]+\0)?([^\0]+)\0/g);
    const counts = new Map<string, number>();
    for (const [, added, removed, path = ''] of rows) {
      counts.set(path, Number(added) + Number(removed));
    }
    for (const path of this.#untracked) {
      const text = this.#repo.read(path) ?? '';
      if (!text.includes('\0')) counts.set(path, everyLine(text).length);
    }
    return counts;
  }

  /** The old and the new version of a file, as far as it has them. */
  sides(path: string): Side[] {
    const texts = [this.before(path), this.#repo.read(path)];
    if (texts.includes(undefined)) {
      return texts.flatMap((text) => (text === undefined ? [] : { text, lines: everyLine(text) }));
    }
    const diff = this.#repo.git.run('diff', '-U0', '--no-color', this.base.id, '--', path);
    const hunks = [...diff.matchAll(/^@@ -(\S+) \+(\S+) @@/gm)];
    return texts.map((text = '', side) => ({
      text,
      lines: hunks.flatMap((hunk) => {
        const [first = 0, length = 1] = String(hunk[side + 1])
          .split(',')
          .map(Number);
        return Array.from({ length }, (_, offset) => first + offset);
      }),
    }));
  }
}

function everyLine(text: string): number[] {
  return text
    .replace(/\n$/, '')
    .split('\n')
    .map((_, index) => index + 1);
}
