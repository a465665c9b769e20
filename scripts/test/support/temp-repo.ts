import { execFile, execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { generated } from '../../gates/generated.js';
import { runGate } from '../../gates/run-gate.js';
import { Repo } from '../../repo/repo.js';
import { SMALL_WORKSPACE } from './small-workspace.js';

export const SCRIPTS = fileURLToPath(new URL('../..', import.meta.url));

/** Without what the CI that runs these tests says about its own checkout. */
const ENV = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(GATES_|GITHUB_|GIT_|INIT_CWD)/.test(name)),
);

export function tempFolder() {
  const folder = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'objectsmith-gates-')));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export class TempRepo {
  constructor(root = tempFolder()) {
    this.root = root;
  }

  git(...args) {
    const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgSign=false'];
    return execFileSync('git', [...settings.flatMap((each) => ['-c', each]), ...args], {
      cwd: this.root,
      env: ENV,
      encoding: 'utf8',
      stdio: 'pipe',
    }).trim();
  }

  commit() {
    this.git('add', '--all');
    this.git('commit', '--message=Change');
    return this;
  }

  read(path) {
    return fs.readFileSync(join(this.root, path), 'utf8');
  }

  write(files) {
    for (const [path, text] of Object.entries(files)) {
      fs.mkdirSync(dirname(join(this.root, path)), { recursive: true });
      fs.writeFileSync(join(this.root, path), text);
    }
    return this;
  }

  remove(path) {
    fs.rmSync(join(this.root, path), { recursive: true });
    return this;
  }

  edit(path, from, to) {
    expect(this.read(path)).toContain(from);
    return this.write({ [path]: this.read(path).replace(from, to) });
  }

  /** What a gate says with `--json`, and its findings as `where: why`. */
  async check(gate, { base, ...flags } = {}) {
    const { output } = await runGate(gate, new Repo(this.root, base), { ...flags, json: true });
    const result = JSON.parse(output);
    for (const { mend } of result.findings) expect(mend).toMatch(/\w+ \w+/);
    return { ...result, found: result.findings.map(({ where, why }) => `${where}: ${why}`) };
  }

  async refresh() {
    expect(await this.check(generated, { fix: true })).toMatchObject({ exit: 0 });
    return this;
  }

  /** Runs a script as `npm run` would. */
  run(script, args, env = {}) {
    let child;
    const ended = new Promise((resolve) => {
      child = execFile(
        process.execPath,
        [join(SCRIPTS, 'run.js'), script, ...args],
        { cwd: this.root, env: { ...ENV, ...env } },
        (_, stdout, stderr) => resolve({ exit: child.exitCode, stdout, stderr }),
      );
    });
    return Object.assign(ended, { child });
  }
}

let template;

/** The small workspace with its generated files, as the one commit of main. */
export async function tempRepo() {
  const repo = new TempRepo();
  fs.symlinkSync(join(SCRIPTS, 'node_modules'), join(repo.root, 'node_modules'), 'junction');
  repo.git('init', '--template=', '--initial-branch=main');
  repo.write(template ?? SMALL_WORKSPACE);
  if (!template) {
    await repo.refresh();
    const paths = new Repo(repo.root).files('**');
    template = Object.fromEntries(paths.map((path) => [path, repo.read(path)]));
  }
  return repo.commit();
}
