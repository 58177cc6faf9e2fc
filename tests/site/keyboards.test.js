// Layouts: the lawn's block of nine goes by place. Other letters go by what they type, or by place where none is Latin.
import { CLOVER, HIDING, TABLE } from './support/deals.js';
import { expect, test } from './support/fixtures.js';
import { takeAMoment, typeAt } from './support/hands.js';
import { has, holding, position, says, settle, shows, visit } from './support/page.js';
import { survive } from './support/play.js';

/** What each layout types at the places of these QWERTY letters. */
const PLACES = 'qwertyuiopasdfghjklzxcvbnm';
const LAYOUTS = {
  Dvorak: "',.pyfgcrlaoeuidhtn;qjkxbm",
  AZERTY: 'azertyuiopqsdfghjklwxcvbn,',
  Russian: 'йцукенгшщзфывапролдячсмить',
  Greek: ';ςερτυθιοπασδφγηξκλζχψωβνμ',
};

const OPEN_LAWN = `mowers/?board=${Array(25).fill('.'.repeat(25)).with(0, 'M'.padEnd(25, '.')).with(20, 'P....'.padStart(25, '.')).join('-')}`;

for (const [name, typed] of Object.entries(LAYOUTS)) {
  const pressPlace = async (page, place) => {
    await takeAMoment(page);
    await typeAt(page, `Key${place.toUpperCase()}`, typed[PLACES.indexOf(place)]);
  };
  const pressLetter = (page, letter) => pressPlace(page, typed.includes(letter) ? PLACES[typed.indexOf(letter)] : letter);

  test(`Layouts: on ${name}, every game's keys do what their labels say`, async ({ open }) => {
    const page = await open(OPEN_LAWN, { reducedMotion: 'reduce' });
    let [[row, col]] = await holding(page, 'mole');
    for (const [index, place] of [...'qweasdzxc'].entries()) {
      await pressPlace(page, place);
      [row, col] = [row + Math.floor(index / 3) - 1, col + index % 3 - 1];
      await has(page, { turn: index + 1 });
      expect(await holding(page, 'mole'), place).toEqual([[row, col]]);
    }
    const before = await position(page);
    await pressLetter(page, 't');
    await settle(page);
    await shows(page, before);
    for (const [letter, words] of [['k', /^You opened the sinkhole/], ['h', /^(Hint|No steps)/], ['b', /^You burrowed/]]) {
      await pressLetter(page, letter);
      await says(page, words);
    }

    await survive(await visit(page, HIDING), 0);
    await pressLetter(page, 'y');
    await says(page, /^It is day 1\./);
    await typeAt(page, `Digit${CLOVER.explosions[1]}`, `${CLOVER.explosions[1]}`);
    await pressLetter(page, 'n');
    await has(page, { state: 'stopped' });

    await visit(page, TABLE);
    for (const [letter, words] of [['n', /^Selected/], ['h', /^It fits/]]) {
      await pressLetter(page, letter);
      await says(page, words);
    }
    await pressLetter(page, 'p');
    await expect(page.locator('[data-picture]')).toBeVisible();
  });
}
