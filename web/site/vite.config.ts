// The static site. `cargo xtask site` runs this, once it has filled `generated`: first for the app,
// and then in the mode `module` for `wordwright.js`.

import { cpSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { type Plugin, type UserConfig, defineConfig, mergeConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import app from '../vite.config.ts';
import { SHARED, SHARED_FIELD } from '../src/core/shared.ts';

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));
const SITE = process.env.WORDWRIGHT_SITE ?? path('../../target/site');
const CONSTANTS = JSON.parse(readFileSync(path('../generated/constants.json'), 'utf8'));

/** The engine's workers, and the addresses by which they are stopped, are `blob:` addresses. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self' blob:",
  "connect-src 'self' blob:",
  "style-src 'self'",
  "img-src 'self' blob:",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

const common: UserConfig = {
  root: path('..'),
  base: './',
  define: Object.fromEntries(
    Object.entries(CONSTANTS).map(([name, value]) => [name, JSON.stringify(value)]),
  ),
  build: { outDir: SITE, target: app.build?.target, reportCompressedSize: false },
  preview: { host: '127.0.0.1' },
};

/** Makes the server's page the site's, and adds the files that need no building. */
const site: Plugin = {
  name: 'site',
  transformIndexHtml: {
    order: 'pre',
    handler: (html) => ({
      html: html.replace('/src/main.ts', '/src/site/main.tsx'),
      tags: [
        { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } },
        { tag: 'link', attrs: { rel: 'apple-touch-icon', href: 'icon-192.png' }, injectTo: 'head' },
      ],
    }),
  },
  writeBundle() {
    for (const folder of ['public', '../generated/public']) {
      cpSync(path(folder), SITE, { recursive: true });
    }
  },
};

const offline = () =>
  VitePWA({
    strategies: 'injectManifest',
    srcDir: 'workers',
    filename: 'service.ts',
    injectRegister: false,
    includeManifestIcons: false,
    injectManifest: {
      rollupFormat: 'iife',
      globPatterns: ['index.html', 'assets/*', 'icon*', '*.txt'],
    },
    manifest: {
      name: 'Wordwright',
      short_name: 'Wordwright',
      description: 'Solve, play and study Wheel of Fortune, Hangman and Scrabble.',
      theme_color: '#f5f2eb',
      background_color: '#f5f2eb',
      share_target: {
        action: SHARED,
        method: 'POST',
        enctype: 'multipart/form-data',
        params: {
          files: [{ name: SHARED_FIELD, accept: ['image/png', 'image/jpeg', 'image/webp'] }],
        },
      },
      icons: [
        { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
        { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
  });

export default defineConfig(({ mode }) =>
  mergeConfig(
    common,
    mode === 'module'
      ? {
          publicDir: false,
          build: {
            emptyOutDir: false,
            lib: { entry: 'src/wasm/wordwright.ts', formats: ['es'], fileName: 'wordwright' },
          },
        }
      : {
          plugins: [site, offline()],
          build: { emptyOutDir: true, modulePreload: false, license: app.build?.license },
        },
  ),
);
