// First and repeat visits on a slow phone: 1.6 Mbit/s, 150 ms a request, the CPU four times slower.
import { PHONE } from '../site/support/chromium.js';
import { browser, median, report, sleep, tab } from './rig.js';

const RUNS = 5;

async function visit(context, path, isFirst) {
  const { page, devtools, go } = await tab(context, 4);
  await sleep(400);
  await devtools.send('Network.enable');
  if (isFirst) await devtools.send('Network.emulateNetworkConditions', { offline: false, latency: 150, downloadThroughput: 2e5, uploadThroughput: 1e5 });
  await page.addInitScript(() => new MutationObserver(() => requestAnimationFrame(() => { window.playable ??= performance.now(); }))
    .observe(document, { subtree: true, attributeFilter: ['data-ready'] }));
  await go(path);
  const times = await page.waitForFunction(() => {
    const [paint] = performance.getEntriesByName('first-contentful-paint');
    return paint && window.playable && { paint: paint.startTime, playable: window.playable };
  });
  const result = await times.jsonValue();
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await page.close();
  return result;
}

const rows = {};
for (const path of ['', 'hiding/', 'truffle/', 'mowers/', 'jigsaw/', 'table/']) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    const context = await browser.newContext(PHONE);
    runs.push({ ...await visit(context, path, true), repeat: (await visit(context, path, false)).playable });
    await context.close();
  }
  const of = (figure) => median(runs.map((run) => run[figure]));
  rows[`/${path}`] = { 'first paint': of('paint'), playable: of('playable'), 'repeat visit': of('repeat') };
}
await report(rows);
