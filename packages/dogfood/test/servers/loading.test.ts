import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { scratchFolder, settingsFor } from '../support/app.js';
import { cli } from '../support/cli.js';
import { DIALECT } from '../support/scratch-database.js';

const REPORT = `process.on('exit', () => console.log(Object.keys(require.cache).join('\\n')));`;

async function driversLoaded(env) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'report.cjs'), REPORT);
  const { stdout } = await cli(['legacy', 'import', 'absent.db'], {
    cwd,
    env: { ...env, NODE_OPTIONS: '--require=./report.cjs' },
  });
  return ['pg', 'mysql2'].filter((name) => stdout.includes(`/node_modules/${name}/`));
}

it('loads the driver of the database in use, and no other', async () => {
  expect(await driversLoaded(settingsFor(scratchFolder()))).toEqual([
    DIALECT === 'mysql' ? 'mysql2' : 'pg',
  ]);
  expect(await driversLoaded({})).toEqual([]);
});
