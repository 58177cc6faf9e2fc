// What a large store costs: many photo puzzles, a long game, an export and a vast picture.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { DESKTOP, asPlayersHave } from '../site/support/chromium.js';
import { oldExport, oldPhotoPuzzle, oldSave } from '../site/support/store.js';
import { browser, host, median, report, round } from './rig.js';

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'recess-'));
const rows = {};

/** Starts a browser whose profile is on the disk, and gives what `use` does, with the peak memory of all its processes. */
async function session(profile, use) {
  const context = await chromium.launchPersistentContext(path.join(folder, profile), { ...asPlayersHave(), ...DESKTOP, serviceWorkers: 'block' });
  const [page, devtools] = [context.pages()[0], await context.browser().newBrowserCDPSession()];
  page.setDefaultTimeout(300_000);
  let [peak, isDone] = [0, false];
  const watching = (async () => {
    for (; !isDone; await sleep(50)) {
      const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
      // Linux only. Files that are mapped or cached don't count.
      const held = ({ id }) => [...fs.readFileSync(`/proc/${id}/status`, 'utf8').matchAll(/Rss(?:Anon|Shmem):\s*(\d+)/g)].reduce((sum, [, kB]) => sum + kB / 1000, 0);
      peak = Math.max(peak, processInfo.filter(({ id }) => fs.existsSync(`/proc/${id}`)).reduce((sum, each) => sum + held(each), 0));
    }
  })().catch(() => {});
  const result = await use(page);
  isDone = true;
  await watching;
  await context.close();
  return { ...result, 'peak MB': Math.round(peak) };
}

async function open(page, address) {
  await page.goto(host.url + address);
  return (await page.waitForFunction(() => 'ready' in document.documentElement.dataset && performance.now(), null, { polling: 5 })).jsonValue();
}

async function timed(work) {
  const began = performance.now();
  await work();
  return { ms: Math.round(performance.now() - began) };
}

const opening = (address) => async (page) => {
  const times = [];
  for (let run = 0; run < 7; run++) times.push(await open(page, address));
  return { ms: Math.round(median(times)) };
};

const importing = (file) => async (page) => {
  await open(page, 'records/');
  return timed(async () => {
    await page.getByLabel('Import').setInputFiles(file);
    await page.getByText(/^Imported/).waitFor();
  });
};

/** A speckled JPEG, which compresses as a photo does. */
async function jpeg(width, height) {
  const page = await browser.newPage();
  const url = await page.evaluate((size) => {
    const pen = Object.assign(document.createElement('canvas'), size).getContext('2d');
    for (let dab = 0; dab < 150_000; dab++) {
      pen.fillStyle = `hsl(${dab * 47 % 360} 70% ${30 + dab % 50}%)`;
      pen.fillRect(Math.random() * size.width, Math.random() * size.height, 19, 15);
    }
    return pen.canvas.toDataURL('image/jpeg', 0.88);
  }, { width, height });
  await page.close();
  return url;
}

const photo = await jpeg(3344, 2508);
for (const count of [1, 100]) {
  const [old, exported, profile] = [path.join(folder, 'old.json'), path.join(folder, 'new.json'), `photos-${count}`];
  const puzzles = Array.from({ length: count }, (_, id) => oldPhotoPuzzle(photo.replace(';', `;id=${id};`), { id, rank: id, moves: 'h ' }));
  fs.writeFileSync(old, oldExport({ database: Object.assign({}, ...puzzles) }));
  rows[`${count}: import format 1, ${round(fs.statSync(old).size / 1e6)} MB`] = await session(profile, importing(old));
  for (const address of ['table/', '', 'mowers/', 'records/', 'saved/']) rows[`${count}: open /${address}`] = await session(profile, opening(address));
  rows[`${count}: export`] = await session(profile, async (page) => {
    await open(page, 'records/');
    return timed(async () => {
      const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name: 'Export' }).click()]);
      await download.saveAs(exported);
    });
  });
  rows[`${count}: import that`] = await session(`${profile}-again`, importing(exported));
}

for (const tidies of [1, 400]) {
  const [file, profile] = [path.join(folder, 'long.json'), `tidies-${tidies}`];
  const moves = Array.from({ length: tidies }, (_, piece) => `d${piece},9000,9000 t `).join('');
  fs.writeFileSync(file, oldExport({ database: oldSave('table', { mode: 'pieces=20000', deal: 'meadow 4,3,160,125,7', moves }) }));
  await session(profile, importing(file));
  rows[`20,000 pieces, ${tidies} Tidies: first opening from format 1`] = await session(profile, async (page) => ({ ms: Math.round(await open(page, 'table/')) }));
  rows[`20,000 pieces, ${tidies} Tidies: open`] = await session(profile, opening('table/'));
  rows[`20,000 pieces, ${tidies} Tidies: a second tab's script, a move`] = await session(profile, async (page) => {
    const other = await page.context().newPage();
    for (const tab of [page, other]) await open(tab, 'table/');
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
    const spent = async () => (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value * 1000;
    await sleep(2000);
    const before = await spent();
    for (let move = 0; move < 5; move++) {
      for (const key of ['n', 'ArrowDown', 'Enter']) await other.keyboard.press(key);
      await sleep(1000);
    }
    return { ms: Math.round((await spent() - before) / 5) };
  });
}

const vast = path.join(folder, 'vast.jpg');
fs.writeFileSync(vast, Buffer.from((await jpeg(16_320, 12_240)).split(',')[1], 'base64'));
rows['a 200-megapixel JPEG: cut'] = await session('vast', async (page) => {
  await open(page, 'table/');
  return timed(async () => {
    await page.getByLabel('Use my photo').setInputFiles(vast);
    await page.getByRole('option', { name: 'Your photo' }).waitFor({ state: 'attached' });
    await page.waitForSelector('[data-pieces]');
  });
});

fs.rmSync(folder, { recursive: true });
await report(rows);
