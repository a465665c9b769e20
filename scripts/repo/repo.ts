import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createJiti } from 'jiti';
import picomatch from 'picomatch';
import { NotMeasured } from '../not-measured.js';
import { Change } from './change.js';
import { findBase } from './find-base.js';
import { Git } from './git.js';
import { readWorkspace, type WorkspacePackage } from './workspace.js';

/** Shares a costly measurement between the gates of one run. */
export function oncePerRepo<Result>(measure: (repo: Repo) => Result): (repo: Repo) => Result {
  const results = new WeakMap<Repo, Result>();
  return (repo) => {
    const result = results.get(repo) ?? measure(repo);
    results.set(repo, result);
    return result;
  };
}

/** A checkout, as the gates see it. Paths are from its root. */
export class Repo {
  readonly root: string;
  readonly git: Git;
  readonly packages: WorkspacePackage[];
  readonly #baseRef: string | undefined;
  readonly #modules = new Map<string, Promise<unknown>>();
  #change: Change | undefined;

  constructor(folder: string, baseRef?: string) {
    this.root = new Git(folder).run('rev-parse', '--show-toplevel').trim();
    this.git = new Git(this.root);
    this.packages = readWorkspace(this.root);
    this.#baseRef = baseRef;
  }

  /** The checkout that the process runs in. */
  static current(): Repo {
    const base = process.env.GATES_BASE;
    return new Repo(process.cwd(), base === '' ? undefined : base);
  }

  get published(): WorkspacePackage[] {
    return this.packages.filter(({ isPublished }) => isPublished);
  }

  /** The source entry of each published package that has one, by the package's name. */
  get entries(): Map<string, string> {
    const all = this.published.map(({ name, folder }) => {
      return [name, join(this.root, folder, 'src/index.ts')] as const;
    });
    return new Map(all.filter(([, entry]) => existsSync(entry)));
  }

  get change(): Change {
    return (this.#change ??= new Change(this, findBase(this.git, this.#baseRef)));
  }

  /** The files that match a glob, tracked or not, apart from ignored ones. */
  files(glob: string): string[] {
    const matches = picomatch(glob, { dot: true });
    const listed = this.git.list('ls-files', '--cached', '--others', '--exclude-standard');
    return [...new Set(listed)].filter((path) => matches(path) && this.#isFile(path)).sort();
  }

  /** The paths that `.gitattributes` does not mark as generated. */
  handWritten(paths: readonly string[]): string[] {
    if (paths.length === 0) return [];
    const triples = this.git.list('check-attr', 'linguist-generated', '--', ...paths);
    return paths.filter((_, index) => triples[index * 3 + 2] !== 'set');
  }

  packageOf(path: string): WorkspacePackage | undefined {
    return this.packages.find(({ folder }) => `${path}/`.startsWith(`${folder}/`));
  }

  read(path: string): string | undefined {
    return this.#isFile(path) ? readFileSync(join(this.root, path), 'utf8') : undefined;
  }

  write(path: string, text: string): void {
    mkdirSync(dirname(join(this.root, path)), { recursive: true });
    writeFileSync(join(this.root, path), text);
  }

  /** Imports a source file. Workspace packages resolve to their sources, so nothing has to be built. */
  async load<Module>(path: string): Promise<Module> {
    const loading =
      this.#modules.get(path) ??
      createJiti(import.meta.url, {
        alias: Object.fromEntries(this.entries),
        moduleCache: false,
      }).import(join(this.root, path));
    this.#modules.set(path, loading);
    try {
      return (await loading) as Module;
    } catch (cause) {
      throw new NotMeasured(`Cannot load ${path}: ${(cause as Error).message}`, { cause });
    }
  }

  #isFile(path: string): boolean {
    return statSync(join(this.root, path), { throwIfNoEntry: false })?.isFile() ?? false;
  }
}
