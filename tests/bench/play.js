// Main-thread milliseconds from an input to its paint, on a phone's screen with the CPU four times slower.
import { PHONE } from '../site/support/chromium.js';
import { takeAMoment } from '../site/support/hands.js';
import { seal, storedNow } from '../site/support/store.js';
import { browser, median, report, round, sleep, tab } from './rig.js';

const rows = {};

/** In the page: times the next such event and the frame after it, but not the wait between. */
function arm(type) {
  const afterThisTask = (then) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => then(performance.now());
    port2.postMessage(0);
  };
  window.cost = new Promise((done) => addEventListener(type, () => {
    const start = performance.now();
    let handled = Infinity;
    afterThisTask((now) => { handled = now; });
    requestAnimationFrame(() => {
      const frame = performance.now();
      afterThisTask((painted) => done(painted - start - Math.max(0, frame - handled)));
    });
  }, { capture: true, once: true }));
}

/** `input` is timed `times` times, each after `before`. */
async function scene(name, path, type, input, { before, setUp, times = 9 } = {}) {
  if (process.env.ONLY && !name.match(process.env.ONLY)) return;
  const context = await browser.newContext({ ...PHONE, serviceWorkers: 'block' });
  const { page, go, devtools } = await tab(context, 1);
  await go(path);
  await setUp?.(page, go);
  // The other routes' code arrives meanwhile, and is not to be timed with a press.
  await page.waitForLoadState('networkidle');
  const costs = [];
  for (let turn = 0; turn < times; turn++) {
    // The site ignores a press that follows too closely on the same one.
    await takeAMoment(page);
    await before?.(page, turn);
    await takeAMoment(page);
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    await sleep(250);
    await page.evaluate(arm, type);
    await input(page, turn);
    costs.push(await page.evaluate('cost'));
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  }
  rows[name] = { first: round(costs[0]), median: median(costs), worst: round(Math.max(...costs)) };
  await context.close();
}

const button = (page, name) => page.getByRole('button', { name, exact: true });
const key = (name) => (page) => page.keyboard.press(name);
const press = (name) => (page) => button(page, name).click();
const isOver = async (page) => await page.getAttribute('[data-game]', 'data-state') !== 'playing';
const revive = async (page) => await isOver(page) && page.keyboard.press('y');
const renew = async (page) => await isOver(page) && button(page, 'New game').click();
const square = (page, turn) => page.locator(`[data-row="${turn % 9 + 1}"][data-col="${turn * 4 % 9 + 1}"]`);

const manyTables = (page) => page.evaluate(async () => {
  while (document.querySelectorAll('table').length <= 200) {
    const [key, code] = document.querySelector('[data-state=lost]') ? ['y', 'KeyY'] : ['1', 'Digit1'];
    document.body.dispatchEvent(new KeyboardEvent('keydown', { key, code, bubbles: true }));
    await new Promise(setTimeout);
  }
});

const manyResults = async (page, go) => {
  const key = (bucket) => `results/hiding//${bucket}`;
  const line = (bucket, game) => `${seal(key(bucket), `${4e9 + game * 16 + bucket},1,${3e9 + game * 16 + bucket},0,0,1,${game * 7 % 13},0,0`)}\n`;
  const texts = Array.from({ length: 16 }, (_, bucket) => [key(bucket), Array.from({ length: 313 }, (_, game) => line(bucket, game)).join('')]);
  await storedNow(page, Object.fromEntries(texts));
  await go('hiding/');
};

/** 300 mowers scattered over 40×40, clear of the mole in the middle. */
function crowdedLawn() {
  const squares = Array(1600).fill('.');
  for (let placed = 0, draw = 1; placed < 300;) {
    draw = draw * 48271 % 2147483647;
    const at = draw % 1600;
    if (squares[at] === '.' && Math.max(Math.abs(at % 40 - 20), Math.abs((at / 40 | 0) - 20)) > 5) [squares[at], placed] = ['M', placed + 1];
  }
  squares[820] = 'P';
  return squares.join('').match(/.{40}/g).join('-');
}

