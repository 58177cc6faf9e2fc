import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE } from './chromium.js';
import { button, state, status, visit } from './harness.js';
import { centre, data, drag, eventually, reload, says, swipe, touchScreen, type, warns } from './players.js';
import {
  CARD, PIECES, assertLaid, assertNear, beside, build, capture, database, distance, examine, felt, frame, hasGroups, hasPieces,
  inSight, joinByHint, look, moved, openCard, openTable, recut, recutBy, score, submitCount, usePhoto,
} from './table-player.js';

const INNER = [5, 6];
const click = (page, { x, y }) => page.mouse.click(x, y);
const tap = (page, { x, y }) => page.touchscreen.tap(x, y);

async function assertFinished(page) {
  await says(page, 'Finished! All 12 pieces are in place.');
  assert.equal(await state(page), 'won');
  assert.match(await page.locator('.finished').textContent(), /^12 pieces in \d\d:\d\d:\d\d$/);
  assert.match(await score(page), /100% joined/);
}

// Finishing

async function tapThenTap(page, from, to) {
  await tap(page, from);
  await says(page, /^Selected/);
  await tap(page, to);
}

for (const [name, carry, device] of [['mouse', drag], ['touch', swipe, PHONE], ['tap-then-tap', tapThenTap, PHONE]]) {
  test(`a puzzle is finished by ${name} alone`, async (t) => {
    const { page } = await openCard(t, device);
    const whole = await build(page, 12, carry);
    await assertFinished(page);
    assertNear(whole[11], beside(whole[0], 3, 2), whole[0].size / 5);
  });
}

test('a puzzle is finished by keyboard alone', async (t) => {
  const page = await openTable(t);
  const walk = (steps, way) => {
    const arrow = `Arrow${way[0].toUpperCase()}${way.slice(1)}`;
    return type(page, ...Array(Math.floor(steps / 8)).fill(`Shift+${arrow}`), ...Array(steps % 8).fill(arrow));
  };
  while (await state(page) === 'playing') {
    const groups = await data(page, 'groups');
    await type(page, 'n', 'h');
    await says(page, /^It fits/);
    for (const [, steps, way] of (await status(page)).matchAll(/(\d+) steps? (\w+)/g)) await walk(steps, way);
    await type(page, 'Enter');
    await eventually(async () => await data(page, 'groups') !== groups, true);
  }
  await assertFinished(page);
});

// Counts

const WRONG_COUNTS = ['5', '20001', '0', '-6', '12.5'];

test('the form cuts the nearest grid to any count from 6 to 20,000', async (t) => {
  const page = await openTable(t);
  await recutBy(page, '24');
  await hasPieces(page, 24);
  for (const count of [6, 997, 20_000]) {
    await recut(page, () => submitCount(page, count));
    const pieces = Number(await data(page, 'pieces'));
    assert.ok(pieces <= 20_000 && Math.abs(pieces / count - 1) < 0.02, `${pieces} for ${count}`);
    await hasGroups(page, pieces);
  }
  await joinByHint(page);
});

test('a link cuts the counts at the limits', async (t) => {
  const page = await openTable(t, { query: 'pieces=6' });
  await hasPieces(page, 6);
  await visit(page, 'table/?pieces=20000');
  assert.match(await data(page, 'pieces'), /^(19[89]\d\d|20000)$/);
});

test('a count outside the limits gets a message and keeps the puzzle, by form or by link', async (t) => {
  const page = await openTable(t);
  await joinByHint(page);
  await database(page);
  for (const ask of [submitCount, (page, count) => visit(page, `table/?pieces=${count}`)]) {
    for (const count of WRONG_COUNTS) {
      await ask(page, count);
      await warns(page, /pieces takes a whole number from 6 to 20,000/);
      assert.deepEqual([await data(page, 'pieces'), await data(page, 'groups')], ['12', '11']);
    }
  }
});

// Picking up and putting down

test('a piece is picked up by its tabs, and not by its blanks', async (t) => {
  const { page, pieces } = await openCard(t);
  const sides = [[1, 0], [0, 1], [-1, 0], [0, -1]];
  const around = (reach) => INNER.flatMap((piece) => sides.map(([right, down]) => beside(pieces[piece], right * reach, down * reach)));
  const screen = await capture(page);
  // Outside the piece's square, where tabs are, and then inside it, where blanks are.
  for (const points of [around(0.66), around(0.34)]) {
    const isWhite = await examine(screen, ({ data, width }, points) => (
      points.map(({ x, y }) => data[4 * (Math.round(y) * width + Math.round(x)) + 2] > 200)
    ), points);
    assert.equal(new Set(isWhite).size, 2);
    for (const [index, point] of points.entries()) {
      await click(page, point);
      assert.equal(await frame(page).isVisible(), isWhite[index]);
      await type(page, 'Escape');
    }
  }
});

