import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE } from './chromium.js';
import { button, open, state, visit } from './harness.js';
import { CLOVER, HANDS, dig, eventually, halve, holding, link, openWith, range, reload, says, square, squares } from './players.js';

const GAME = 'truffle/?seed=clover';
const TRUFFLE = CLOVER.truffle[10];
const MISSES = [[1, 1], [1, 5], [1, 9], [10, 1]];
const triesLeft = (page) => page.locator('.score').textContent();

/** The strongest channel of a square's background. */
const tint = (page, place) => square(page, place).evaluate((element) => {
  const [red, green] = getComputedStyle(element).backgroundColor.match(/[\d.]+/g).map(Number);
  return red > green ? 'red' : 'green';
});

for (const [name, hand] of Object.entries(HANDS)) {
  test(`a win and a loss, by ${name}`, async (t) => {
    const page = await open(t, 'truffle/?seed=daisy', hand.device);
    await halve(page, 10, hand);
    await says(page, 'You found the truffle!');
    assert.equal(await state(page), 'won');
    const [hit] = await holding(page, 'hit');
    await eventually(() => tint(page, hit), 'green');

    await visit(page, GAME);
    for (const [index, said] of ['Go southeast', 'Go south', 'Go southwest', 'You are out of tries'].entries()) {
      assert.deepEqual(await holding(page, 'truffle'), []);
      await hand.pick(page, square(page, MISSES[index]));
      await says(page, said);
    }
    await hand.pick(page, square(page, TRUFFLE));
    await says(page, 'This hunt is over.');
    assert.equal(await state(page), 'lost');
    assert.deepEqual([await holding(page, 'miss'), await holding(page, 'truffle')], [MISSES, [TRUFFLE]]);
    assert.equal(await tint(page, MISSES[0]), 'red');
  });
}

test('the other clues point the way too, and a square tried twice costs one try', async (t) => {
  const page = await open(t, `${GAME}&size=15`);
  for (const [place, way] of [[[15, 5], 'north'], [[5, 1], 'northeast'], [[4, 15], 'west']]) {
    await dig(page, place);
    await says(page, `Go ${way}`);
  }
  await dig(page, [15, 5]);
  await says(page, 'You have dug there already. Go north');
  assert.equal(await triesLeft(page), '1 try left');
  await dig(page, CLOVER.truffle[15]);
  await says(page, 'You found the truffle!');
});

test('each size has its squares and enough tries for halving', async (t) => {
  const page = await open(t, 'truffle/');
  for (const [side, tries] of [[7, 3], [15, 4], [10, 4]]) {
    await link(page, `${side}×${side}`).click();
    await eventually(() => page.getByRole('gridcell').count(), side * side);
    assert.equal(await triesLeft(page), `${tries} tries left`);
    await halve(page, side);
    assert.equal(await state(page), 'won');
  }
});

test('the coach is off until asked, shades what is possible, and names the slip', async (t) => {
  const page = await open(t, GAME);
  await dig(page, [5, 5]);
  assert.deepEqual(await squares(page, '.possible'), []);
  await button(page, 'Coach').click();
  assert.deepEqual(await squares(page, '.possible'), range(5).map((row) => [row + 5, 5]));
  await dig(page, [6, 5], [7, 5], [8, 5]);
  await page.getByText('Try 2, at row 6, column 5, gave up a certain win. The starred square, row 8, column 5, would have kept it.').waitFor();
  assert.deepEqual([await squares(page, '.slip'), await squares(page, '.better')], [[[6, 5]], [[8, 5]]]);

  await button(page, 'New game').click();
  await halve(page);
  await page.getByText('Every dig kept the win certain.').waitFor();
});

test('a finger confirms a dig on squares too small to be sure of', async (t) => {
  const page = await open(t, `${GAME}&size=15`, PHONE);
  for (const [row, col] of [[8, 8], [4, 1]]) {
    await square(page, [row, col]).tap();
    await says(page, `Tap row ${row}, column ${col} again to dig there.`);
  }
  assert.equal(await triesLeft(page), '4 tries left');
  await square(page, [4, 1]).tap();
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
const heard = (page) => page.evaluate(async () => {
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return window.pitches.splice(0).join();
});

test('a miss, a win and a loss each have a sound, and Mute lasts', async (t) => {
  const page = await openWith(t, `${GAME}&size=7`, (context) => context.addInitScript(spyOnAudio));
  const soundOf = async (place) => { await dig(page, place); return heard(page); };
  assert.equal(await heard(page), '');
  const [miss, again, loss] = [await soundOf([1, 1]), await soundOf([1, 2]), await soundOf([1, 3])];
  await visit(page, GAME);
  const win = await soundOf(TRUFFLE);
  assert.equal(again, miss);
  assert.equal(new Set(['', miss, win, loss]).size, 4);

  await visit(page, `${GAME}&size=15`);
  await button(page, 'Mute').click();
  assert.equal(await soundOf([1, 1]), '');
  await reload(page);
  assert.equal(await soundOf([1, 2]), '');
  await button(page, 'Mute').click();
  assert.equal(await soundOf([1, 3]), miss);
});
