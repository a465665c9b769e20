import { defineConfig } from 'vite';

export default defineConfig({
  resolve: { tsconfigPaths: true },
  build: {
    rolldownOptions: {
      input: ['index.html', 'form.html'],
      // A group takes in all that its modules import. So a page starts with a few files, and not with dozens.
      output: {
        codeSplitting: {
          groups: [
            { name: 'common', test: /\/src\/(mount|public-form\/public-page)\.tsx?$/ },
            { name: 'rarer-kinds', test: /\/rarer-kinds\.ts$/ },
            { name: 'screens', test: /studio\/src\/routes\.tsx$/ },
          ],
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
