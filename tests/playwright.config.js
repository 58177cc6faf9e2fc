import os from 'node:os';
import { defineConfig } from '@playwright/test';
import { DESKTOP, forTests } from './site/support/chromium.js';
import { PATIENCE } from './site/support/page.js';
import { ENGINES } from './site/support/webdriver.js';

export default defineConfig({
  testDir: 'site',
  outputDir: '../target/playwright',
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
  retries: 0,
  fullyParallel: true,
  workers: Math.min(os.availableParallelism(), 8),
  timeout: 6 * PATIENCE,
  expect: { timeout: PATIENCE },
  use: { ...DESKTOP, actionTimeout: PATIENCE, serviceWorkers: 'block', launchOptions: forTests() },
  // The files that must run in order on one worker come first, so that the run doesn't end waiting for them.
  projects: [
    ...ENGINES.map((engine) => ({ name: engine, testMatch: 'engines.test.js', fullyParallel: false, use: { engine } })),
    { name: 'scenes', testMatch: 'scenes.test.js', fullyParallel: false },
    { name: 'chromium', testIgnore: ['engines.test.js', 'scenes.test.js'] },
  ],
});
