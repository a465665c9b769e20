import { expect, it } from 'vitest';
import { prSize as gate } from '../gates/pr-size.js';
import { tempRepo } from './support/temp-repo.js';

const lines = (count) => 'line\n'.repeat(count);

it('reports more than 3,000 lines, without generated or moved files, and fails only with --enforce', async () => {
  const repo = await tempRepo();
  repo.git('switch', '--create', 'topic');
  repo.git('mv', 'packages/engine/src/index.ts', 'packages/engine/src/moved.ts');
  repo.write({ 'committed.txt': lines(2000), 'api/long.txt': lines(5000) }).commit();
  repo.write({ 'untracked.txt': lines(1000) });
  expect(await repo.check(gate, { enforce: true })).toMatchObject({ exit: 0, lines: 3000 });

  repo.remove('docs/client.md');
  expect(await repo.check(gate)).toMatchObject({ exit: 0, lines: 3001, needsReview: true });
  expect(await repo.check(gate, { enforce: true })).toMatchObject({
    exit: 1,
    found: ['The change: 3001 lines are more than 3000.'],
  });
});

it('reports the gates, the workflows and the ledgers as governed', async () => {
  const governed = [
    '.github/workflows/new.yml',
    'packages/spec/src/errors/error-ledger.ts',
    'packages/spec/src/routes/ledger.ts',
    'scripts/gates/new.ts',
  ];
  const repo = (await tempRepo()).write(
    Object.fromEntries([...governed, 'docs/new.md'].map((path) => [path, lines(1)])),
  );
  expect(await repo.check(gate, { enforce: true })).toMatchObject({ exit: 1, governed });
});
