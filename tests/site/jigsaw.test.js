import { PHONE, SIDEWAYS_PHONE } from './support/chromium.js';
import { JIGSAW, NOON, TILES } from './support/deals.js';
import { expect, test } from './support/fixtures.js';
import { HANDS, centre, drag, press, takeAMoment, tap, touchScreen, type } from './support/hands.js';
import {
  alerts, button, cell, devtools, goTo, has, link, position, ready, reload, says, setHidden, shows, tile, time,
} from './support/page.js';
import { assemble, place } from './support/play.js';

const trayPlace = (page) => page.locator('.tray [role=gridcell]:not(:has(*))').first();
const placed = (page) => page.locator('[data-in]').evaluateAll((tiles) => tiles.map(({ dataset }) => [+dataset.piece, +dataset.in]));

for (const [name, hand] of Object.entries(HANDS)) {
  test(`a loss, Keep trying and a win, by ${name}`, async ({ open }) => {
    const page = await open(JIGSAW, hand.device);
    await place(page, 1, 2, hand);
    await hand.carry(page, tile(page, 2), cell(page, 2));
    await says(page, 'That cell is taken, so the tile went back.');
    await place(page, 3, 7, hand);
    await hand.carry(page, tile(page, 3), trayPlace(page));
    await says(page, 'Back in the tray. 11 to go.');
    await hand.press(page, button(page, 'Done'));
    await says(page, 'Better luck next time');
    await hand.carry(page, tile(page, 4), cell(page, 4));
    await has(page, { state: 'lost' });
    await expect.poll(() => placed(page)).toEqual([[1, 2]]);

    await hand.press(page, button(page, 'Keep trying'));
    await assemble(page, hand);
    await has(page, { state: 'playing' });
    await hand.press(page, button(page, 'Done'));
    await says(page, 'Congratulations! You got it');
    await has(page, { state: 'won' });
  });
}

test('it starts with an empty grid over shuffled tiles, and the verdict comes under Done', async ({ open }) => {
  const page = await open(JIGSAW);
  const pieces = (await position(page)).things.flatMap(({ piece }) => piece ? [+piece] : []);
  expect(pieces).not.toEqual(TILES);
  expect(pieces.sort((a, b) => a - b)).toEqual(TILES);
  await expect.poll(() => placed(page)).toEqual([]);
  await expect(page.locator('h1')).toHaveText('Jig-Saw Puzzle');
  await expect(time(page)).not.toBeEditable();
  await button(page, 'Done').click();
  expect((await centre(page.getByText('Better luck next time'))).y).toBeGreaterThan((await centre(button(page, 'Done'))).y);
});

test('a tap and then a tap places a tile, and Escape lets go of one', async ({ open }) => {
  const page = await open(JIGSAW, PHONE);
  await tap(page, tile(page, 5));
  await says(page, /^Holding: .+ Choose an empty cell\.$/);
  await tap(page, cell(page, 9));
  await says(page, 'Placed in cell 9. 11 to go.');
  await tap(page, tile(page, 6));
  await says(page, /^Holding/);
  await type(page, 'Escape');
  await tap(page, cell(page, 1));
  await says(page, 'Choose a tile first.');
  await expect.poll(() => placed(page)).toEqual([[5, 9]]);
});

test('a full grid asks for no empty cell, and says how to make room', async ({ open }) => {
  const page = await open(JIGSAW);
  await assemble(page);
  await HANDS.mouse.pick(page, tile(page, 1));
  await says(page, /^Holding: [^.]+\. Put it in the tray to make room\.$/);
  await HANDS.mouse.pick(page, tile(page, 2));
  await says(page, 'Every cell is taken, so the tile went back. Put one in the tray to make room.');
});

test('one Tab goes from the grid to the tray, and one with Shift goes back', async ({ open }) => {
  const page = await open(JIGSAW);
  const [grid, tray] = ['The picture', 'The tray'].map((name) => page.getByRole('grid', { name }).locator('[tabindex="0"]'));
  await grid.focus();
  await type(page, 'Tab');
  await expect(tray).toBeFocused();
  await type(page, 'Shift+Tab');
  await expect(grid).toBeFocused();
});

test('a pen drags a tile', async ({ open }) => {
  const page = await open(JIGSAW);
  const session = await devtools(page);
  const [from, to] = [await centre(tile(page, 1)), await centre(cell(page, 3))];
  for (const [type, point] of [['mousePressed', from], ['mouseMoved', to], ['mouseReleased', to]]) {
    await session.send('Input.dispatchMouseEvent', { type, ...point, button: 'left', clickCount: 1, pointerType: 'pen' });
  }
  await says(page, 'Placed in cell 3. 11 to go.');
});

test('Done stops the clock, and Keep trying resumes it', async ({ open }) => {
  const page = await open(JIGSAW, { at: NOON });
  await expect(time(page)).toHaveValue('00:00:00');
  await page.clock.fastForward('01:07');
  await button(page, 'Done').click();
  await page.clock.fastForward('10:00');
  await expect(time(page)).toHaveValue('00:01:07');
  await press(page, 'Keep trying');
  await page.clock.runFor(3100);
  await expect(time(page)).toHaveValue('00:01:10');
});

