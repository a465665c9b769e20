// Node 20 spends about half a millisecond on each module that it loads, so a package's build joins them.
// Every file of the result lies directly in `dist`, and dependencies stay outside.
import { existsSync, readFileSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { defineConfig } from 'rolldown';

/** The files that threads start from. */
const THREADS = [
  './src/bodies/sandbox-thread.ts',
  './src/json-schema/schema-thread.ts',
  './src/serving/config-worker.ts',
  './src/sqlite/sqlite-thread.ts',
];

/** Installed, the MCP library takes 13 MB, most of it maps and second copies. So the part that is used is built in. */
const BUILT_IN = /^(@modelcontextprotocol\/|@opentelemetry\/api$)/;

/** `spec` has Zod built in, as one module in place of a hundred, and the other packages take it from there. */
const ZOD = './src/zod.ts';
const JOINED_ZOD = '@objectsmith/spec/zod';

/** @param {string} id */
const isBuiltIn = (id) => BUILT_IN.test(id) || (id === 'zod' && existsSync(ZOD));

/**
 * Leaves out Zod's messages in sixty other languages, which are half of its code.
 * @type {import('rolldown').Plugin}
 */
const englishOnly = {
  name: 'english-only',
  load: { filter: { id: /zod.v4.locales.index\.js$/ }, handler: () => 'export {};' },
};

const FOLDER = /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;

/**
 * The folder of a library's file, and those of the libraries that its own build has copied into it. The package
 * lists those among its `devDependencies`, for their licences.
 * @param {string} file
 */
function foldersOf(file) {
  const [folder] = FOLDER.exec(file) ?? [];
  if (!folder) return [];
  const copies = readFileSync(file, 'utf8').matchAll(
    /^\/\/#region .*node_modules\/((?:@[^/]+\/)?[^/]+)\//gm,
  );
  return [folder, ...[...copies].map(([, name = '']) => join('node_modules', name))];
}

/**
 * Ships the licence of each library that is built in.
 * @type {import('rolldown').Plugin}
 */
const licenses = {
  name: 'licenses',
  generateBundle() {
    const folders = [...this.getModuleIds()].flatMap(foldersOf);
    const texts = [...new Set(folders)].sort().map((folder) => {
      const name = folder.replace(/^.*node_modules./, '');
      return `## ${name}\n\n${readFileSync(join(folder, 'LICENSE'), 'utf8')}`;
    });
    if (texts.length === 0) return;
    this.emitFile({ type: 'asset', fileName: 'licenses.md', source: texts.join('\n') });
  },
};

export default defineConfig({
  input: ['./src/index.ts', ZOD, ...THREADS].filter((file) => existsSync(file)),
  platform: 'node',
  external: (id) => !id.startsWith('.') && !isAbsolute(id) && !isBuiltIn(id),
  plugins: [licenses, englishOnly],
  // What a package's entry shares with a part that loads later stays in the entry, and takes no third file.
  preserveEntrySignatures: 'allow-extension',
  transform: { target: 'node20.19' },
  output: {
    dir: 'dist',
    cleanDir: true,
    paths: { zod: JOINED_ZOD, 'zod/v4': JOINED_ZOD },
    chunkFileNames: '[name].js',
    // V8 keeps every source in memory, and at twice the size if one character is not ASCII. The declarations have the comments.
    comments: { legal: true, annotation: true, jsdoc: false },
    minify: {
      compress: false,
      mangle: false,
      codegen: { removeWhitespace: false, asciiOnly: true },
    },
  },
});
