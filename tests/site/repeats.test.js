// One press too many: the second of a double press does nothing that the player didn't see offered.
import { DESKTOP, PHONE } from './support/chromium.js';
import { CAMPAIGN, CLOVER, HIDING, JIGSAW, LAWN, MOWERS, TABLE, TRUFFLE } from './support/deals.js';
import { expect, test } from './support/fixtures.js';
import { aim, press, takeAMoment, tap, twice, type, typeSlowly } from './support/hands.js';
import { button, cell, has, position, says, settle, shows, square, tile, visit } from './support/page.js';
import { assemble, dig, followHints } from './support/play.js';

// Nothing here is about motion, whose frames cost CPU.
test.use({ reducedMotion: 'reduce' });

/** Makes a press twice. The first must say `words`, and the second must change nothing. */
async function expectOnce(page, action, words) {
  let after;
  await twice(page, action, async () => {
    await says(page, words);
    after = await position(page);
  });
  await shows(page, after);
}

for (const [name, device, poke] of [['tap', PHONE, tap], ['click', DESKTOP, (page, { x, y }) => page.mouse.click(x, y)]]) {
  /** Both presses land where the target was at first, whatever is there by the second. */
  const double = async (page, target, words) => {
    const spot = await aim(target);
    await expectOnce(page, () => poke(page, spot), words);
  };

  test.describe(`A double ${name}`, () => {
    test('on the move that clears a lawn, or on Next lawn, keeps the campaign and its tricks', async ({ open }) => {
      const page = await open(CAMPAIGN, device);
      await type(page, CLOVER.firstLawn[0]);
      await double(page, button(page, 'North'), /^Lawn 1 cleared/);
      await double(page, button(page, 'Next lawn'), /^Lawn 2 of 20/);
      await followHints(page);

      // Sinkhole takes the place of this corner.
      const { x, y, width } = await button(page, 'Next lawn').boundingBox();
      await double(page, { x: x + width / 4, y: y + 15 }, /^Lawn 3 of 20/);
      await expect(page.locator('.no-sinkhole, .no-burrow')).toHaveCount(0);
    });

    test('on Sinkhole leaves word of what it did', async ({ open }) => {
      const page = await open(MOWERS, device);
      await double(page, button(page, 'Sinkhole'), /^You opened the sinkhole/);
      await says(page, /^You opened the sinkhole/);
    });

    test('on a Wait that clears a lawn leaves the campaign where it is', async ({ open }) => {
      const page = await open(CAMPAIGN, device);
      for (let lawn = 1; lawn < 7; lawn++) {
        await followHints(page);
        await typeSlowly(page, 'Enter');
      }
      await typeSlowly(page, ...'qsccs');
      await double(page, button(page, 'Wait'), /^Lawn 7 cleared/);
    });

    test('on a fatal step shows the loss, on Try again makes no move, and on the winning Wait keeps the win', async ({ open }) => {
      const page = await open(LAWN, device);
      for (const fatal of [button(page, 'North'), square(page, [2, 3])]) {
        await typeSlowly(page, 'w');
        await double(page, fatal, /A mower ran the mole down\.$/);
        await double(page, button(page, 'Try again'), /^Mowers chase the mole/);
      }
      await typeSlowly(page, 's');
      await double(page, button(page, 'Wait'), /^You win!/);
    });

    test('on the pad or the lawn is two steps', async ({ open }) => {
      const page = await open('mowers/?board=P.........M-...........-...........', device);
      for (const [target, turn] of [[button(page, 'Wait'), 1], [square(page, [3, 1]), 3]]) {
        const spot = await aim(target);
        await twice(page, () => poke(page, spot), () => has(page, { turn }));
        await has(page, { turn: turn + 1 });
      }
    });

    test('on the fatal hiding place, or on Yes, plays no further', async ({ open }) => {
      const page = await open(HIDING, device);
      await double(page, button(page, `Hiding place ${CLOVER.explosions[0]}`), /You have died/);
      await double(page, button(page, 'Yes'), /^It is day 1\./);
    });

    test('on a square of the plot leaves its clue', async ({ open }) => {
      const page = await open(TRUFFLE, device);
      await double(page, square(page, [1, 1]), 'Go southeast');
      await double(page, square(page, CLOVER.truffle[10]), 'You found the truffle!');
    });

    test("on the jigsaw's tile, cell, Done or Keep trying counts once", async ({ open }) => {
      const page = await open(JIGSAW, device);
      await double(page, tile(page, 5), /^Holding/);
      await double(page, cell(page, 9), 'Placed in cell 9. 11 to go.');
      await double(page, button(page, 'Done'), 'Better luck next time');
      await double(page, button(page, 'Keep trying'), 'The clock is running again.');

      await takeAMoment(page);
      await poke(page, await aim(cell(page, 9)));
      await says(page, /^Holding/);
    });

    test('on a piece of the table leaves it selected', async ({ open }) => {
      const page = await open(TABLE, device);
      await type(page, 'n', 'f');
      const spot = await aim(page.locator('[data-selection]'));
      await type(page, 'Escape');
      await double(page, spot, /^Selected\. /);
    });
  });
}

test('Enter twice, on a step that ends a lawn, shows how it ended', async ({ page }) => {
  for (const [path, key, words] of [[CAMPAIGN, CLOVER.firstLawn[0], /^Lawn 1 cleared/], [LAWN, 'w', /ran the mole down/]]) {
    await type(await visit(page, path), key);
    await button(page, 'North').focus();
    await expectOnce(page, () => type(page, 'Enter'), words);
  }
});

test('Enter twice, on the fatal hiding place or on Yes, plays no further', async ({ open }) => {
  const page = await open(HIDING);
  await button(page, `Hiding place ${CLOVER.explosions[0]}`).focus();
  for (const words of [/You have died/, /^It is day 1\./]) await expectOnce(page, () => type(page, 'Enter'), words);
});

const WINS = {
  truffle: [TRUFFLE, (page) => dig(page, CLOVER.truffle[10]), ['ArrowUp', 'Enter']],
  mowers: [MOWERS, followHints, [...'swkbhu']],
  'a lawn of the campaign': [CAMPAIGN, followHints, [...'swkbhu']],
  jigsaw: [JIGSAW, (page) => assemble(page).then(() => press(page, 'Done')), ['ArrowUp', 'Enter', 'Escape']],
  table: [TABLE, (page) => typeSlowly(page, ...'hh'.repeat(5)), [...'nhm', 'Enter']],
};

for (const [game, [path, win, keys]] of Object.entries(WINS)) {
  test(`after a win at ${game}, no later press takes the good news away`, async ({ open }) => {
    const page = await open(path);
    await win(page);
    await says(page, /found the truffle|You win!|cleared|Congratulations|Finished!/);
    const won = await position(page);
    const stage = await aim(page.locator('.stage'));
    await takeAMoment(page);
    await page.mouse.click(stage.x + 10, stage.y + 10);
    for (const key of keys) {
      await settle(page);
      await shows(page, won);
      await typeSlowly(page, key);
    }
    await shows(page, won);
  });
}
