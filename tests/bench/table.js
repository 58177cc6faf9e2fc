// The jigsaw table with a 24-megapixel photo: main-thread milliseconds, at 1280×800 with no GPU.
import fs from 'node:fs';
import { DESKTOP } from '../site/support/chromium.js';
import { browser, report, round, sleep, tab } from './rig.js';

const STEPS = 60;

async function makePhoto() {
  const page = await browser.newPage();
  const url = await page.evaluate(() => {
    const pen = Object.assign(document.createElement('canvas'), { width: 5664, height: 4248 }).getContext('2d');
    for (let dab = 0; dab < 30_000; dab++) {
      pen.fillStyle = `hsl(${dab * 47 % 360} 70% ${30 + dab % 50}%)`;
      pen.fillRect(dab * 7919 % 5664, dab * 6007 % 4248, 90, 70);
    }
    return pen.canvas.toDataURL('image/jpeg');
  });
  await page.close();
  return { name: 'photo.jpg', mimeType: 'image/jpeg', buffer: Buffer.from(url.split(',')[1], 'base64') };
}

/** The peak resident memory of the largest renderer, in MB. Linux only. */
async function memory() {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const peak = ({ id }) => fs.existsSync(`/proc/${id}`) ? fs.readFileSync(`/proc/${id}/status`, 'utf8').match(/VmHWM:\s*(\d+)/)[1] / 1000 : NaN;
  return Math.round(Math.max(...processInfo.filter(({ type }) => type === 'renderer').map(peak)));
}

const photo = await makePhoto();
const rows = {};
for (const pieces of [100, 1000, 5000, 20_000]) {
  const context = await browser.newContext({ ...DESKTOP, serviceWorkers: 'block' });
  const { page, metric, go } = await tab(context, 1);
  const note = (name, figure) => { (rows[name] ??= {})[pieces] = round(figure); };
  const frames = () => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  const time = async (name, work, steps = 1) => {
    await sleep(700);
    const [cpu, wall] = [await metric('TaskDuration'), performance.now()];
    for (let step = 1; step <= steps; step++) await work(step);
    await frames();
    note(name, (await metric('TaskDuration') - cpu) * 1000 / steps);
    if (steps > 1) note(`${name}, wall`, (performance.now() - wall) / steps);
  };
  const drag = async (name) => {
    await sleep(700);
    const { x, y, width, height } = await page.locator('[data-selection]').boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    await time(`${name}: pick up`, () => page.mouse.down());
    await time(`${name}: each move`, (step) => page.mouse.move(x + width / 2 + step * (x < 400 ? 2 : -2), y + height / 2 + step * (y < 400 ? 1 : -1)), STEPS);
    await time(`${name}: drop`, () => page.mouse.up());
  };
  const roam = async (name) => {
    await page.mouse.move(400, 400);
    await page.mouse.down({ button: 'middle' });
    await time(`pan, ${name}`, (step) => page.mouse.move(400 + step * 4, 400 + step * 2), STEPS);
    await page.mouse.up({ button: 'middle' });
    await time(`zoom, ${name}`, (step) => page.mouse.wheel(0, step <= STEPS / 2 ? -45 : 45), STEPS);
  };

  await go('table/?pieces=12');
  await time('read the photo', async () => {
    await page.setInputFiles('input[type=file]', photo);
    await page.waitForSelector('option:text("Your photo")', { state: 'attached' });
  });
  await page.fill('[name=pieces]', String(pieces));
  await time('cut', async () => {
    await page.keyboard.press('Enter');
    await page.waitForFunction((least) => document.querySelector('[data-game]').dataset.pieces > least, pieces * 0.9);
  });
  await roam('whole table');
  await page.keyboard.press('n');
  await drag('piece');
  await roam('close up');
  if (pieces === 20_000) {
    // A hint asked twice joins the selected clump to a neighbour, so holding on to one grows it.
    await page.keyboard.press('n');
    await page.evaluate(async () => {
      const root = document.querySelector('[data-game]');
      while (root.dataset.pieces - root.dataset.groups < 1000) {
        document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'h', code: 'KeyH', bubbles: true }));
        await new Promise(setTimeout);
      }
    });
    await page.keyboard.press('f');
    await drag('clump of 1,000');
  }
  note('peak memory, MB', await memory());
  await context.close();
}
await report(rows);
