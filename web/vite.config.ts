import { defineConfig } from 'vite';

/** In development, the engine is a `wordwright serve` at this address. */
const ENGINE = process.env.WORDWRIGHT_URL ?? 'http://127.0.0.1:7878';

export default defineConfig({
  // Relative paths let the app work from any folder of a site.
  base: './',
  server: { proxy: { '/api': { target: ENGINE } } },
  build: {
    outDir: '../crates/server/web',
    emptyOutDir: true,
    modulePreload: false,
    target: ['chrome123', 'firefox120', 'safari17.5'],
    license: { fileName: 'licenses.txt' },
    // The files are committed, so their names hold no hash.
    rolldownOptions: { output: { entryFileNames: 'main.js', assetFileNames: 'main[extname]' } },
  },
});