await scene('Hiding, key', 'hiding/', 'keydown', key('1'), { before: revive });
await scene('Hiding, tap', 'hiding/', 'click', (page) => button(page, 'Hiding place 2').tap(), { before: revive });
await scene('Hiding, 200 tables', 'hiding/', 'keydown', key('1'), { before: revive, setUp: manyTables });
await scene('Hiding, 5,000 results', 'hiding/', 'keydown', key('1'), { before: revive, setUp: manyResults, times: 15 });
await scene('Truffle, click', 'truffle/', 'click', (page, turn) => square(page, turn).click(), { before: renew });
await scene('Truffle, tap', 'truffle/', 'click', (page, turn) => square(page, turn).tap(), { before: renew });
await scene('Truffle, key', 'truffle/', 'keydown', key('Enter'), {
  before: async (page) => { await renew(page); await key('ArrowLeft')(page); await key('ArrowUp')(page); },
});
await scene('Mowers, key', 'mowers/', 'keydown', key('s'), { before: renew });
await scene('Mowers, click', 'mowers/', 'click', (page) => page.click('[data-holds=mole]'), { before: renew });
await scene('Mowers, tap', 'mowers/', 'click', (page) => button(page, 'Wait').tap(), { before: renew });
await scene('Mowers, 40×40 with 300', `mowers/?board=${crowdedLawn()}`, 'keydown', key('s'), { times: 5 });
await scene('Mowers, hint', 'mowers/', 'keydown', key('h'), { before: press('New game') });
await scene('Mowers, hint on 40×40', `mowers/?board=${crowdedLawn()}`, 'keydown', key('h'), { times: 3 });
await scene('Mowers, deal', 'mowers/', 'click', press('New game'));
await scene('Mowers, hard deal', 'mowers/?mode=puzzle&level=hard', 'click', press('New game'));
const cell = (page, turn) => page.locator(`[data-cell="${turn + 1}"]`);
const tile = (page, turn) => page.locator(`[data-piece="${turn + 1}"]`);
await scene('Jigsaw, drop', 'jigsaw/', 'pointerup', (page, turn) => tile(page, turn).dragTo(cell(page, turn)));
await scene('Jigsaw, tap', 'jigsaw/', 'click', (page, turn) => cell(page, turn).tap(), { before: (page, turn) => tile(page, turn).tap() });
const follow = (folder) => (page) => page.click(`nav a[href="/${folder}/"]`);
for (const game of ['hiding', 'truffle', 'mowers', 'jigsaw']) {
  await scene(`Switch to ${game}`, '', 'click', follow(game), { before: follow(game === 'hiding' ? 'truffle' : 'hiding'), times: 5 });
}
await scene('Switch to 200 tables', 'hiding/', 'click', follow('hiding'), { setUp: manyTables, before: follow('truffle'), times: 3 });

if (!process.env.ONLY) {
  // The records arrive after the click's own paint, so this is the time on the clock until they are there.
  const slow = await tab(await browser.newContext({ ...PHONE, serviceWorkers: 'block' }), 4);
  await slow.go('');
  await manyResults(slow.page, slow.go);
  const waits = [];
  for (let turn = 0; turn < 5; turn++) {
    await follow('truffle')(slow.page);
    waits.push(await slow.page.evaluate(async () => {
      const start = performance.now();
      document.querySelector('nav a[href="/records/"]').click();
      while (!document.querySelector('.chart')) await new Promise(requestAnimationFrame);
      return performance.now() - start;
    }));
  }
  rows['Records of 5,000, wall'] = { first: round(waits[0]), median: median(waits), worst: round(Math.max(...waits)) };

  const { page, go, metric, devtools } = await tab(await browser.newContext(PHONE), 1);
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiate;
    // The first instance is the main module, whose memory the parts share. A release renames its exports.
    WebAssembly.instantiate = async (...all) => {
      const made = await instantiate(...all);
      window.memory ??= Object.values(made.exports).find((each) => each instanceof WebAssembly.Memory);
      return made;
    };
  });
  for (const path of ['mowers/', 'jigsaw/']) {
    await go(path);
    await sleep(3000);
    const before = await metric('TaskDuration');
    await sleep(5000);
    console.log(`Idle on /${path}: ${round((await metric('TaskDuration') - before) * 200)} ms of CPU a second`);
  }
  for (let changes = 500; changes <= 1500; changes += 500) {
    await page.evaluate(async () => {
      for (let change = 0; change < 500; change++) {
        document.querySelectorAll('nav.games a')[change % 4].click();
        await new Promise((done) => setTimeout(done, 2));
      }
    });
    await devtools.send('HeapProfiler.collectGarbage');
    const wasm = await page.evaluate('memory.buffer.byteLength');
    console.log(`After ${changes} route changes: heap ${round(await metric('JSHeapUsedSize') / 1e6)} MB, wasm ${round(wasm / 1e6)} MB, `
      + `${await metric('Nodes')} nodes, ${await metric('JSEventListeners')} listeners`);
  }
}
await report(rows);
