// The screen changes under a game: its canvases are dropped, or it is sharper, forced dark or turned right to left.
import { JIGSAW, LAWN, TRUFFLE } from './support/deals.js';
import { expect } from './support/fixtures.js';
import { centre, type } from './support/hands.js';
import { button, cell, closeSettings, devtools, holding, openSettings, reload, setHidden, square, visit } from './support/page.js';
import { dig, place } from './support/play.js';
import { PIECES, build, card, distance, expectLaid, find, frame, inSight, look, sight, surface, test, usePhoto } from './support/table.js';

// Nothing here is about motion, whose frames cost CPU.
test.use({ reducedMotion: 'reduce' });

/** Gives `dropCanvases()`, which blanks every canvas, in the page or not, as a GPU reset does. */
function trackCanvases() {
  const [{ getContext }, pens] = [HTMLCanvasElement.prototype, new Set()];
  HTMLCanvasElement.prototype.getContext = function tracked(...details) {
    const pen = getContext.apply(this, details);
    pens.add(pen);
    return pen;
  };
  window.dropCanvases = (onlyInPage) => pens.forEach((pen) => (!onlyInPage || pen.canvas.isConnected) && pen.reset());
}

const RETURNS = {
  'the browser says that they are back': (page) => page.evaluate(() => {
    for (const canvas of document.querySelectorAll('canvas')) canvas.dispatchEvent(new Event('contextrestored'));
  }),
  'the tab is shown again': (page) => setHidden(page, true).then(() => setHidden(page, false)),
};

for (const [when, comeBack] of Object.entries(RETURNS)) {
  test(`dropped canvases are painted again when ${when}`, async ({ openTable }) => {
    const page = await openTable({ script: trackCanvases });
    for (const onlyInPage of [true, false]) {
      const before = await sight(page);
      await page.evaluate((onlyInPage) => window.dropCanvases(onlyInPage), onlyInPage);
      expect(await sight(page), 'the table is blank').not.toBe(before);
      await comeBack(page);
      await expect.poll(() => sight(page)).toBe(before);
    }

    // A photo comes back from its compressed copy, so not pixel for pixel.
    await usePhoto(page, await card());
    const pieces = await build(page, 2);
    await page.evaluate(() => window.dropCanvases());
    expect(await inSight(page)).toEqual([]);
    await comeBack(page);
    await expect.poll(() => inSight(page)).toEqual(PIECES);
    await expectLaid(page, pieces);
  });
}

test('on a sharper display the table is painted again, a pixel for each of its own', async ({ openCard }) => {
  const { page, pieces } = await openCard();
  const sharpness = () => surface(page).evaluate((table) => Math.max(...[...table.querySelectorAll('canvas')]
    .filter((canvas) => canvas.checkVisibility({ visibilityProperty: true }) && canvas.getBoundingClientRect().width >= table.clientWidth)
    .map((canvas) => canvas.width / canvas.getBoundingClientRect().width)));
  expect(await sharpness()).toBeCloseTo(1, 1);
  await (await devtools(page)).send('Emulation.setDeviceMetricsOverride', { ...page.viewportSize(), deviceScaleFactor: 2, mobile: false });
  // A real display has media queries matched afresh. An emulated one needs another change for that.
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect.poll(sharpness).toBeCloseTo(2, 1);
  await expectLaid(page, pieces);
});

for (const theme of ['System', 'Light']) {
  test(`the browser's forced dark mode changes no art or arrow in the ${theme} theme`, async ({ open }) => {
    const page = await open(LAWN, { colorScheme: 'dark' });
    await openSettings(page);
    await button(page, theme).click();
    await closeSettings(page);
    const session = await devtools(page);
    for (const [path, play] of [[LAWN, () => type(page, 's')], [TRUFFLE, () => dig(page, [1, 1])]]) {
      await visit(page, path);
      await play();
      const shots = [];
      for (const enabled of [true, false]) {
        await session.send('Emulation.setAutoDarkModeOverride', { enabled });
        shots.push(await page.locator('[data-game]').screenshot());
      }
      expect(shots[0].equals(shots[1]), `${path} looks the same`).toBe(true);
    }
  });
}

test('a dark mode that is forced on a light device, as some apps do, bleaches no art and hides no arrow', async ({ open }) => {
  const page = await open('mowers/?seed=clover');
  await (await devtools(page)).send('Emulation.setAutoDarkModeOverride', { enabled: true });
  await reload(page);
  const [fur, arrow] = [[107, 58, 99], [102, 84, 63]];
  await expect.poll(() => find(page.locator('[data-holds=mole]'), [fur])).toEqual([expect.anything()]);
  expect((await find(page.locator('.pad .n'), [arrow]))[0].area).toBeGreaterThan(120);
});

const turnRound = (page) => page.evaluate(() => { document.documentElement.dir = 'rtl'; });

async function expectLeftOf(left, right) {
  expect((await centre(left)).x, `${left} is left of ${right}`).toBeLessThan((await centre(right)).x);
}

test('right to left, no board is mirrored, and Right goes right', async ({ open }) => {
  const page = await open(LAWN);
  await turnRound(page);
  const start = await centre(page.locator('[data-holds=mole]'));
  await type(page, 'ArrowRight');
  await expect.poll(() => holding(page, 'mole')).toEqual([[4, 4]]);
  expect((await centre(page.locator('[data-holds=mole]'))).x).toBeGreaterThan(start.x);
  await expectLeftOf(button(page, 'West'), button(page, 'East'));

  await turnRound(await visit(page, TRUFFLE));
  await expectLeftOf(square(page, [1, 1]), square(page, [1, 2]));
  await dig(page, [1, 2]);
  await expect.poll(() => holding(page, 'miss')).toEqual([[1, 2]]);

  await turnRound(await visit(page, JIGSAW));
  await expectLeftOf(cell(page, 1), cell(page, 2));
  await place(page, 1, 1);
});

test('right to left, the table frames and picks up the piece that it shows', async ({ openCard }) => {
  const { page } = await openCard();
  await turnRound(page);
  await type(page, 'n');
  const [pieces, framed] = [await look(page), await centre(frame(page))];
  expect(pieces.filter((piece) => distance(piece, framed) < 2)).toHaveLength(1);
  await type(page, 'Escape');
  await build(page, 2);
});
