// WCAG 2.2 AA, beyond what axe can judge: play without a mouse, sight, colour or motion.
import { CLOVER, HIDING, JIGSAW, LAWN, TABLE, TILES, TRUFFLE, hintedSteps } from './support/deals.js';
import { expect } from './support/fixtures.js';
import { arrows, type, typeSlowly } from './support/hands.js';
import { button, closeSettings, has, link, openSettings, ready, says, settle, status, visit } from './support/page.js';
import { test } from './support/scenes.js';

/** Presses keys, and lets the page answer. */
async function hit(page, ...keys) {
  await typeSlowly(page, ...keys);
  await settle(page);
}

/** What a screen reader says of the focus, such as `button "Done"`. */
async function focused(page) {
  return (await page.locator(':focus').ariaSnapshot()).split('\n')[0].replace(/^- '?/, '');
}

/** Presses Tab until one of the locator's elements has the focus. */
async function tabTo(page, locator) {
  const wanted = await locator.elementHandles();
  for (let stops = 0; stops < 60; stops++) {
    if (await page.evaluate((wanted) => wanted.includes(document.activeElement), wanted)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reaches ${locator}`);
}

const cursors = (page) => page.getByRole('gridcell').and(page.locator('[tabindex]'));

async function use(page, name) {
  await tabTo(page, button(page, name));
  await hit(page, 'Enter');
}

const focusedSquare = async (page) => (await focused(page)).match(/row (\d+), column (\d+)/).slice(1).map(Number);

async function arrowTo(page, row, col) {
  const [fromRow, fromCol] = await focusedSquare(page);
  await hit(page, ...arrows(col - fromCol, row - fromRow));
}

/** Whether the focused element's surroundings are drawn differently without the focus. */
async function showsFocus(page) {
  const element = await page.locator(':focus').elementHandle();
  const { x, y, width, height } = await element.boundingBox();
  const clip = { x: x - 8, y: y - 8, width: width + 16, height: height + 16 };
  const withFocus = await page.screenshot({ clip });
  await element.evaluate((element) => element.blur());
  const without = await page.screenshot({ clip });
  await element.focus();
  return !withFocus.equals(without);
}

for (const [name, scene] of [
  ['The plot', 'truffle, mid-game'],
  ['The lawn', 'mowers, looking around'],
  ['The picture', 'jigsaw, lost'],
  ['The tray', 'jigsaw, fresh'],
]) {
  test(`${name} is one tab stop, with arrow keys and a visible focus`, async ({ enter }) => {
    const page = await enter(scene);
    const grid = page.getByRole('grid', { name });
    await grid.locator('[tabindex="0"]').focus();
    await arrowTo(page, 2, 3);
    expect(await focusedSquare(page)).toEqual([2, 3]);
    await hit(page, 'ArrowUp', 'ArrowUp', 'ArrowLeft');
    expect(await focusedSquare(page), 'the edge stops the cursor').toEqual([1, 2]);
    expect(await showsFocus(page)).toBe(true);
    await page.emulateMedia({ forcedColors: 'active' });
    expect(await showsFocus(page), 'in forced colours').toBe(true);

    for (const [out, back] of [['Tab', 'Shift+Tab'], ['Shift+Tab', 'Tab']]) {
      await hit(page, out);
      await expect(grid.locator(':focus')).toHaveCount(0);
      await hit(page, back);
      expect(await focusedSquare(page)).toEqual([1, 2]);
    }
  });
}

for (const scene of ['home', 'hiding, fresh', 'mowers, hint and danger', 'table, fresh', 'records, empty']) {
  test(`every tab stop shows its focus: ${scene}`, async ({ enter }) => {
    const page = await enter(scene);
    const stops = await page.evaluateHandle(() => [...document.querySelectorAll('a[href], button, input, select, summary, [tabindex]')]
      .filter((element) => element.tabIndex >= 0 && !element.disabled && element.checkVisibility({ visibilityProperty: true })));
    const count = await stops.evaluate((all) => all.length);
    expect(count).toBeGreaterThan(5);
    await page.getByText('Skip to the page').focus();
    const unmarked = [];
    for (let stop = 1; stop < count; stop++) {
      await type(page, 'Tab');
      expect(await stops.evaluate((all) => all.indexOf(document.activeElement)), 'the stop that Tab reached').toBe(stop);
      if (!await showsFocus(page)) unmarked.push(await focused(page));
    }
    expect(unmarked).toEqual([]);
  });
}

// Each of these buttons goes, or is disabled, when it is pressed.
for (const [scene, name, next] of [
  ['hiding, fresh', `Hiding place ${CLOVER.explosions[0]}`, 'button "Yes"'],
  ['hiding, lost', 'Yes', 'button "Hiding place 1"'],
  ['hiding, lost', 'No', 'heading'],
  ['mowers, hint and danger', 'Wait', 'button "Try again"'],
  ['mowers, lost', 'Try again', 'heading'],
  ['mowers, campaign between lawns', 'Next lawn', 'heading'],
  ['jigsaw, fresh', 'Done', 'button "Keep trying"'],
  ['jigsaw, lost', 'Keep trying', '(button|gridcell|heading)'],
  ['table, fresh', 'Cut', 'heading'],
  ['a game to restore', 'Restore previous game', 'heading'],
  ['a storage notice', 'Dismiss', 'heading'],
  ['records, empty', 'Erase everything', 'button "No, keep them"'],
  ['records, the erase question', 'No, keep them', 'button "Erase everything"'],
  ['records, the erase question', 'Yes, erase', 'button "Erase everything"'],
]) {
  test(`focus is not lost: ${scene}, "${name}"`, async ({ enter }) => {
    const page = await enter(scene);
    await button(page, name).press('Enter');
    await settle(page);
    await expect(page.locator('main :focus:not(:disabled)')).toBeVisible();
    await expect.poll(() => focused(page)).toMatch(new RegExp(`^${next}`));
  });
}

test('a change of route moves the focus to the heading, and sets the title', async ({ open }) => {
  const page = await open('');
  for (const [name, title] of [['Truffle', 'Truffle Hunt'], ['Mowers', 'Mole and Mowers'], ['Records', 'Records']]) {
    await link(page, name).press('Enter');
    await expect(page.getByRole('heading', { level: 1, name: title, exact: true })).toBeFocused();
    await expect(page).toHaveTitle(`${title} · Recess`);
  }
});

test('the skip link leads past the bar, and leaves the game as it was', async ({ enter }) => {
  const page = await enter('mowers, looking around');
  await tabTo(page, button(page, 'Skip to the page'));
  await hit(page, 'Enter');
  await hit(page, 'Tab');
  expect(await focused(page)).toBe('button "Mute"');
  await expect(button(page, 'Look around')).toHaveAttribute('aria-pressed', 'true');
});

// Some turns repeat the words of the one before, and must be heard all the same.
for (const [scene, setUp, turns] of [
  ['hiding, fresh', [], ['x', 'x', `${CLOVER.explosions[0]}`, 'y', '1']],
  ['truffle, fresh', ['ArrowUp'], ['Enter', 'Enter', 'Enter']],
  ['mowers, fresh', [], ['h', 's', 'k', 'k', 'k', 'l', 'l', 'b']],
  ['mowers, campaign between lawns', [], ['Enter', 's']],
  ['jigsaw, fresh', ['ArrowRight'], ['Enter', 'Escape', 'Enter', 'Enter', 'Enter']],
  ['table, fresh', [], ['n', 'n', 'h', 'h']],
]) {
  test(`each turn is announced once: ${scene}`, async ({ enter }) => {
    const page = await enter(scene);
    const live = page.locator('[role=status], [role=alert], [role=log], [aria-live]');
    await hit(page, ...setUp);
    const heard = await page.evaluateHandle((regions) => {
      const heard = [];
      // Changes that come in one batch are read out together, and an empty region is silent.
      for (const region of regions) {
        new MutationObserver(() => region.textContent && heard.push(region.textContent))
          .observe(region, { childList: true, characterData: true, subtree: true });
      }
      return heard;
    }, await live.elementHandles());
    for (const key of turns) {
      await hit(page, key);
      expect(await heard.evaluate((heard) => heard.splice(0)), `after ${key}`).toEqual([await status(page).textContent()]);
    }
  });
}

// These players know only the focused element's name and the status.
test('unseen: the Hiding Game is played to a death and stopped', async ({ open }) => {
  const page = await open(HIDING);
  while (/Where will you hide/.test(await status(page).textContent())) await use(page, 'Hiding place 3');
  await says(page, /You have died.*\nDo you want to play again/);
  await use(page, 'No');
  await has(page, { state: 'stopped' });
});

test('unseen: the truffle is found from the clues', async ({ open }) => {
  const page = await open(TRUFFLE);
  const middle = ([low, high]) => Math.floor((low + high) / 2);
  const narrow = (range, clue, less, more) => {
    const dug = middle(range);
    if (clue.includes(less)) return [range[0], dug - 1];
    return clue.includes(more) ? [dug + 1, range[1]] : [dug, dug];
  };
  let [rows, cols] = [[1, 10], [1, 10]];
  let clue;
  await tabTo(page, cursors(page));
  do {
    await arrowTo(page, middle(rows), middle(cols));
    await hit(page, 'Enter');
    clue = await status(page).textContent();
    [rows, cols] = [narrow(rows, clue, 'north', 'south'), narrow(cols, clue, 'west', 'east')];
  } while (clue.startsWith('Go '));
  expect(clue).toBe('You found the truffle!');
  expect(await focused(page)).toMatch(/The truffle, found/);
});

test('unseen: the lawn is explored, and cleared from the hints', async ({ open }) => {
  const page = await open(LAWN);
  await use(page, 'Look around');
  await says(page, /Nearest mowers: 3 north 2 west, 3 north 2 east\. Every move is safe/);
  expect(await focused(page)).toMatch(/"Mole, row 4, column 3"/);
  await arrowTo(page, 1, 1);
  expect(await focused(page)).toMatch(/"Mower, row 1, column 1"/);
  do {
    await use(page, 'Hint');
    const [, first, rest] = (await status(page).textContent()).match(/^Hint: (?:step )?(\w)(\w+)/);
    await use(page, first.toUpperCase() + rest);
  } while (/left\.$/.test(await status(page).textContent()));
  await says(page, /^You win!/);
});

test('unseen: the jigsaw is solved from what its tiles and cells are called', async ({ open }) => {
  const page = await open(JIGSAW);
  const homes = new Map();
  await tabTo(page, cursors(page));
  for (const number of TILES) {
    await arrowTo(page, Math.ceil(number / 4), (number - 1) % 4 + 1);
    homes.set((await focused(page)).match(/where the picture has (.+), row/)[1], await focusedSquare(page));
  }
  expect(homes.size).toBe(TILES.length);
  await hit(page, 'Tab');
  await tabTo(page, cursors(page));
  while ((await focused(page)).startsWith('gridcell')) {
    await hit(page, 'Enter');
    await arrowTo(page, ...homes.get((await status(page).textContent()).match(/^Holding: (.+)\. Choose/)[1]));
    await hit(page, 'Enter');
  }
  await use(page, 'Done');
  await says(page, 'Congratulations! You got it');
});

test('unseen: the table is finished from the distances that hints give', async ({ open }) => {
  const page = await open(TABLE);
  await tabTo(page, page.getByRole('application'));
  for (let joins = 0; joins < 5 && /to go/.test(await status(page).textContent()); joins++) {
    await hit(page, 'n', 'h');
    await hit(page, ...arrows(...hintedSteps(await status(page).textContent())), 'Enter');
  }
  await says(page, /^Finished!/);
});

test('letter and number keys can be turned off, and the arrows and buttons still play', async ({ open }) => {
  const page = await open(LAWN);
  await use(page, 'Settings');
  await use(page, 'Turn off letter and number keys');
  await closeSettings(page);
  for (const [path, keys, play] of [
    [LAWN, 'sqkbhl', () => hit(page, 'ArrowUp')],
    [HIDING, '12x', () => use(page, 'Hiding place 1')],
    [TABLE, 'nhm', () => use(page, 'Next')],
  ]) {
    await visit(page, path);
    const before = await status(page).textContent();
    await hit(page, ...keys);
    await says(page, before);
    await play();
    await expect(status(page)).not.toHaveText(before);
  }
});

for (const scene of ['hiding, lost', 'truffle, won', 'mowers, won', 'jigsaw, holding a tile', 'table, won']) {
  test(`reduced motion stills ${scene}`, async ({ enter }) => {
    const page = await enter(scene);
    const moving = () => page.evaluate(() => [...document.querySelectorAll('main *')]
      .flatMap((element) => [null, '::before', '::after'].map((part) => getComputedStyle(element, part)))
      .filter((style) => style.animationName !== 'none' || style.transitionDuration !== '0s').length);
    expect(await moving()).toBe(0);
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    expect(await moving()).not.toBe(0);
  });
}

for (const [theme, system] of [['Dark', 'light'], ['Light', 'dark']]) {
  test(`the ${theme} theme is remembered, and set before there is anything to paint`, async ({ enter }) => {
    const page = await enter('Settings open', { colorScheme: system });
    const paper = () => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
    const systemPaper = await paper();
    await button(page, theme).click();
    const chosenPaper = await paper();
    expect(chosenPaper).not.toBe(systemPaper);

    await page.addInitScript(() => new MutationObserver(() => {
      if (document.body) window.firstTheme ??= document.documentElement.dataset.theme ?? '';
    }).observe(document, { childList: true, subtree: true }));
    for (const path of ['help/', '404.html', TRUFFLE]) {
      await page.goto(path);
      expect([await page.evaluate(() => window.firstTheme), await paper()], path).toEqual([theme.toLowerCase(), chosenPaper]);
    }
    await ready(page);
    await openSettings(page);
    await expect(button(page, theme)).toHaveAttribute('aria-pressed', 'true');
    await button(page, 'System').click();
    expect(await paper()).toBe(systemPaper);
  });
}

/** What is left of an element's look when colour is taken away. */
const shape = (page, selector) => page.locator(selector).first().evaluate((element) => {
  const [own, mark] = [getComputedStyle(element), getComputedStyle(element, '::before')];
  return [own.outlineStyle, own.fontWeight, mark.backgroundImage, mark.borderRadius].join();
});

for (const [what, scene, selectors] of [
  ['a hit, a miss and an undug square', 'truffle, won', ['[data-holds=hit]', '[data-holds=miss]', '[role=gridcell]:not([data-holds])']],
  ['the missed truffle, a miss and an undug square', 'truffle, lost', ['[data-holds=truffle]', '[data-holds=miss]', '[role=gridcell]:not([data-holds])']],
  ['the fatal cells and the others', 'hiding, lost', ['td.fatal', 'td:not(.fatal, .closing)']],
  ['the mole, a mower and a rock', 'mowers, fresh', ['[data-holds=mole]', '[data-holds=mower]', '[data-holds=rock]']],
]) {
  test(`Colour: ${what} differ by shape in forced colours`, async ({ enter }) => {
    const page = await enter(scene, { forcedColors: 'active' });
    const shapes = await Promise.all(selectors.map((selector) => shape(page, selector)));
    expect([...new Set(shapes)]).toEqual(shapes);
  });
}
