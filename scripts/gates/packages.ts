import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import picomatch from 'picomatch';
import { publint } from 'publint';
import { formatMessage } from 'publint/utils';
import { NotMeasured } from '../not-measured.js';
import { PNPM } from '../release/programs.js';
import type { Repo } from '../repo/repo.js';
import type { Finding, Gate } from './gate.js';

const CONFIG = '.changeset/config.json';

/** What would go to npm is sound: each tarball passes publint, has a README, and shares one version. */
export const packages: Gate = {
  name: 'check:packages',
  inputs: [
    'packages/*/{package.json,README.md,tsconfig*.json}',
    'packages/*/bin/**',
    '.changeset/*.json',
    'LICENSE',
  ],
  async measure(repo) {
    const findings = [...versionGroupFaults(repo)];
    for (const { folder } of repo.published) {
      if (repo.read(`${folder}/README.md`)?.trim()) continue;
      const mend = 'Say in a few lines what it is for.';
      findings.push({ where: folder, why: 'It has no README.md.', mend });
    }
    const unbuilt = repo.published.find(
      ({ folder }) => !existsSync(join(repo.root, folder, 'dist')),
    );
    if (unbuilt) throw new NotMeasured(`${unbuilt.folder} is not built. Run "npm run build".`);
    const tarballs = mkdtempSync(join(tmpdir(), 'objectsmith-pack-'));
    try {
      findings.push(...(await lintTarballs(repo, tarballs)));
    } finally {
      rmSync(tarballs, { recursive: true });
    }
    return { summary: `${repo.published.length} packages packed and linted`, findings };
  },
};

function* versionGroupFaults(repo: Repo): Generator<Finding> {
  const { fixed = [] } = JSON.parse(repo.read(CONFIG) ?? '{}') as { fixed?: string[][] };
  const [group = []] = fixed;
  for (const { name, isPublished } of repo.packages) {
    const isFixed =
      group.some((glob) => !glob.startsWith('!') && picomatch.isMatch(name, glob)) &&
      group.every((glob) => !glob.startsWith('!') || picomatch.isMatch(name, glob));
    if (isPublished && !isFixed) {
      const why = `${name} is outside the fixed version group.`;
      yield { where: CONFIG, why, mend: 'Add it to "fixed".' };
    } else if (isFixed && !isPublished) {
      const why = `${name} is private, and "changeset version" fails with it in the fixed group.`;
      yield { where: CONFIG, why, mend: `Add "!${name}" to the group.` };
    }
  }
}

async function lintTarballs(repo: Repo, into: string): Promise<Finding[]> {
  const filters = repo.published.map(({ name }) => `--filter=${name}`);
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [PNPM, ...filters, 'pack', '--pack-destination', into],
    { cwd: repo.root, encoding: 'utf8' },
  );
  if (status !== 0) throw new NotMeasured(`"pnpm pack" failed: ${stderr}${stdout}`);
  const findings: Finding[] = [];
  for (const { name, version, folder } of repo.published) {
    const file = join(into, `${name.replace('@', '').replace('/', '-')}-${String(version)}.tgz`);
    const { messages, pkg } = await publint({
      pack: { tarball: new Uint8Array(readFileSync(file)).buffer },
    });
    for (const message of messages) {
      findings.push({
        where: `${folder}/package.json`,
        why: stripVTControlCharacters(formatMessage(message, pkg) ?? message.code),
        mend: `See ${message.code} at https://publint.dev/rules. If a built file is missing, run "npm run build" first.`,
      });
    }
  }
  return findings;
}
