import { PHONE, SIDEWAYS_PHONE } from './support/chromium.js';
import { expect } from './support/fixtures.js';
import { HANDS, centre, drag, moved, press, swipe, takeAMoment, tap, touchScreen, type, typeSlowly } from './support/hands.js';
import { button, data, has, reload, root, says, score, state, status, visit, warns } from './support/page.js';
import { blockCanvasReads, freezeEvents, postdateEvents } from './support/stubs.js';
import { allSaved } from './support/store.js';
import {
  PIECES, beside, build, card, distance, examine, expectLaid, expectNear, frame, inSight, joinByHint, look, recut, recutBy,
  reloadSaved, submitCount, surface, test, usePhoto,
} from './support/table.js';

const INNER = [5, 6];
const click = (page, { x, y }) => page.mouse.click(x, y);

async function expectFinished(page) {
  await says(page, 'Finished! All 12 pieces are in place.');
  await has(page, { state: 'won' });
  await expect(page.locator('.finished')).toHaveText(/^12 pieces in \d\d:\d\d:\d\d$/);
  await expect(score(page)).toHaveText(/100% joined/);
}

// Finishing

async function tapThenTap(page, from, to) {
  await tap(page, from);
  await says(page, /^Selected/);
  await takeAMoment(page);
  await tap(page, to);
}

for (const [name, carry, device] of [['mouse', drag], ['touch', swipe, PHONE], ['tap-then-tap', tapThenTap, PHONE]]) {
  test(`a puzzle is finished by ${name} alone`, async ({ openCard }) => {
    const { page } = await openCard(device);
    const whole = await build(page, 12, carry);
    await expectFinished(page);
    expectNear(whole[11], beside(whole[0], 3, 2), whole[0].size / 5);
  });
}

test('a puzzle is finished by keyboard alone', async ({ openTable }) => {
  const page = await openTable();
  const walk = (steps, way) => {
    const arrow = `Arrow${way[0].toUpperCase()}${way.slice(1)}`;
    return type(page, ...Array(Math.floor(steps / 8)).fill(`Shift+${arrow}`), ...Array(steps % 8).fill(arrow));
  };
  while (await state(page) === 'playing') {
    const groups = await data(page, 'groups');
    await typeSlowly(page, 'n', 'h');
    await says(page, /^It fits/);
    for (const [, steps, way] of (await status(page).textContent()).matchAll(/(\d+) steps? (\w+)/g)) await walk(steps, way);
    await typeSlowly(page, 'Enter');
    await expect(root(page)).not.toHaveAttribute('data-groups', groups);
  }
  await expectFinished(page);
});

test('Hint leaves out a way in which there are no steps to go', async ({ openTable }) => {
  const page = await openTable();
  const hints = [];
  while (hints.length < PIECES.length) {
    await typeSlowly(page, 'n', 'h');
    await says(page, /^It fits/);
    hints.push(await status(page).textContent());
  }
  expect(hints.filter((hint) => /\b0 steps/.test(hint))).toEqual([]);
  for (const only of [/^It fits \d+ steps? (left|right)\./, /^It fits \d+ steps? (up|down)\./]) expect(hints).toContainEqual(expect.stringMatching(only));
});

// Counts

const WRONG_COUNTS = ['5', '20001', '0', '-6', '12.5'];

test('the form cuts the nearest grid to any count from 6 to 20,000', async ({ openTable }) => {
  const page = await openTable();
  await recutBy(page, '24');
  await has(page, { pieces: 24 });
  for (const count of [6, 997, 20_000]) {
    await recut(page, () => submitCount(page, count));
    const pieces = Number(await data(page, 'pieces'));
    expect(pieces).toBeLessThanOrEqual(20_000);
    expect(Math.abs(pieces / count - 1), `${pieces} for ${count}`).toBeLessThan(0.02);
    await has(page, { groups: pieces });
  }
  await joinByHint(page);
});

test('a link cuts the counts at the limits', async ({ openTable }) => {
  const page = await openTable({ query: 'pieces=6' });
  await has(page, { pieces: 6 });
  await visit(page, 'table/?pieces=20000');
  await has(page, { pieces: /^(19[89]\d\d|20000)$/ });
});