test('only a true neighbour near its place snaps, and then the two move as one', async (t) => {
  const { page, pieces, middle } = await openCard(t);
  const first = { ...pieces[0], ...middle };
  await drag(page, pieces[0], first);
  await drag(page, pieces[2], beside(first, -1, 0));
  await drag(page, pieces[1], beside(first, 1.5, 0));
  await says(page, 'Put down. 11 joins to go.');
  await drag(page, beside(first, 1.5, 0), beside(first, 1.15, 0.1));
  await says(page, 'Joined! 10 joins to go.');
  const joined = await look(page);
  assert.ok(Math.abs(joined[0].y - joined[1].y) < 1);
  await drag(page, joined[1], moved(joined[1], 0, 60));
  await assertLaid(page, joined.map((piece, index) => moved(piece, 0, index < 2 ? 60 : 0)));
});

test('N frames a piece, the frame follows the arrows, and Escape puts it back', async (t) => {
  const { page, pieces } = await openCard(t);
  await type(page, 'n');
  const start = await centre(frame(page));
  const chosen = pieces.findIndex((piece) => distance(piece, start) < 2);
  await type(page, 'ArrowRight', 'Shift+ArrowDown');
  const end = await centre(frame(page));
  assert.ok(distance(start, end) > 10);
  assertNear((await look(page))[chosen], end);
  await type(page, 'Escape', 'f');
  await assertLaid(page, pieces);
});

test('Stray keys: N in the middle of a drag throws no other piece across the table', async (t) => {
  const { page, pieces, middle } = await openCard(t);
  await page.mouse.move(pieces[0].x, pieces[0].y);
  await page.mouse.down();
  await page.mouse.move(middle.x, middle.y);
  await type(page, 'n');
  await page.mouse.move(middle.x + 1, middle.y);
  await page.mouse.up();
  await assertLaid(page, pieces.with(0, middle));
});

// The view

/** Asserts that the pieces in sight have grown `by` so much round a point. */
async function assertZoomed(page, pieces, point, by) {
  const seen = await look(page);
  const nearest = PIECES.toSorted((a, b) => distance(pieces[a], point) - distance(pieces[b], point)).slice(0, 2);
  for (const piece of nearest) assertNear(seen[piece], moved(point, (pieces[piece].x - point.x) * by, (pieces[piece].y - point.y) * by), 4);
}

for (const [name, notch, key] of [['the wheel', 100], ["a trackpad's pinch", 20, 'Control']]) {
  test(`${name} zooms round the pointer, and Fit undoes it`, async (t) => {
    const { page, pieces } = await openCard(t);
    await page.mouse.move(pieces[0].x, pieces[0].y);
    if (key) await page.keyboard.down(key);
    await page.mouse.wheel(0, -notch);
    await eventually(async () => (await look(page))[0].size > pieces[0].size * 1.1, true);
    assertNear((await look(page))[0], pieces[0]);
    await button(page, 'Fit').click();
    await assertLaid(page, pieces);
  });
}

test('a trackpad, a drag on the bare table and the arrows all pan', async (t) => {
  const { page, pieces, middle } = await openCard(t);
  const pans = [
    [() => drag(page, middle, moved(middle, 30, -20)), 30, -20],
    [() => page.mouse.wheel(12, 25), -12, -25],
    [() => type(page, 'ArrowRight'), -60, 0],
  ];
  for (const [pan, right, down] of pans) {
    await pan();
    await assertLaid(page, pieces.map((piece) => moved(piece, right, down)));
    await type(page, 'f');
  }
  assert.equal(await page.evaluate(() => scrollY), 0);
});

test('keys and buttons zoom round the middle', async (t) => {
  const { page, pieces, middle } = await openCard(t);
  await type(page, '-');
  await assertZoomed(page, pieces, middle, 1 / 1.5);
  await button(page, 'Zoom in').click();
  await assertLaid(page, pieces);
  await type(page, '+');
  await button(page, 'Zoom out').click();
  await assertLaid(page, pieces);
});

