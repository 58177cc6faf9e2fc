import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE } from './chromium.js';
import { button, open, state } from './harness.js';
import {
  HANDS, assemble, cell, centre, drag, goTo, openAt, place, position, range, reload, says, setHidden, shows, tile, time, touchScreen, type,
} from './players.js';

const GAME = 'jigsaw/?seed=clover';
const NOON = '2026-03-14T12:00Z';
const trayPlace = (page) => page.locator('.tray [role=gridcell]:not(:has(*))').first();
const placed = (page) => page.locator('[data-in]').evaluateAll((tiles) => tiles.map(({ dataset }) => [+dataset.piece, +dataset.in]));

for (const [name, hand] of Object.entries(HANDS)) {
  test(`a loss, Keep trying and a win, by ${name}`, async (t) => {
    const page = await open(t, GAME, hand.device);
    await place(page, 1, 2, hand);
    await hand.carry(page, tile(page, 2), cell(page, 2));
    await says(page, 'That cell is taken, so the tile went back.');
    await place(page, 3, 7, hand);
    await hand.carry(page, tile(page, 3), trayPlace(page));
    await says(page, 'Back in the tray. 11 to go.');
    await hand.press(button(page, 'Done'));
    await says(page, 'Better luck next time');
    await hand.carry(page, tile(page, 4), cell(page, 4));
    assert.deepEqual([await state(page), await placed(page)], ['lost', [[1, 2]]]);

    await hand.press(button(page, 'Keep trying'));
    await assemble(page, hand);
    assert.equal(await state(page), 'playing');
    await hand.press(button(page, 'Done'));
    await says(page, 'Congratulations! You got it');
    assert.equal(await state(page), 'won');
  });
}

test('it starts with an empty grid over shuffled tiles, and the verdict comes under Done', async (t) => {
  const page = await open(t, GAME);
  const pieces = (await position(page)).things.flatMap(({ piece }) => piece ? [+piece] : []);
  assert.notDeepEqual(pieces, range(12));
  assert.deepEqual(pieces.sort((a, b) => a - b), range(12));
  assert.deepEqual(await placed(page), []);
  assert.equal(await page.locator('h1').textContent(), 'Jig-Saw Puzzle');
  assert.equal(await page.getByLabel('Time Taken').isEditable(), false);
  const { width, height } = await cell(page, 6).boundingBox();
  assert.deepEqual([width, height], [100, 100]);
  await button(page, 'Done').click();
  assert.ok((await centre(page.getByText('Better luck next time'))).y > (await centre(button(page, 'Done'))).y);
});

test('a tap and then a tap places a tile, and Escape lets go of one', async (t) => {
  const page = await open(t, GAME, PHONE);
  await tile(page, 5).tap();
  await says(page, /^Holding: .+ Choose an empty cell\.$/);
  await cell(page, 9).tap();
  await says(page, 'Placed in cell 9. 11 to go.');
  await tile(page, 6).tap();
  await says(page, /^Holding/);
  await type(page, 'Escape');
  await cell(page, 1).tap();
  await says(page, 'Choose a tile first.');
  assert.deepEqual(await placed(page), [[5, 9]]);
});

test('a pen drags a tile', async (t) => {
  const page = await open(t, GAME);
  const session = await page.context().newCDPSession(page);
  const [from, to] = [await centre(tile(page, 1)), await centre(cell(page, 3))];
  for (const [type, point] of [['mousePressed', from], ['mouseMoved', to], ['mouseReleased', to]]) {
    await session.send('Input.dispatchMouseEvent', { type, ...point, button: 'left', clickCount: 1, pointerType: 'pen' });
  }
  await says(page, 'Placed in cell 3. 11 to go.');
});

test('Done stops the clock, and Keep trying resumes it', async (t) => {
  const page = await openAt(t, GAME, NOON);
  assert.equal(await time(page), '00:00:00');
  await page.clock.fastForward('01:07');
  await button(page, 'Done').click();
  await page.clock.fastForward('10:00');
  assert.equal(await time(page), '00:01:07');
  await button(page, 'Keep trying').click();
  await page.clock.runFor(3100);
  assert.equal(await time(page), '00:01:10');
});

test('Clock: time hidden or on another page is not counted, and hours show', async (t) => {
  const page = await openAt(t, GAME, NOON);
  await page.clock.fastForward('00:05');
  await setHidden(page, true);
  await page.clock.fastForward('01:00:00');
  await setHidden(page, false);
  await page.clock.fastForward('00:05');
  assert.equal(await time(page), '00:00:10');

  await page.clock.resume();
  await goTo(page, 'Records');
  await page.clock.fastForward('01:00:00');
  await goTo(page, 'Jigsaw');
  await page.clock.fastForward('01:02:00');
  assert.match(await time(page), /^01:02:\d\d$/);
});

test('Dates: neither a reload nor setting the date moves the clock', async (t) => {
  const page = await openAt(t, GAME, NOON);
  await page.clock.fastForward('00:42');
  await page.clock.setSystemTime('2026-03-13T09:00Z');
  await page.clock.runFor(1100);
  await reload(page);
  assert.equal(await time(page), '00:00:43');
});

test('Lost pieces: a tile let go outside the window, or on nothing, goes back', async (t) => {
  const page = await open(t, GAME);
  const home = await centre(tile(page, 1));
  for (const nowhere of [{ x: -50, y: -50 }, { x: 5, y: 400 }]) {
    await drag(page, home, nowhere);
    assert.deepEqual(await centre(tile(page, 1)), home);
  }
  await place(page, 1, 1);
});

test('Gestures: a second finger or a cancelled touch ends a drag with no move', async (t) => {
  const page = await open(t, GAME, PHONE);
  const [before, touch] = [await position(page), await touchScreen(page)];
  const [from, to, other] = [await centre(tile(page, 1)), await centre(cell(page, 1)), await centre(cell(page, 8))];
  const interruptions = [
    async () => { await touch('Start', to, other); await touch('End', { ...other, id: 1 }); await touch('End'); },
    () => touch('Cancel'),
  ];
  for (const interrupt of interruptions) {
    await touch('Start', from);
    await touch('Move', to);
    await page.waitForSelector('[data-dragged]');
    await interrupt();
    await shows(page, before);
    assert.deepEqual(await centre(tile(page, 1)), from);
  }
});

test('Resize: turning the phone keeps the tiles, and the one under the finger is picked up', async (t) => {
  const page = await open(t, GAME, PHONE);
  await place(page, 1, 1, HANDS.touch);
  await page.setViewportSize({ width: 844, height: 390 });
  await place(page, 2, 2, HANDS.touch);
  await page.setViewportSize(PHONE.viewport);
  await place(page, 1, 12, HANDS.touch);
  assert.deepEqual(await placed(page), [[2, 2], [1, 12]]);
});