test('Clock: time hidden or on another page is not counted, and hours show', async ({ open }) => {
  const page = await open(JIGSAW, { at: NOON });
  await place(page, 1, 1);
  await page.clock.fastForward('00:05');
  await setHidden(page, true);
  await page.clock.fastForward('01:00:00');
  await setHidden(page, false);
  await page.clock.fastForward('00:05');
  await expect(time(page)).toHaveValue('00:00:10');

  await page.clock.resume();
  await goTo(page, 'Records');
  await page.clock.fastForward('01:00:00');
  await goTo(page, 'Jigsaw');
  await ready(page);
  await page.clock.fastForward('01:02:00');
  await expect(time(page)).toHaveValue(/^01:02:\d\d$/);
});

test('Clock: a puzzle that was left untouched starts from nought again', async ({ open }) => {
  const page = await open(JIGSAW, { at: NOON });
  const dealt = await position(page);
  const stepOut = async () => {
    await link(page, 'Records').click();
    await expect(page.locator('h1')).toHaveText('Records');
    await link(page, 'Jigsaw').click();
  };
  for (const leave of [() => reload(page), stepOut]) {
    await page.clock.fastForward('00:42');
    await expect(time(page)).toHaveValue('00:00:42');
    await leave();
    await shows(page, dealt);
    await expect(time(page)).toHaveValue('00:00:00');
  }
});

test('Clock: it waits for the picture, and one that fails is named and can be tried again', async ({ newPage }) => {
  const page = await newPage({ ...PHONE, at: NOON, allow: /Failed to load resource/ });
  const asked = new Promise((done) => page.route('**/pictures/*', done));
  await page.goto(JIGSAW, { waitUntil: 'commit' });
  const request = await asked;
  await expect(page.locator('[data-game]:not([inert])')).toBeAttached();
  await page.clock.runFor(5000);
  await expect(time(page)).toHaveValue('00:00:00');

  await request.abort();
  await expect(alerts(page)).toHaveText(/^The picture failed to load/);
  await page.clock.runFor(5000);
  await expect(alerts(page)).toBeInViewport({ ratio: 1 });
  await expect(time(page)).toHaveValue('00:00:00');
  await expect(page.locator('[data-picture-name]')).toHaveCount(0);

  await page.unrouteAll();
  await HANDS.touch.press(page, button(page, 'Try again'));
  await expect(page.locator('[data-picture-name]')).toHaveCount(2);
  await expect(alerts(page)).toHaveCount(0);
  await page.clock.runFor(3100);
  await expect(time(page)).toHaveValue('00:00:03');
  await place(page, 1, 1, HANDS.touch);
});

test('Dates: neither a reload nor setting the date moves the clock', async ({ open }) => {
  const page = await open(JIGSAW, { at: NOON });
  await place(page, 1, 1);
  await page.clock.fastForward('00:42');
  await page.clock.setSystemTime('2026-03-13T09:00Z');
  await page.clock.runFor(1100);
  await reload(page);
  await expect(time(page)).toHaveValue('00:00:43');
});

test('Lost pieces: a tile let go outside the window, or on nothing, goes back', async ({ open }) => {
  const page = await open(JIGSAW);
  const home = await centre(tile(page, 1));
  for (const nowhere of [{ x: -50, y: -50 }, { x: 5, y: 400 }]) {
    await takeAMoment(page);
    await drag(page, home, nowhere);
    await expect.poll(() => centre(tile(page, 1))).toEqual(home);
  }
  await place(page, 1, 1);
});

test('Gestures: a second finger or a cancelled touch ends a drag with no move', async ({ open }) => {
  const page = await open(JIGSAW, PHONE);
  const [before, touch] = [await position(page), touchScreen(page)];
  const [from, to, other] = [await centre(tile(page, 1)), await centre(cell(page, 1)), await centre(cell(page, 8))];
  const interruptions = [
    async () => { await touch('Start', to, other); await touch('End', { ...other, id: 1 }); await touch('End'); },
    () => touch('Cancel'),
  ];
  for (const interrupt of interruptions) {
    await takeAMoment(page);
    await touch('Start', from);
    await touch('Move', to);
    await expect(page.locator('[data-dragged]')).toBeVisible();
    await interrupt();
    await shows(page, before);
    await expect.poll(() => centre(tile(page, 1))).toEqual(from);
  }
});

test('Resize: turning the phone keeps the tiles, and the one under the finger is picked up', async ({ open }) => {
  const page = await open(JIGSAW, PHONE);
  await place(page, 1, 1, HANDS.touch);
  await page.setViewportSize(SIDEWAYS_PHONE.viewport);
  await place(page, 2, 2, HANDS.touch);
  await page.setViewportSize(PHONE.viewport);
  await place(page, 1, 12, HANDS.touch);
  await expect.poll(() => placed(page)).toEqual([[2, 2], [1, 12]]);
});
