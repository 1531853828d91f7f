import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'tests',
  reporter: 'list',
  forbidOnly: true,
  workers: 2,
  // A test that passes only the second time is listed as flaky.
  retries: 1,
  // A debug build on a busy machine first has to build its indexes.
  timeout: 180_000,
  expect: { timeout: 60_000 },
  // The app's tests run against both hosts, but for those that meddle with the server's HTTP
  // and those in which the host plays no part.
  projects: [
    { name: 'server', testIgnore: 'tests/site/*' },
    {
      name: 'site',
      testIgnore: ['open.spec.ts', 'links.spec.ts', 'locales.spec.ts', 'messages.spec.ts'],
      grepInvert: /@server/,
    },
  ],
  use: {
    locale: 'en-US',
    viewport: { width: 1280, height: 860 },
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: { executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium' },
  },
});
