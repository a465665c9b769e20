import { expect, it } from 'vitest';
import { packages as gate } from '../gates/packages.js';
import { tempRepo } from './support/temp-repo.js';

it('does not measure what is not built', async () => {
  expect(await (await tempRepo()).check(gate)).toMatchObject({ exit: 3 });
});

it('fails an entry outside the tarball, a missing README, and the wrong version group', async () => {
  const repo = await tempRepo();
  for (const name of ['spec', 'core', 'engine', 'cli']) {
    repo.write({ [`packages/${name}/dist/index.js`]: 'export {};\n' });
  }
  repo.edit('packages/cli/package.json', './dist/index.js', './src/index.ts');
  repo.remove('packages/core/README.md').write({
    '.changeset/config.json': JSON.stringify({ fixed: [['@objectsmith/*', '!@objectsmith/spec']] }),
    'packages/dogfood/package.json': JSON.stringify({
      name: '@objectsmith/dogfood',
      private: true,
    }),
  });
  expect(await repo.check(gate)).toMatchObject({
    exit: 1,
    found: [
      expect.stringContaining('@objectsmith/dogfood is private'),
      '.changeset/config.json: @objectsmith/spec is outside the fixed version group.',
      'packages/core: It has no README.md.',
      expect.stringMatching(/^packages\/cli\/package.json: pkg.exports is .\/src\/index.ts but/),
    ],
  });
});