test('Gestures: a pinch zooms, moves no piece, and the view stays when one finger lifts', async (t) => {
  const { page, pieces, middle } = await openCard(t, PHONE);
  const touch = await touchScreen(page);
  const [held, spot] = [{ x: pieces[0].x, y: pieces[0].y }, middle];
  const closer = moved(held, (spot.x - held.x) * 0.7, (spot.y - held.y) * 0.7);
  await touch('Start', held);
  await touch('Move', moved(held, 20, 20));
  await touch('Move', held);
  await touch('Start', held, spot);
  await touch('Move', held, closer);
  await assertZoomed(page, pieces, held, 0.7);
  const pinched = await look(page);
  await touch('End', held);
  await assertLaid(page, pinched);
  await touch('Move', { id: 1, ...moved(closer, 10, 0) });
  await touch('End');
  await assertLaid(page, pinched.map((piece) => moved(piece, 10, 0)));
  await button(page, 'Fit').tap();
  await assertLaid(page, pieces);
  assert.equal(await page.evaluate(() => visualViewport.scale), 1);
});

test("Gestures: quick taps don't zoom, and a cancelled drag is no move", async (t) => {
  const { page, pieces, middle } = await openCard(t, PHONE);
  for (const point of [middle, middle, pieces[0], pieces[0]]) await tap(page, point);
  const touch = await touchScreen(page);
  await touch('Start', moved(pieces[1], 0, 0));
  await touch('Move', middle);
  await touch('Cancel');
  await assertLaid(page, pieces);
  assert.equal(await page.evaluate(() => visualViewport.scale), 1);
});

test('Touch: a finger that rolls a little still taps', async (t) => {
  const { page, pieces, middle } = await openCard(t, PHONE);
  for (const point of [pieces[0], middle]) await swipe(page, moved(point, 0, 0), moved(point, 4, 3));
  assertNear((await look(page))[0], middle, 6);
});

test('Touch: a swipe on the table scrolls nothing, and the rest of the page still scrolls', async (t) => {
  const { page, middle } = await openCard(t, { ...PHONE, viewport: { width: 390, height: 700 } });
  const scrolled = () => page.evaluate(() => scrollY > 0);
  for (const [right, down] of [[0, -150], [0, 150], [150, 0]]) await swipe(page, middle, moved(middle, right, down));
  assert.deepEqual([await scrolled(), await data(page, 'game')], [false, 'table']);
  const outside = await centre(page.locator('.score'));
  await swipe(page, outside, moved(outside, 0, -150));
  await eventually(scrolled, true);
});

test('Touch: no message moves the table under the finger', async (t) => {
  const { page } = await openCard(t, PHONE);
  const top = () => felt(page).evaluate((table) => table.getBoundingClientRect().top + scrollY);
  const before = await top();
  for (const name of ['Next', 'Hint', 'Hint', 'Tidy']) {
    await button(page, name).tap();
    assert.equal(await top(), before, await status(page));
  }
});

test('Resize: progress stays when the phone turns, and the piece under the finger is picked up', async (t) => {
  const { page } = await openCard(t, PHONE);
  await build(page, 3, swipe);
  await page.setViewportSize({ width: 844, height: 390 });
  await felt(page).scrollIntoViewIfNeeded();
  await eventually(() => inSight(page), PIECES);
  const pieces = await look(page);
  await swipe(page, pieces[3], beside(pieces[2], 1, 0));
  await hasGroups(page, 9);
});

// Tools

test('Edges hides the loose inner pieces, from the pointer and from N too', async (t) => {
  const { page, pieces } = await openCard(t);
  await button(page, 'Edges').click();
  assert.deepEqual(await inSight(page), PIECES.filter((piece) => !INNER.includes(piece)));
  await click(page, pieces[INNER[0]]);
  assert.equal(await frame(page).isVisible(), false);
  for (const key of 'n'.repeat(12)) {
    await type(page, key);
    await says(page, /^Selected (a corner|an edge) piece/);
  }
  await button(page, 'Edges').click();
  await button(page, 'Fit').click();
  await assertLaid(page, pieces);
});

test('Select gathers pieces by click and by lasso, and they move together', async (t) => {
  const { page, pieces } = await openCard(t);
  const top = Math.min(...pieces.map(({ y }) => y));
  const row = pieces.filter(({ y }) => y < top + 5).toSorted((a, b) => a.x - b.x);
  const [extra, dropped] = pieces.filter((piece) => !row.includes(piece));
  await button(page, 'Select').click();
  await drag(page, beside(row[0], -0.7, -0.7), beside(row.at(-1), 0.7, 0.7));
  await says(page, new RegExp(`^${row.length} pieces selected`));
  for (const piece of [dropped, extra, dropped]) await click(page, piece);
  await drag(page, extra, moved(extra, 20, 15));
  await assertLaid(page, pieces.map((piece) => ([...row, extra].includes(piece) ? moved(piece, 20, 15) : piece)));
});

test('M keeps a piece selected while N adds another, and so does a click with Shift', async (t) => {
  const { page, pieces } = await openCard(t);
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
  await assertLaid(page, pieces.map((piece) => (chosen.includes(piece) ? moved(piece, 20, 15) : piece)));
});

