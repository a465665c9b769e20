import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Command } from 'commander';
import { EXIT } from '../exit-code.js';
import { Repo } from '../repo/repo.js';
import { runScript } from '../run-script.js';
import { copyBuilds, copySources } from './copy-checkout.js';
import { installFromGit, installFromRegistry } from './install.js';
import { CHANGESET } from './programs.js';
import { Rehearsal, StepFailed } from './rehearsal.js';
import { distTag } from './release-state.js';
import { startRegistry } from './start-registry.js';
import { tryCommand } from './try-command.js';

const command = new Command('release:dry-run')
  .description(
    'Releases a temporary copy to a registry on loopback, and uses it as a new user would.',
  )
  .option('--compile', "run every install script, rather than reuse this checkout's SQLite addon")
  .option(
    '--from-git',
    'install from a Git URL instead, which builds everything and takes minutes',
  );

await runScript(command, async () => {
  const repo = Repo.current();
  const { compile = false, fromGit } = command.opts<{ compile?: true; fromGit?: true }>();
  const rehearsal = new Rehearsal();
  try {
    const copy = await rehearsal.step('Copy the checkout', () => copySources(rehearsal, repo));
    const { folder, version } = fromGit
      ? await throughGit(rehearsal, copy)
      : await throughRegistry(rehearsal, repo, copy, compile);
    await tryCommand(rehearsal, folder, version);
    console.log(
      `PASS release:dry-run: ${version} installs and runs, in ${megabytesIn(join(folder, 'node_modules'))} MB`,
    );
    return EXIT.passed;
  } catch (error) {
    if (!(error instanceof StepFailed)) throw error;
    console.log(`FAIL release:dry-run: ${error.message}`);
    return EXIT.failed;
  } finally {
    await rehearsal.close();
  }
});

interface Installed {
  folder: string;
  version: string;
}

async function throughGit(rehearsal: Rehearsal, copy: Repo): Promise<Installed> {
  const url = `git+${pathToFileURL(copy.root).href}`;
  const folder = await rehearsal.step('Install from Git', () => installFromGit(rehearsal, url));
  return { folder, version: versionOf(copy) };
}

async function throughRegistry(
  rehearsal: Rehearsal,
  repo: Repo,
  copy: Repo,
  compile: boolean,
): Promise<Installed> {
  const node = (args: string[], cwd: string, env?: NodeJS.ProcessEnv): Promise<string> =>
    rehearsal.run(process.execPath, args, cwd, env);

  const starting = startRegistry(rehearsal);
  const [registry, version] = await rehearsal.step('Build, and version the copy', () =>
    Promise.all([
      starting,
      (async () => {
        await node(['scripts/build.js'], repo.root);
        copyBuilds(repo, copy);
        // Right after a release there is no changeset, and so no new version to try.
        copy.write('.changeset/dry-run.md', "---\n'@objectsmith/cli': patch\n---\n\nA dry run.\n");
        await node([CHANGESET, 'version'], copy.root);
        return versionOf(new Repo(copy.root));
      })(),
    ]),
  );

  const tag = distTag(copy);
  await rehearsal.step(`Publish ${copy.published.length} packages as ${version}`, async () => {
    const script = [join(repo.root, 'scripts/run.js'), 'release/publish.ts'];
    const workflow = { GITHUB_SERVER_URL: 'https://example.com', GITHUB_REPOSITORY: 'dry/run' };
    const env = { ...registry.publisherEnv, ...workflow };
    await node([...script, '--registry', registry.url], copy.root, env);
    for (const { name } of copy.published) {
      const { version: tagged, repository } = await registry.manifestOf(name, tag);
      if (tagged !== version) throw new StepFailed(`${name}@${tag} is ${tagged ?? 'missing'}.`);
      if (!repository) throw new StepFailed(`${name} names no repository, which provenance needs.`);
    }
  });
  const folder = await rehearsal.step(`Install @objectsmith/cli@${tag}`, () =>
    installFromRegistry(rehearsal, registry.url, tag, compile ? undefined : repo),
  );
  return { folder, version };
}

/** The disk space that a folder takes, as `du` counts it. */
function megabytesIn(folder: string): number {
  const blocks = readdirSync(folder, { recursive: true, encoding: 'utf8' }).reduce(
    (sum, path) => sum + lstatSync(join(folder, path)).blocks,
    0,
  );
  return Math.ceil(blocks / 2048);
}

function versionOf({ published }: Repo): string {
  const versions = [...new Set(published.map(({ version }) => version))];
  const [version] = versions;
  if (version && versions.length === 1) return version;
  throw new StepFailed(`The packages do not share one version: ${versions.join(', ')}.`);
}