test('a count outside the limits gets a message and keeps the puzzle, by form or by link', async ({ openTable }) => {
  const page = await openTable();
  await joinByHint(page);
  await allSaved(page);
  for (const ask of [submitCount, (page, count) => visit(page, `table/?pieces=${count}`)]) {
    for (const count of WRONG_COUNTS) {
      await ask(page, count);
      await warns(page, /pieces takes a whole number from 6 to 20,000/);
      await has(page, { pieces: 12, groups: 11 });
    }
  }
});

// Picking up and putting down

test('a piece is picked up by its tabs, and not by its blanks', async ({ openCard }) => {
  const { page, pieces } = await openCard();
  const sides = [[1, 0], [0, 1], [-1, 0], [0, -1]];
  const around = (reach) => INNER.flatMap((piece) => sides.map(([right, down]) => beside(pieces[piece], right * reach, down * reach)));
  const screen = { x: 0, y: 0, ...page.viewportSize() };
  // Outside the piece's square, where tabs are, and then inside it, where blanks are.
  for (const points of [around(0.66), around(0.34)]) {
    const isWhite = await examine(page, screen, ({ data, width }, points) => (
      points.map(({ x, y }) => data[4 * (Math.round(y) * width + Math.round(x)) + 2] > 200)
    ), points);
    expect(new Set(isWhite).size).toBe(2);
    for (const [index, point] of points.entries()) {
      await takeAMoment(page);
      await click(page, point);
      await expect(frame(page)).toBeVisible({ visible: isWhite[index] });
      await type(page, 'Escape');
    }
  }
});

test('only a true neighbour near its place snaps, and then the two move as one', async ({ openCard }) => {
  const { page, pieces, middle } = await openCard();
  const first = { ...pieces[0], ...middle };
  await drag(page, pieces[0], first);
  await drag(page, pieces[2], beside(first, -1, 0));
  await drag(page, pieces[1], beside(first, 1.5, 0));
  await says(page, 'Put down. 11 joins to go.');
  await drag(page, beside(first, 1.5, 0), beside(first, 1.15, 0.1));
  await says(page, 'Joined! 10 joins to go.');
  const joined = await look(page);
  expect(Math.abs(joined[0].y - joined[1].y)).toBeLessThan(1);
  await drag(page, joined[1], moved(joined[1], 0, 60));
  await expectLaid(page, joined.map((piece, index) => moved(piece, 0, index < 2 ? 60 : 0)));
});

test('N frames a piece, the frame follows the arrows, and Escape puts it back', async ({ openCard }) => {
  const { page, pieces } = await openCard();
  await type(page, 'n');
  const start = await centre(frame(page));
  const chosen = pieces.findIndex((piece) => distance(piece, start) < 2);
  await type(page, 'ArrowRight', 'Shift+ArrowDown');
  const end = await centre(frame(page));
  expect(distance(start, end)).toBeGreaterThan(10);
  expectNear((await look(page))[chosen], end);
  await type(page, 'Escape', 'f');
  await expectLaid(page, pieces);
});

test('Stray keys: N in the middle of a drag throws no other piece across the table', async ({ openCard }) => {
  const { page, pieces, middle } = await openCard();
  await page.mouse.move(pieces[0].x, pieces[0].y);
  await page.mouse.down();
  await page.mouse.move(middle.x, middle.y);
  await type(page, 'n');
  await page.mouse.move(middle.x + 1, middle.y);
  await page.mouse.up();
  await expectLaid(page, pieces.with(0, middle));
});

// The view

/** Checks that the pieces in sight have grown `by` so much round a point. */
async function expectZoomed(page, pieces, point, by) {
  const seen = await look(page);
  const nearest = PIECES.toSorted((a, b) => distance(pieces[a], point) - distance(pieces[b], point)).slice(0, 2);
  for (const piece of nearest) expectNear(seen[piece], moved(point, (pieces[piece].x - point.x) * by, (pieces[piece].y - point.y) * by), 4);
}

for (const [name, notch, key] of [['the wheel', 100], ["a trackpad's pinch", 20, 'Control']]) {
  test(`${name} zooms round the pointer, and Fit undoes it`, async ({ openCard }) => {
    const { page, pieces } = await openCard();
    await page.mouse.move(pieces[0].x, pieces[0].y);
    if (key) await page.keyboard.down(key);
    await page.mouse.wheel(0, -notch);
    await expect.poll(async () => (await look(page))[0].size).toBeGreaterThan(pieces[0].size * 1.1);
    expectNear((await look(page))[0], pieces[0]);
    await button(page, 'Fit').click();
    await expectLaid(page, pieces);
  });
}