test('Tidy spreads a heap out again, and keeps what is joined', async (t) => {
  const { page, middle } = await openCard(t);
  const pieces = await build(page, 2);
  for (const piece of [7, 8, 10]) await drag(page, pieces[piece], middle);
  assert.equal((await inSight(page)).length, 10);
  await button(page, 'Tidy').click();
  const tidied = await look(page);
  for (const loose of tidied.slice(2)) {
    assert.ok(tidied.every((other) => other === loose || distance(loose, other) > loose.size * 1.4));
  }
  await hasGroups(page, 11);
});

test('Picture shows and hides by button and by key', async (t) => {
  const page = await openTable(t);
  const picture = page.locator('[data-picture]');
  for (const hide of [() => button(page, 'Picture').click(), () => type(page, 'p'), () => type(page, 'Escape')]) {
    await button(page, 'Picture').click();
    const { width, height } = await picture.boundingBox();
    assert.ok(Math.abs(width / height - 4 / 3) < 0.01, `${width} by ${height}`);
    await hide();
    await picture.waitFor({ state: 'detached' });
  }
});

test('Pause hides the pieces, takes no move and stops the clock', async (t) => {
  const page = await openTable(t);
  await page.clock.install();
  await reload(page);
  await usePhoto(page, CARD);
  const pieces = await look(page);
  await page.clock.fastForward('01:00:00');
  await button(page, 'Pause').click();
  const paused = await score(page);
  assert.match(paused, /^01:0/);
  assert.deepEqual(await inSight(page), []);
  await page.clock.fastForward('01:00:00');
  await type(page, 'n', 'h', 'h');
  await drag(page, pieces[0], moved(pieces[0], 40, 40));
  assert.equal(await score(page), paused);
  await button(page, 'Pause').click();
  assert.match(await score(page), /^01:0/);
  await type(page, 'f');
  await assertLaid(page, pieces);
});

// Nothing is lost or shows through

test('Lost pieces: one let go outside the window stays in reach', async (t) => {
  const { page, pieces, middle } = await openCard(t);
  await drag(page, pieces[0], { x: -300, y: 2000 });
  await type(page, 'f');
  await drag(page, (await look(page))[0], middle);
  assertNear((await look(page))[0], middle);
});

test('Lost pieces: a loose piece lies above a clump that is dropped on it, or snaps over it', async (t) => {
  const { page } = await openCard(t);
  const pieces = await build(page, 2);
  const [dropped, snapped] = [beside(pieces[0], 0, 1), beside(pieces[0], 2, 1)];
  await drag(page, pieces[9], dropped);
  await drag(page, pieces[11], snapped);
  await drag(page, pieces[0], dropped);
  await drag(page, pieces[2], snapped);
  await hasGroups(page, 10);
  assert.deepEqual(await inSight(page), PIECES.filter((piece) => piece !== 0 && piece !== 2));
  await drag(page, dropped, pieces[9]);
  await drag(page, snapped, pieces[11]);
  const after = await look(page);
  for (const piece of [9, 11]) assertNear(after[piece], pieces[piece]);
});

for (const ratio of [1, 1.25, 3]) {
  test(`Seams: no dark table shows between joined white pieces at a pixel ratio of ${ratio}`, async (t) => {
    const { page } = await openCard(t, { viewport: { width: 700, height: 900 }, deviceScaleFactor: ratio, colorScheme: 'dark' });
    const pieces = await build(page, 8);
    const inside = { ...beside(pieces[0], 0, 0), width: pieces[3].x - pieces[0].x, height: pieces[4].y - pieces[0].y };
    // The strip between the two rows of marks holds a long seam and crosses three others.
    const strip = { ...inside, y: inside.y + inside.height / 4, height: inside.height / 2 };
    const darkest = await examine(await capture(page, strip, 'device'), ({ data }) => data.reduce((a, b) => Math.min(a, b)));
    assert.ok(darkest > 240, `a pixel is as dark as ${darkest}`);
  });
}

function blockCanvasReads() {
  const refuse = () => { throw new DOMException('', 'SecurityError'); };
  CanvasRenderingContext2D.prototype.getImageData = refuse;
  CanvasRenderingContext2D.prototype.isPointInPath = refuse;
  HTMLCanvasElement.prototype.toDataURL = refuse;
  HTMLCanvasElement.prototype.toBlob = refuse;
}

test('Browser add-ons: with canvas reads blocked, a photo is played to the end', async (t) => {
  const { page } = await openCard(t, { script: blockCanvasReads });
  await warns(page, /photo can't be saved/);
  await build(page, 12);
  await assertFinished(page);
});
