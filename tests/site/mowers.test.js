import assert from 'node:assert/strict';
import { test } from 'node:test';
import { button, open, state, status, visit } from './harness.js';
import {
  HANDS, PINCER, data, die, eventually, followHints, holding, link, newTab, openAt, position, says, shows, square, squares, type,
} from './players.js';

const board = (rows) => `mowers/?board=${rows}`;
const lawn = async (page) => ({ mole: await holding(page, 'mole'), mowers: await holding(page, 'mower'), rocks: await holding(page, 'rock') });
const score = (page) => page.locator('.score').textContent();
const WON_PINCER = 'You win! Every mower is gone in 2 turns. Par is 2.';

for (const [name, hand] of Object.entries(HANDS)) {
  test(`a loss, and a win on the same lawn, by ${name}`, async (t) => {
    const page = await open(t, board(PINCER), hand.device);
    await hand.step(page, [3, 3]);
    await says(page, 'You stepped north. 2 mowers left.');
    // The two would meet on the mole, and its death comes before their crash.
    await hand.step(page, [3, 3]);
    await says(page, 'You waited. A mower ran the mole down.');
    await page.getByText('R.I.P.', { exact: true }).waitFor();
    await type(page, 'x');
    await says(page, 'The mole has been run down, and cannot act.');
    assert.deepEqual([await state(page), await data(page, 'turn')], ['lost', '2']);

    await hand.press(button(page, 'Try again'));
    await hand.step(page, [4, 3]);
    await says(page, 'You waited. 2 mowers left.');
    await hand.step(page, [4, 3]);
    await says(page, WON_PINCER);
    assert.equal(await state(page), 'won');
    assert.deepEqual(await lawn(page), { mole: [[4, 3]], mowers: [], rocks: [[3, 3]] });
  });
}

test('the standard lawn has 12 mowers, none near, and 6 rocks, and hints win it in par', async (t) => {
  const page = await open(t, 'mowers/?seed=clover');
  const { mole: [[row, col]], mowers, rocks } = await lawn(page);
  assert.deepEqual([await page.getByRole('gridcell').count(), mowers.length, rocks.length], [225, 12, 6]);
  assert.ok(mowers.every(([r, c]) => Math.max(Math.abs(r - row), Math.abs(c - col)) > 2));
  assert.deepEqual(await squares(page, '[data-hint], .fatal'), []);
  const par = await data(page, 'par');
  await followHints(page, HANDS.mouse);
  await says(page, `You win! Every mower is gone in ${par} turns. Par is ${par}.`);
  assert.equal(await score(page), `Turn ${par} · Par ${par} · With help`);
});

test('a blocked step is refused with its reason, and no turn passes', async (t) => {
  const page = await open(t, board('PR.-M..-...'));
  const before = await position(page);
  for (const [key, status] of [['w', "The hedge is in the way: the mole can't leave the lawn."], ['d', 'A rock is in the way.'], ['x', 'A mower is in the way.']]) {
    await type(page, key);
    await shows(page, { ...before, status });
  }
});

test('the sinkhole takes mowers and rocks within 3 squares, and each trick works once', async (t) => {
  const page = await open(t, board(`P..M${'.'.repeat(20)}M-....R${'.'.repeat(20)}-...R${'.'.repeat(21)}`));
  await button(page, 'Sinkhole').click();
  assert.deepEqual(await lawn(page), { mole: [[1, 1]], mowers: [[1, 24]], rocks: [[2, 5]] });
  await type(page, 'k');
  await says(page, 'The sinkhole has been used.');
  await type(page, 'b');
  const [[row, col]] = await holding(page, 'mole');
  await says(page, new RegExp(`^You burrowed to row ${row}, column ${col}\\.`));
  await button(page, 'Burrow').click();
  await says(page, 'The burrow has been used.');
  assert.equal(await data(page, 'turn'), '2');
});

test('Endless search: a lawn with no free square answers Burrow and Hint', async (t) => {
  const page = await open(t, board('MMM-MPM-MMM'));
  assert.equal(await data(page, 'par'), 'none');
  await type(page, 'b');
  await says(page, 'There is no empty square to burrow to.');
  await type(page, 'h');
  await says(page, 'No steps win from here. Only a trick can help.');
  await type(page, 'k');
  await says(page, 'You win! Every mower is gone in 1 turn.');
});

test('Endless search: 300 mowers on 40×40 get a par and a hint, and play normally', async (t) => {
  const roll = die(40);
  const grid = Array.from({ length: 40 }, () => Array(40).fill('.'));
  grid[19][19] = 'P';
  while (grid.flat().filter((thing) => thing === 'M').length < 300) {
    const [row, col] = [roll(40) - 1, roll(40) - 1];
    if (Math.max(Math.abs(row - 19), Math.abs(col - 19)) > 8) grid[row][col] = 'M';
  }
  const page = await open(t, board(grid.map((row) => row.join('')).join('-')));
  assert.equal((await holding(page, 'mower')).length, 300);
  assert.match(await data(page, 'par'), /^(unknown|none|\d+)$/);
  await type(page, 'h');
  await says(page, /too many positions|Only a trick|^Hint:/);
  await type(page, 'd');
  await says(page, new RegExp(`^You stepped east\\. \\d+ mowers wrecked, ${(await holding(page, 'mower')).length} left\\.$`));
});

