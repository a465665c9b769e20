import { spawnSync } from 'node:child_process';
import { Command } from 'commander';
import { EXIT } from '../exit-code.js';
import { NotMeasured } from '../not-measured.js';
import { Repo } from '../repo/repo.js';
import { runScript } from '../run-script.js';
import { CHANGESET, PNPM } from './programs.js';
import { distTag, pendingChangesets } from './release-state.js';

const command = new Command('release:publish')
  .description(
    'Publishes the built packages whose version the registry lacks, and tags them in Git.',
  )
  .option('--registry <url>', 'needed outside the release workflow');

await runScript(command, () => {
  const repo = Repo.current();
  const { registry } = command.opts<{ registry?: string }>();
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: name } = process.env;
  const source = server && name ? `git+${server}/${name}.git` : undefined;
  const pending = pendingChangesets(repo);
  if (!source && registry === undefined) {
    throw new NotMeasured('The release workflow publishes. To do so from here, give --registry.');
  }
  if (pending.length > 0) {
    throw new NotMeasured(`Run "npx changeset version" first: ${pending.join(', ')} is waiting.`);
  }

  // npm accepts provenance only from the repository that a package names, which differs in a fork.
  for (const { folder } of source ? repo.published : []) {
    const path = `${folder}/package.json`;
    const repository = { type: 'git', url: source, directory: folder };
    const manifest = { ...(JSON.parse(repo.read(path) ?? '') as object), repository };
    repo.write(path, `${JSON.stringify(manifest, undefined, 2)}\n`);
  }
  const run = (...args: string[]): boolean =>
    spawnSync(process.execPath, args, { cwd: repo.root, stdio: 'inherit' }).status === 0;
  // `changeset publish` would move `latest` to each prerelease until there is a stable release.
  const flags = ['--tag', distTag(repo), '--access', 'public', '--no-git-checks'];
  if (registry !== undefined) flags.push('--registry', registry);
  const isDone = run(PNPM, 'publish', '--recursive', ...flags) && run(CHANGESET, 'tag');
  return isDone ? EXIT.passed : EXIT.failed;
});