test('Wheels: a Mac mouse, and wheels that count lines or pages, zoom and do not pan', async ({ openCard }) => {
  const { page, pieces } = await openCard();
  const MAC_TICK = 4.000244140625;
  for (const [deltaY, deltaMode] of [[-MAC_TICK, 0], [-3 * MAC_TICK, 0], [-3, 1], [-1, 2]]) {
    await takeAMoment(page);
    await surface(page).evaluate((table, turn) => {
      table.dispatchEvent(new WheelEvent('wheel', { ...turn, bubbles: true, cancelable: true }));
    }, { deltaY, deltaMode, clientX: pieces[0].x, clientY: pieces[0].y });
    const [piece] = await look(page);
    expect(piece.size, `${deltaY} in mode ${deltaMode}`).toBeGreaterThan(pieces[0].size * 1.05);
    expectNear(piece, pieces[0]);
    await type(page, 'f');
  }
});

test('a trackpad, a drag on the bare table and the arrows all pan', async ({ openCard }) => {
  const { page, pieces, middle } = await openCard();
  const pans = [
    [() => drag(page, middle, moved(middle, 30, -20)), 30, -20],
    [() => page.mouse.wheel(12, 25), -12, -25],
    [() => type(page, 'ArrowRight'), -60, 0],
  ];
  for (const [pan, right, down] of pans) {
    await pan();
    await expectLaid(page, pieces.map((piece) => moved(piece, right, down)));
    await type(page, 'f');
  }
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('keys and buttons zoom round the middle', async ({ openCard }) => {
  const { page, pieces, middle } = await openCard();
  await type(page, '-');
  await expectZoomed(page, pieces, middle, 1 / 1.5);
  await button(page, 'Zoom in').click();
  await expectLaid(page, pieces);
  await type(page, '+');
  await button(page, 'Zoom out').click();
  await expectLaid(page, pieces);
});

test('Gestures: a pinch zooms, moves no piece, and the view stays when one finger lifts', async ({ openCard }) => {
  const { page, pieces, middle } = await openCard(PHONE);
  const touch = touchScreen(page);
  const [held, spot] = [pieces[0], middle];
  const closer = moved(held, (spot.x - held.x) * 0.7, (spot.y - held.y) * 0.7);
  await touch('Start', held);
  await touch('Move', moved(held, 20, 20));
  await touch('Move', held);
  await touch('Start', held, spot);
  await touch('Move', held, closer);
  await expectZoomed(page, pieces, held, 0.7);
  const pinched = await look(page);
  await touch('End', held);
  await expectLaid(page, pinched);
  await touch('Move', { id: 1, ...moved(closer, 10, 0) });
  await touch('End');
  await expectLaid(page, pinched.map((piece) => moved(piece, 10, 0)));
  await tap(page, button(page, 'Fit'));
  await expectLaid(page, pieces);
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
});

test("Gestures: quick taps don't zoom, and a cancelled drag is no move", async ({ openCard }) => {
  const { page, pieces, middle } = await openCard(PHONE);
  for (const point of [middle, middle, pieces[0], pieces[0]]) await tap(page, point);
  const touch = touchScreen(page);
  await touch('Start', pieces[1]);
  await touch('Move', middle);
  await touch('Cancel');
  await expectLaid(page, pieces);
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
});

test('Touch: a finger that rolls a little still taps', async ({ openCard }) => {
  const { page, pieces, middle } = await openCard(PHONE);
  for (const point of [pieces[0], middle]) await swipe(page, point, moved(point, 4, 3));
  expectNear((await look(page))[0], middle, 6);
});

test('Touch: a swipe on the table scrolls nothing, and the rest of the page still scrolls', async ({ openCard }) => {
  const { page, middle } = await openCard({ ...PHONE, viewport: { width: 390, height: 700 } });
  const scrolled = () => page.evaluate(() => scrollY > 0);
  for (const [right, down] of [[0, -150], [0, 150], [150, 0]]) await swipe(page, middle, moved(middle, right, down));
  expect(await scrolled()).toBe(false);
  await has(page, { game: 'table' });
  const outside = await centre(score(page));
  await swipe(page, outside, moved(outside, 0, -150));
  await expect.poll(scrolled).toBe(true);
});

test('Touch: among small pieces a swipe pans, unless the piece was tapped first or is held', async ({ openCard }) => {
  const { page } = await openCard(PHONE);
  await page.evaluate(freezeEvents);
  await type(page, '-', '-');
  const pieces = await look(page);
  expect(pieces[0].size, 'too small for a finger').toBeLessThan(30);
  await swipe(page, pieces[0], moved(pieces[0], 20, 15));
  await says(page, /^Among small pieces a swipe pans/);
  await expectLaid(page, pieces.map((piece) => moved(piece, 20, 15)));

  const [panned, middle, touch] = [await look(page), await centre(surface(page)), touchScreen(page)];
  const [first, second] = [moved(middle, 0, 15), moved(middle, 40, 15)];
  await HANDS.touch.pick(page, panned[0]);
  await says(page, /^Selected/);
  await takeAMoment(page);
  await swipe(page, panned[0], first);
  await expectLaid(page, panned.with(0, first));

  await takeAMoment(page);
  await touch('Start', panned[11]);
  await page.evaluate(postdateEvents, 450);
  await touch('Move', second);
  await touch('End');
  await expectLaid(page, panned.with(0, first).with(11, second));
});

test('Touch: no message moves the table under the finger', async ({ openCard }) => {
  const { page } = await openCard(PHONE);
  const top = () => surface(page).evaluate((table) => table.getBoundingClientRect().top + scrollY);
  const before = await top();
  for (const name of ['Next', 'Hint', 'Hint', 'Tidy']) {
    const said = await status(page).textContent();
    await HANDS.touch.press(page, button(page, name));
    await expect(status(page)).not.toHaveText(said);
    expect(await top(), await status(page).textContent()).toBe(before);
  }
});

test('Resize: progress stays when the phone turns, and the piece under the finger is picked up', async ({ openCard }) => {
  const { page } = await openCard(PHONE);
  await build(page, 3, swipe);
  await page.setViewportSize(SIDEWAYS_PHONE.viewport);
  await surface(page).scrollIntoViewIfNeeded();
  await expect.poll(() => inSight(page)).toEqual(PIECES);
  const pieces = await look(page);
  await swipe(page, pieces[3], beside(pieces[2], 1, 0));
  await has(page, { groups: 9 });
});

// Tools

test('Edges hides the loose inner pieces, from the pointer and from N too', async ({ openCard }) => {
  const { page, pieces } = await openCard();
  await button(page, 'Edges').click();
  expect(await inSight(page)).toEqual(PIECES.filter((piece) => !INNER.includes(piece)));
  await click(page, pieces[INNER[0]]);
  await expect(frame(page)).toBeHidden();
  for (const key of 'n'.repeat(12)) {
    await type(page, key);
    await says(page, /^Selected (a corner|an edge) piece/);
  }
  await button(page, 'Edges').click();
  await button(page, 'Fit').click();
  await expectLaid(page, pieces);
});

test('Select gathers pieces by click and by lasso, and they move together', async ({ openCard }) => {
  const { page, pieces } = await openCard();
  const top = Math.min(...pieces.map(({ y }) => y));
  const row = pieces.filter(({ y }) => y < top + 5).toSorted((a, b) => a.x - b.x);
  const [extra, dropped] = pieces.filter((piece) => !row.includes(piece));
  await button(page, 'Select').click();
  await drag(page, beside(row[0], -0.7, -0.7), beside(row.at(-1), 0.7, 0.7));
  await says(page, new RegExp(`^${row.length} pieces selected`));
  for (const piece of [dropped, extra, dropped]) {
    await click(page, piece);
    await takeAMoment(page);
  }
  await drag(page, extra, moved(extra, 20, 15));
  await expectLaid(page, pieces.map((piece) => ([...row, extra].includes(piece) ? moved(piece, 20, 15) : piece)));
});

test('with Select a box starts afresh, with Shift it adds, and a heap that has been moved is left behind', async ({ openCard }) => {
  const { page, pieces, middle } = await openCard();
  const box = async (piece) => {
    await takeAMoment(page);
    await drag(page, beside(piece, -0.7, -0.7), beside(piece, 0.3, 0.3));
  };
  await button(page, 'Select').click();
  await box(pieces[0]);
  await box(pieces[1]);
  await says(page, /^1 piece selected/);
  await page.keyboard.down('Shift');
  await box(pieces[2]);
  await page.keyboard.up('Shift');
  await says(page, /^2 pieces selected/);
  await drag(page, pieces[1], moved(pieces[1], 10, 8));
  let laid = pieces.map((piece, index) => ([1, 2].includes(index) ? moved(piece, 10, 8) : piece));
  await expectLaid(page, laid);

  for (const [piece, select, to] of [[3, box, middle], [11, (piece) => click(page, piece), moved(middle, 150, 0)]]) {
    await select(pieces[piece]);
    await says(page, /^1 piece selected/);
    await takeAMoment(page);
    await drag(page, pieces[piece], to);
    await expectLaid(page, laid = laid.with(piece, to));
  }
});

test('Leftover focus: after a click on Tidy, Enter puts a piece down and tidies nothing', async ({ openCard }) => {
  const { page, middle } = await openCard();
  await press(page, 'Tidy');
  await says(page, /^The loose pieces are tidied/);
  // A second Tidy would fit the view again.
  await type(page, '-');
  const tidied = await look(page);
  await typeSlowly(page, 'Enter', 'Space');
  await expectLaid(page, tidied);
  await typeSlowly(page, 'n', 'Enter');
  await expect(frame(page)).toBeVisible();
  await typeSlowly(page, 'ArrowDown', 'Enter');
  await says(page, /^Put down\./);

  await press(page, 'Tidy');
  await drag(page, (await look(page))[0], middle);
  await typeSlowly(page, 'Enter');
  expectNear((await look(page))[0], middle);
});

test('M keeps a piece selected while N adds another, and so does a click with Shift', async ({ openCard }) => {
  const { page, pieces } = await openCard();
  const chosen = [];
  for (const keys of ['n', 'mn']) {
    await type(page, ...keys);
    const framed = await centre(frame(page));
    chosen.push(pieces.find((piece) => distance(piece, framed) < 2));
  }
  chosen.push(pieces.find((piece) => !chosen.includes(piece)));
  await page.keyboard.down('Shift');
  await click(page, chosen[2]);
  await says(page, /^3 pieces selected/);
  await drag(page, chosen[0], moved(chosen[0], 20, 15));
  await expectLaid(page, pieces.map((piece) => (chosen.includes(piece) ? moved(piece, 20, 15) : piece)));
});

test('Tidy spreads a heap out again, and keeps what is joined', async ({ openCard }) => {
  const { page, middle } = await openCard();
  const pieces = await build(page, 2);
  for (const piece of [7, 8, 10]) await drag(page, pieces[piece], middle);
  expect(await inSight(page)).toHaveLength(10);
  await button(page, 'Tidy').click();
  const tidied = await look(page);
  for (const loose of tidied.slice(2)) {
    expect(tidied.filter((other) => other !== loose && distance(loose, other) <= loose.size * 1.4)).toEqual([]);
  }
  await has(page, { groups: 11 });
});

test('Picture shows and hides by button and by key', async ({ openTable }) => {
  const page = await openTable();
  const picture = page.locator('[data-picture]');
  for (const hide of [() => press(page, 'Picture'), () => type(page, 'p'), () => type(page, 'Escape')]) {
    await press(page, 'Picture');
    const { width, height } = await picture.boundingBox();
    expect(Math.abs(width / height - 4 / 3), `${width} by ${height}`).toBeLessThan(0.01);
    await hide();
    await expect(picture).not.toBeAttached();
  }
});

test('Pause hides the pieces, takes no move and stops the clock', async ({ openTable }) => {
  const page = await openTable();
  await page.clock.install();
  await reload(page);
  await usePhoto(page, await card());
  const pieces = await look(page);
  await page.clock.fastForward('01:00:00');
  await press(page, 'Pause');
  const paused = await score(page).textContent();
  expect(paused).toMatch(/^01:0/);
  expect(await inSight(page)).toEqual([]);
  await page.clock.fastForward('01:00:00');
  await type(page, 'n', 'h', 'h');
  await drag(page, pieces[0], moved(pieces[0], 40, 40));
  await expect(score(page)).toHaveText(paused);
  await press(page, 'Pause');
  await expect(score(page)).toHaveText(/^01:0/);
  await type(page, 'f');
  await expectLaid(page, pieces);
});

// Nothing is lost or shows through

test('Lost pieces: one let go outside the window stays in reach', async ({ openCard }) => {
  const { page, pieces, middle } = await openCard();
  await drag(page, pieces[0], { x: -300, y: 2000 });
  await type(page, 'f');
  await drag(page, (await look(page))[0], middle);
  expectNear((await look(page))[0], middle);
});

test("Lost pieces: a group stops together at the table's edge, and lands and is saved as it was shown", async ({ openCard }) => {
  const { page } = await openCard();
  await type(page, ...'----');
  const [pieces, view] = [await look(page), await surface(page).boundingBox()];
  const corner = moved(view, view.width - 2, view.height - 2);
  await button(page, 'Select').click();
  await drag(page, moved(view, 15, 15), corner);
  await says(page, /^12 pieces selected/);
  const grip = pieces.toSorted((a, b) => distance(b, corner) - distance(a, corner))[0];
  await page.mouse.move(grip.x, grip.y);
  await page.mouse.down();
  await page.mouse.move(corner.x - 20, corner.y - 20, { steps: 2 });
  const shown = await look(page);
  await page.mouse.up();
  await says(page, /^Put down\./);
  await expectLaid(page, shown);
  await expectLaid(page, pieces.map((piece) => moved(piece, shown[0].x - pieces[0].x, shown[0].y - pieces[0].y)));

  const cloth = await page.locator('.cloth').boundingBox();
  for (const room of [cloth.x + cloth.width - Math.max(...shown.map(({ x }) => x)), cloth.y + cloth.height - Math.max(...shown.map(({ y }) => y))]) {
    expect(Math.round(room / grip.size), 'pieces from the middle of the last one to the edge').toBe(1);
  }
  await type(page, 'Escape', 'f');
  const landed = await look(page);
  await reloadSaved(page);
  await expectLaid(page, landed);
});

for (const colorScheme of ['light', 'dark']) {
  test(`the table's edge shows from far away, in the ${colorScheme} theme`, async ({ openTable }) => {
    const page = await openTable({ colorScheme });
    await type(page, ...'----');
    const [cloth, view] = [await page.locator('.cloth').boundingBox(), await surface(page).boundingBox()];
    for (const room of [cloth.x - view.x, cloth.y - view.y, view.width - cloth.width, view.height - cloth.height]) expect(room).toBeGreaterThan(10);
    const across = { x: cloth.x - 10, y: cloth.y + cloth.height / 2, width: 20, height: 1 };
    const reds = await examine(page, across, ({ data }) => [...data.filter((_, at) => at % 4 === 0)]);
    expect(Math.max(...reds) - Math.min(...reds), `${reds}`).toBeGreaterThan(40);
  });
}

test('Lost pieces: a loose piece lies above a clump that is dropped on it, or snaps over it', async ({ openCard }) => {
  const { page } = await openCard();
  const pieces = await build(page, 2);
  const [dropped, snapped] = [beside(pieces[0], 0, 1), beside(pieces[0], 2, 1)];
  await drag(page, pieces[9], dropped);
  await drag(page, pieces[11], snapped);
  await drag(page, pieces[0], dropped);
  await drag(page, pieces[2], snapped);
  await has(page, { groups: 10 });
  expect(await inSight(page)).toEqual(PIECES.filter((piece) => piece !== 0 && piece !== 2));
  await drag(page, dropped, pieces[9]);
  await drag(page, snapped, pieces[11]);
  const after = await look(page);
  for (const piece of [9, 11]) expectNear(after[piece], pieces[piece]);
});

for (const ratio of [1, 1.25, 3]) {
  test(`Seams: no dark table shows between joined white pieces at a pixel ratio of ${ratio}`, async ({ openCard }) => {
    const { page } = await openCard({ viewport: { width: 700, height: 900 }, deviceScaleFactor: ratio, colorScheme: 'dark' });
    const pieces = await build(page, 8);
    const inside = { ...beside(pieces[0], 0, 0), width: pieces[3].x - pieces[0].x, height: pieces[4].y - pieces[0].y };
    // The strip between the two rows of marks holds a long seam and crosses three others.
    const strip = { ...inside, y: inside.y + inside.height / 4, height: inside.height / 2 };
    const darkest = await examine(page, strip, ({ data }) => data.reduce((a, b) => Math.min(a, b)));
    expect(darkest, `a pixel is as dark as ${darkest}`).toBeGreaterThan(240);
  });
}

test('Browser add-ons: with canvas reads blocked, a photo is played to the end', async ({ openCard }) => {
  const { page } = await openCard({ script: blockCanvasReads });
  await warns(page, /photo can't be saved/);
  await build(page, 12);
  await expectFinished(page);
});
