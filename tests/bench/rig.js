// What the browser benchmarks share.
import { fileURLToPath } from 'node:url';
import { launch } from '../site/support/chromium.js';
import { serve } from '../site/support/host.js';

export { setTimeout as sleep } from 'node:timers/promises';

export const host = await serve({ '/': fileURLToPath(new URL('../../target/site/bench', import.meta.url)) }, { compress: true });
export const browser = await launch();

export const round = (number) => Number(number.toFixed(1));
export const median = (numbers) => round(numbers.toSorted((a, b) => a - b)[numbers.length >> 1]);

/** A new tab, and its DevTools session, with the CPU so many times slower. */
export async function tab(context, slowdown) {
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const metric = async (name) => (await devtools.send('Performance.getMetrics')).metrics.find((each) => each.name === name).value;
  const go = async (path) => {
    await page.goto(host.url + path);
    await page.waitForSelector('html[data-ready]');
  };
  return { page, devtools, metric, go };
}

export async function report(rows) {
  console.table(rows);
  await browser.close();
  host.close();
}
