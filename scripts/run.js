// Starts a TypeScript script: `node scripts/run.js check.ts …`. Plain JavaScript, because it installs first.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './set-up.js';

const NOT_MEASURED = 3;

if (!existsSync(join(ROOT, 'scripts/node_modules/commander'))) {
  // What it prints goes to stderr, because other programs read a script's stdout.
  spawnSync(process.execPath, [join(ROOT, 'scripts/build.js')], { stdio: [0, 2, 2] });
}
const [script = ''] = process.argv.splice(2, 1);
try {
  const { createJiti } = await import('jiti');
  await createJiti(import.meta.url).import(join(ROOT, 'scripts', script));
} catch (error) {
  console.error(`NOT-MEASURED ${script} does not load. "npm run build" installs what it needs.`);
  console.error(error);
  process.exitCode = NOT_MEASURED;
}
