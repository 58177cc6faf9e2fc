// A browser pulls a touch towards whatever near it can take the focus. A move must go by the middle of the finger.
import { phone } from './support/chromium.js';
import { CLOVER, HIDING, JIGSAW, MOWERS, TILES, TRUFFLE, range, safeFrom } from './support/deals.js';
import { expect } from './support/fixtures.js';
import { HANDS, centre, moved, swipe, takeAMoment, tap, type } from './support/hands.js';
import { button, cell, data, has, holding, rows, says, square, squares, status, tile, visit } from './support/page.js';
import { assemble, halve, survive } from './support/play.js';
import { build, expectNear, frame, test } from './support/table.js';

// Nothing here is about motion, whose frames cost CPU.
test.use({ reducedMotion: 'reduce' });

const RADII = [25, 15, 1];
const AROUND = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]];

async function touch(page, target, radius) {
  await takeAMoment(page);
  await tap(page, target, { radius });
}

/** Digs with a finger, which on small squares is asked to confirm. */
async function dig(page, target, radius) {
  await touch(page, target, radius);
  if ((await status(page).textContent()).startsWith('Tap row')) await touch(page, target, radius);
}

/** Wins the lawn by tapping Hint and then its ring, and checks that each tap goes there. */
async function tapHints(page, radius) {
  for (const turn of range(await data(page, 'par'))) {
    await touch(page, button(page, 'Hint'), radius);
    await says(page, /^Hint: /);
    const [ring] = await squares(page, '[data-hint]');
    await touch(page, square(page, ring), radius);
    await has(page, { turn });
    expect(await holding(page, 'mole'), `turn ${turn}`).toEqual([ring]);
  }
  await has(page, { state: 'won' });
}

for (const [width, height] of [[360, 640], [390, 720]]) {
  const device = phone(width, height);

  test.describe(`Fingers at ${width}×${height}`, () => {
    test('a tap on each square beside the mole steps there', async ({ open }) => {
      const lawn = Array(15).fill('.'.repeat(15)).with(0, 'M..............').with(7, '.......P.......').join('-');
      const page = await open(`mowers/?mode=puzzle&board=${lawn}`, device);
      for (const radius of RADII) {
        for (const [down, right] of AROUND) {
          await touch(page, square(page, [8 + down, 8 + right]), radius);
          await expect.poll(() => holding(page, 'mole'), `radius ${radius}`).toEqual([[8 + down, 8 + right]]);
          await type(page, 'u');
        }
      }
    });

    test("a tap on a hint's ring takes the hint, turn after turn", async ({ open }) => {
      await tapHints(await open(MOWERS, device), 15);
    });

    test('a tap beside the chosen square of the large plot chooses anew, and digs nothing', async ({ open }) => {
      const page = await open(`${TRUFFLE}&size=15`, device);
      for (const radius of RADII) {
        for (const [row, col] of [[8, 8], [7, 7], [7, 8], [8, 7], [9, 7], [9, 8]]) {
          await touch(page, square(page, [row, col]), radius);
          await says(page, `Tap row ${row}, column ${col} again to dig there.`);
        }
      }
      expect(await holding(page, 'miss')).toEqual([]);
    });

    test('a tap beside the last dig digs there, on each plot', async ({ newPage }) => {
      const page = await newPage(device);
      for (const side of [7, 10, 15]) {
        await visit(page, `${TRUFFLE}&size=${side}`);
        const near = side >> 1;
        const places = [[near, near], [near, near + 1], [near + 1, near]];
        for (const [index, radius] of RADII.toReversed().entries()) await dig(page, square(page, places[index]), radius);
        await expect.poll(() => holding(page, 'miss')).toEqual(places);
      }
    });

    test("taps just inside the jigsaw's tiles and cells take those, and not their neighbours", async ({ open }) => {
      const page = await open(JIGSAW, device);
      for (const piece of TILES) {
        for (const target of [tile(page, piece), cell(page, piece)]) {
          await target.scrollIntoViewIfNeeded();
          await touch(page, moved(await target.boundingBox(), 5, 5), RADII[piece % 3]);
        }
        await expect(tile(page, piece)).toHaveAttribute('data-in', `${piece}`);
      }
    });

    test('a tap just inside a hiding place hides there', async ({ open }) => {
      const page = await open(HIDING, device);
      const [garden, places] = [await centre(page.locator('.garden')), CLOVER.explosions.slice(0, 6).map(safeFrom)];
      for (const [day, place] of places.entries()) {
        const { x, y, width, height } = await button(page, `Hiding place ${place}`).boundingBox();
        const inside = (at, start, length) => Math.min(Math.max(at, start + 6), start + length - 6);
        await touch(page, { x: inside(garden.x, x, width), y: inside(garden.y, y, height) }, RADII[day % 3]);
        await says(page, new RegExp(`It is day ${day + 2}\\.`));
      }
      expect((await rows(page.getByRole('table'))).map(([, place]) => +place)).toEqual(places);
    });

    test('a tap on a piece of the table selects that piece', async ({ openCard }) => {
      const { page, pieces } = await openCard(device);
      for (const [index, piece] of pieces.entries()) {
        await touch(page, piece, RADII[index % 3]);
        expectNear(await centre(frame(page)), piece);
      }
    });
  });
}

test.describe('By finger alone at 390×664', () => {
  const device = phone(390, 664);

  // It has no win but a long run.
  test('the Hiding Game is survived for a week, and played again', async ({ open }) => {
    const page = await open(HIDING, device);
    await survive(page, 7, { hand: HANDS.touch });
    await says(page, /You survived for a total of 7 days\./);
    await HANDS.touch.answer(page, 'y');
    await says(page, /^It is day 1\./);
  });

  test('the truffle is found on each plot', async ({ newPage }) => {
    const page = await newPage(device);
    for (const side of [7, 10, 15]) await halve(await visit(page, `${TRUFFLE}&size=${side}`), side, { pick: dig });
  });

  test('the lawn is cleared', async ({ open }) => {
    await tapHints(await open(MOWERS, device), 25);
  });

  test('the jigsaw is solved', async ({ open }) => {
    const page = await open(JIGSAW, device);
    await assemble(page, HANDS.touch);
    await touch(page, button(page, 'Done'));
    await has(page, { state: 'won' });
  });

  test('the table is finished', async ({ openCard }) => {
    const { page } = await openCard(device);
    await build(page, 12, swipe);
    await has(page, { state: 'won' });
  });
});

test('once the jigsaw is done, a swipe on its board scrolls the page', async ({ open }) => {
  const page = await open(JIGSAW, phone(390, 664));
  await assemble(page, HANDS.mouse);
  await button(page, 'Done').click();
  await has(page, { state: 'won' });
  const [from, before] = [await centre(page.locator('.board')), await page.evaluate(() => scrollY)];
  await swipe(page, from, moved(from, 0, -120));
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(before);
});
