import { defineConfig } from 'vite';

export default defineConfig({
  resolve: { tsconfigPaths: true },
  build: {
    rolldownOptions: {
      input: ['index.html', 'form.html'],
      // What both pages start with, and all that it imports, is one file: many small ones weigh more.
      output: {
        codeSplitting: {
          groups: [{ name: 'common', test: /\/src\/.*(mount|public-form|empty|loading)\.tsx?$/ }],
        },
      },
      // Libraries mark modules with "use client", which means nothing without a server that renders.
      onLog: (level, log, write) => log.code === 'MODULE_LEVEL_DIRECTIVE' || write(level, log),
    },
    // The content security policy admits files of this origin, and nothing inline.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: 'licenses.md' },
    reportCompressedSize: false,
    chunkSizeWarningLimit: 700,
  },
  server: { proxy: { '/api': { target: process.env.OS_URL ?? 'http://127.0.0.1:3000' } } },
});
