import { PHONE } from './support/chromium.js';
import { CLOVER, TRUFFLE, range } from './support/deals.js';
import { expect, test } from './support/fixtures.js';
import { HANDS, press, takeAMoment, tap } from './support/hands.js';
import { button, has, holding, link, reload, says, score, settle, square, squares, visit } from './support/page.js';
import { dig, halve } from './support/play.js';

const BURIED = CLOVER.truffle[10];
const MISSES = [[1, 1], [1, 5], [1, 9], [10, 1]];

/** The strongest channel of a square's background. */
const tint = (page, place) => square(page, place).evaluate((element) => {
  const [red, green] = getComputedStyle(element).backgroundColor.match(/[\d.]+/g).map(Number);
  return red > green ? 'red' : 'green';
});

for (const [name, hand] of Object.entries(HANDS)) {
  test(`a win and a loss, by ${name}`, async ({ open }) => {
    const page = await open('truffle/?seed=daisy', hand.device);
    await halve(page, 10, hand);
    await says(page, 'You found the truffle!');
    await has(page, { state: 'won' });
    const [hit] = await holding(page, 'hit');
    await expect.poll(() => tint(page, hit)).toBe('green');

    await visit(page, TRUFFLE);
    for (const [index, said] of ['Go southeast', 'Go south', 'Go southwest', 'You are out of tries'].entries()) {
      await expect.poll(() => holding(page, 'truffle')).toEqual([]);
      await hand.pick(page, square(page, MISSES[index]));
      await says(page, said);
    }
    await hand.pick(page, square(page, BURIED));
    await says(page, 'You are out of tries');
    await has(page, { state: 'lost' });
    await expect.poll(() => holding(page, 'miss')).toEqual(MISSES);
    await expect.poll(() => holding(page, 'truffle')).toEqual([BURIED]);
    expect(await tint(page, MISSES[0])).toBe('red');
  });
}

test('the other clues point the way too, and a square tried twice costs one try', async ({ open }) => {
  const page = await open(`${TRUFFLE}&size=15`);
  for (const [place, way] of [[[15, 5], 'north'], [[5, 1], 'northeast'], [[4, 15], 'west']]) {
    await dig(page, place);
    await says(page, `Go ${way}`);
  }
  await dig(page, [15, 5]);
  await says(page, 'You have dug there already. Go north');
  await expect(score(page)).toHaveText('1 try left');
  await dig(page, CLOVER.truffle[15]);
  await says(page, 'You found the truffle!');
});

test('each size has its squares and enough tries for halving', async ({ open }) => {
  const page = await open('truffle/');
  for (const [side, tries] of [[7, 3], [15, 4], [10, 4]]) {
    await link(page, `${side}×${side}`).click();
    await expect(page.getByRole('gridcell')).toHaveCount(side * side);
    await expect(score(page)).toHaveText(`${tries} tries left`);
    await halve(page, side);
    await has(page, { state: 'won' });
  }
});

test('the coach is off until asked, shades what is possible, and names the slip', async ({ open }) => {
  const page = await open(TRUFFLE);
  await dig(page, [5, 5]);
  await expect.poll(() => squares(page, '.possible')).toEqual([]);
  await button(page, 'Coach').click();
  await expect.poll(() => squares(page, '.possible')).toEqual(range(5).map((row) => [row + 5, 5]));
  await dig(page, [6, 5], [7, 5], [8, 5]);
  const slip = 'Try 2, at row 6, column 5, gave up a certain win. The starred square, row 8, column 5, would have kept it.';
  await expect(page.getByText(slip)).toBeVisible();
  await expect.poll(() => squares(page, '.slip')).toEqual([[6, 5]]);
  await expect.poll(() => squares(page, '.better')).toEqual([[8, 5]]);

  await press(page, 'New game');
  await halve(page);
  await expect(page.getByText('Every dig kept the win certain.')).toBeVisible();
});

test('the coach never tells a winner that the win was given up', async ({ open }) => {
  const page = await open('truffle/?seed=dbl');
  await button(page, 'Coach').click();
  await dig(page, [1, 10]);
  await says(page, 'You found the truffle!');
  await expect(page.locator('.advice')).toHaveText(/^A lucky find!/);
  expect(await squares(page, '.slip, .better')).toEqual([]);

  await visit(page, TRUFFLE);
  await dig(page, [1, 1], BURIED);
  await expect(page.locator('.advice')).toHaveText(/^You were lucky: try 1, at row 1, column 1, was a gamble\./);
});

test('a finger confirms a dig on squares too small to be sure of', async ({ open }) => {
  const page = await open(`${TRUFFLE}&size=15`, PHONE);
  for (const [row, col] of [[8, 8], [4, 1]]) {
    await tap(page, square(page, [row, col]));
    await says(page, `Tap row ${row}, column ${col} again to dig there.`);
  }
  await expect(score(page)).toHaveText('4 tries left');
  await takeAMoment(page);
  await tap(page, square(page, [4, 1]));
  await says(page, 'Go east');
});

/** Notes the pitch of each tone that the page plays. */
function spyOnAudio() {
  window.pitches = [];
  const { createOscillator } = AudioContext.prototype;
  AudioContext.prototype.createOscillator = function () {
    const tone = createOscillator.call(this);
    const set = tone.frequency.setValueAtTime.bind(tone.frequency);
    tone.frequency.setValueAtTime = (pitch, when) => { window.pitches.push(pitch); return set(pitch, when); };
    return tone;
  };
}

/** The pitches since the last call. A sound starts in the task after the next frame. */
async function heard(page) {
  await settle(page);
  return page.evaluate(() => window.pitches.splice(0).join());
}

test('a miss, a win and a loss each have a sound, and Mute lasts', async ({ open }) => {
  const page = await open(`${TRUFFLE}&size=7`, { script: spyOnAudio });
  const soundOf = async (place) => { await dig(page, place); return heard(page); };
  expect(await heard(page)).toBe('');
  const [miss, again, loss] = [await soundOf([1, 1]), await soundOf([1, 2]), await soundOf([1, 3])];
  await visit(page, TRUFFLE);
  const win = await soundOf(BURIED);
  expect(again).toBe(miss);
  expect(new Set(['', miss, win, loss]).size).toBe(4);

  await visit(page, `${TRUFFLE}&size=15`);
  await button(page, 'Mute').click();
  expect(await soundOf([1, 1])).toBe('');
  await reload(page);
  expect(await soundOf([1, 2])).toBe('');
  await button(page, 'Mute').click();
  expect(await soundOf([1, 3])).toBe(miss);
});