test('a hint stays until the next move', async (t) => {
  const page = await open(t, board(PINCER));
  await button(page, 'Hint').click();
  assert.match(await status(page), /^Hint: /);
  assert.equal((await squares(page, '[data-hint]')).length, 1);
  assert.equal(await data(page, 'turn'), '0');
  await button(page, 'Wait').click();
  assert.deepEqual(await squares(page, '[data-hint]'), []);
});

test('Mark danger marks the fatal steps, and Wait it out waits only while that is safe', async (t) => {
  const page = await open(t, board('..M..-.....-.....-.....-..P..'));
  await button(page, 'Mark danger').click();
  await button(page, 'Wait it out').click();
  assert.deepEqual([await state(page), await data(page, 'turn')], ['playing', '3']);
  assert.deepEqual(await squares(page, '.fatal'), [[4, 2], [4, 4], [5, 2], [5, 3], [5, 4]]);
  await button(page, 'Wait it out').click();
  await says(page, "It isn't safe to wait here.");

  await visit(page, board(PINCER));
  await button(page, 'Wait it out').click();
  await says(page, WON_PINCER);
});

test('Look around lends the arrows to the lawn, and Describe tells each turn', async (t) => {
  const page = await open(t, board(PINCER));
  await type(page, 'l');
  await says(page, /^The arrows now explore the lawn\. Mole at row 4, column 3\. Nearest mowers: 3 north 2 west, 3 north 2 east\./);
  await type(page, 'ArrowUp', 'ArrowLeft');
  assert.deepEqual([await squares(page, ':focus'), await data(page, 'turn')], [[[3, 2]], '0']);
  await button(page, 'Look around').click();
  await button(page, 'Describe').click();
  await type(page, 'ArrowDown');
  await says(page, /^You stepped south\. 2 mowers left\. Mole at row 5, column 3\./);
});

test('a lost game can be stepped through, its slip found and its win watched', async (t) => {
  const page = await openAt(t, board(PINCER), '2026-03-14T12:00Z');
  await type(page, 's', 'w');
  await button(page, 'Step back').click();
  await says(page, 'Turn 1 of 2. You waited. 2 mowers left.');
  await button(page, 'Step back').click();
  await says(page, 'Turn 0 of 2. The lawn as dealt.');
  assert.deepEqual(await holding(page, 'mower'), [[1, 1], [1, 5]]);
  await button(page, 'Step forward').click();
  assert.deepEqual(await holding(page, 'mower'), [[2, 2], [2, 4]]);

  await button(page, 'Where did I slip?').click();
  await says(page, /^It became hopeless on turn 2, when you stepped north\. Had you .+, a win was 1 turn away\.$/);
  await button(page, 'Watch the win').click();
  await page.clock.runFor(5000);
  assert.deepEqual([await holding(page, 'mower'), await state(page)], [[], 'lost']);
});

test('each level of puzzle has no tricks, and is won in par', async (t) => {
  const page = await newTab(t);
  for (const level of ['Easy', 'Medium', 'Hard']) {
    await visit(page, `mowers/?mode=puzzle&level=${level}&seed=clover`);
    assert.equal(await link(page, level).getAttribute('aria-current'), 'page');
    for (const trick of ['k', 'b']) {
      await type(page, trick);
      await says(page, 'Puzzles have no tricks.');
    }
    await followHints(page);
    assert.deepEqual([await state(page), await data(page, 'turn')], ['won', await data(page, 'par')]);
  }
});

test('a puzzle undoes even a death, and the game is marked', async (t) => {
  const page = await open(t, `${board(PINCER)}&mode=puzzle`);
  await type(page, 'u');
  await says(page, 'There is no move to undo.');
  await type(page, 's', 'w');
  await button(page, 'Undo').click();
  await type(page, 's');
  await says(page, WON_PINCER);
  assert.match(await score(page), /With help/);
});

test('the campaign refuses a fatal wait while there is a way out', async (t) => {
  const page = await open(t, 'mowers/?mode=campaign&seed=clover');
  await followHints(page);
  await button(page, 'Next lawn').click();
  await type(page, ...'ssssss');
  await says(page, 'A mower would catch you there. Take a safe move or use a trick.');
  assert.equal(await state(page), 'playing');
});

test('hints win all 20 lawns of the campaign, for full points and its ending', async (t) => {
  const page = await open(t, 'mowers/?mode=campaign&seed=clover', { reducedMotion: 'reduce' });
  let points = 0;
  for (let number = 1; number <= 20; number++) {
    await says(page, new RegExp(`^Lawn ${number} of 20: `));
    const [forMowers, forPar, forTricks] = [10 * (await holding(page, 'mower')).length, 100, 2 * 50];
    points += forMowers + forPar + forTricks;
    await followHints(page);
    if (number < 20) await type(page, 'Enter');
  }
  await says(page, `You win! All 20 lawns are free of mowers. Final score: ${points}.`);
  await page.getByText('The garden is safe. Time for a party!').waitFor();
});

test('a click far away is one step towards it', async (t) => {
  const page = await open(t, board(PINCER));
  await square(page, [5, 1]).click();
  await eventually(() => holding(page, 'mole'), [[5, 2]]);
});
