// Makes `npm install git+…` work. npm knows nothing of the pnpm workspace: it packs the root package,
// after running this. So the built packages and all that they need go to packages/node_modules, where
// the CLI finds them, and which `files` names.
import { readFileSync, renameSync, rmSync } from 'node:fs';
import { isAbsolute, join, relative } from 'node:path';
import { ROOT, run, setUp } from './set-up.js';

// `prepare` also runs on each install in the clone itself, when there is nothing to do.
const asker = relative(ROOT, process.env.INIT_CWD ?? ROOT);
const isNpm = process.env.npm_config_user_agent?.startsWith('npm/');
if (isNpm && (asker.startsWith('..') || isAbsolute(asker))) {
  const { packageManager } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const [deployed, modules] = [join(ROOT, 'dist'), join(ROOT, 'packages/node_modules')];
  for (const folder of [deployed, modules]) rmSync(folder, { recursive: true, force: true });
  setUp('@objectsmith/cli');
  run('npx', [
    '--yes',
    packageManager,
    '--filter=@objectsmith/cli',
    '--config.node-linker=hoisted',
    // Two hard links to one file would be packed as a link, which npm does not unpack.
    '--config.package-import-method=copy',
    '--config.inject-workspace-packages=true',
    'deploy',
    '--prod',
    deployed,
  ]);
  renameSync(join(deployed, 'node_modules'), modules);
}
