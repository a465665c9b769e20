import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const { resolve } = createRequire(import.meta.url);

// The scripts of the pinned tools, for `node` to run.
export const PNPM = join(dirname(resolve('pnpm')), 'bin/pnpm.cjs');
export const CHANGESET = resolve('@changesets/cli/bin.js');
export const VERDACCIO = join(dirname(resolve('verdaccio/package.json')), 'bin/verdaccio');
