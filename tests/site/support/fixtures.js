// What a test can ask for. Every profile is clean, and any error in its console fails the test.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { test as base, expect } from '@playwright/test';
import { serve } from './host.js';
import { visit } from './page.js';

export { expect };

export const test = base.extend({
  /** The release, under /recess/. Paths given to `visit` and `page.goto` are relative to it. */
  host: [async ({}, use) => {
    const host = await serve(undefined, { cache: true });
    await use(host);
    host.close();
  }, { scope: 'worker' }],

  baseURL: ({ host }, use) => use(host.url),

  /** `newHost(sites, options)` starts a host that the test may change or cut off. */
  newHost: async ({}, use) => {
    const hosts = [];
    await use(async (sites, options) => hosts[hosts.push(await serve(sites, options)) - 1]);
    for (const host of hosts) host.close();
  },

  /**
   * `newPage(options)` is a blank tab on a device of its own. It takes the options of a browser context, and:
   * - `script`: a function, or a list of them, that runs in each page before the site does;
   * - `at`: an instant, at which the clock stands until `page.clock` moves it;
   * - `allow`: a pattern for the errors that the test means to cause.
   */
  newPage: async ({ browser }, use) => {
    const [contexts, errors] = [[], []];
    await use(async ({ script = [], at, allow, ...options } = {}) => {
      const context = await browser.newContext({ ...at && { timezoneId: 'UTC' }, ...options });
      contexts.push(context);
      const note = (error) => allow?.test(error) || errors.push(error);
      context.on('console', (message) => message.type() === 'error' && note(message.text()));
      context.on('weberror', (event) => note(event.error().stack || event.error().message));
      for (const each of [script].flat()) await context.addInitScript(each);
      if (at) {
        await context.clock.install({ time: new Date(at) - 3_600_000 });
        await context.clock.pauseAt(at);
      }
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors, 'errors in the console').toEqual([]);
  },

  page: async ({ newPage }, use) => use(await newPage()),
  context: ({ page }, use) => use(page.context()),

  /** `open(path, options)` is `newPage`, and then `visit`. */
  open: ({ newPage }, use) => use(async (path, options) => visit(await newPage(options), path)),

  /** A folder that goes when its worker ends. */
  scratch: [async ({}, use) => {
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'recess-'));
    await use(folder);
    fs.rmSync(folder, { recursive: true });
  }, { scope: 'worker' }],

  /** `hugeFile(name, start, bytes)` is the path of a file of that size, which takes no room on the disk. */
  hugeFile: ({ scratch }, use) => use((name, start, bytes) => {
    const file = path.join(scratch, name);
    fs.writeFileSync(file, start);
    fs.truncateSync(file, bytes);
    return file;
  }),
});
