// Node 20 spends about half a millisecond on each module that it loads, so a package's build joins them.
// Every file of the result lies directly in `dist`, and dependencies stay outside.
import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { defineConfig } from 'rolldown';

/** The files that threads start from. */
const THREADS = [
  './src/bodies/sandbox-thread.ts',
  './src/serving/config-worker.ts',
  './src/sqlite/sqlite-thread.ts',
];

export default defineConfig({
  input: ['./src/index.ts', ...THREADS].filter((file) => existsSync(file)),
  platform: 'node',
  external: (id) => !id.startsWith('.') && !isAbsolute(id),
  transform: { target: 'node20.19' },
  output: { dir: 'dist', cleanDir: true, chunkFileNames: '[name].js' },
});
