// One host and one browser for a test file, and a clean profile for each test.
import assert from 'node:assert/strict';
import { after } from 'node:test';
import { DESKTOP, launch } from './chromium.js';
import { serve } from './host.js';

export const host = await serve();
export const browser = await launch();
after(async () => { await browser.close(); host.close(); });

/** A profile that closes with the test, and fails it on any console error that `allow` doesn't match. */
export async function profile(t, { allow, ...options } = {}) {
  const context = await browser.newContext({ ...DESKTOP, serviceWorkers: 'block', ...options });
  context.setDefaultTimeout(20_000);
  const errors = [];
  context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  context.on('weberror', (error) => errors.push(error.error().stack));
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors.filter((error) => !allow?.test(error)), []);
  });
  return context;
}

export const ready = (page) => page.waitForSelector('html[data-ready]');

/** Goes to a path of the site, or to a full URL, and waits until it takes input. */
export async function visit(page, path) {
  await page.goto(new URL(path, host.url).href);
  await ready(page);
  return page;
}

export const open = async (t, path, options) => visit(await (await profile(t, options)).newPage(), path);
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const status = (page) => page.locator('[data-game] [role=status]').textContent();
export const state = (page) => page.locator('[data-game]').getAttribute('data-state');
