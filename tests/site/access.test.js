// WCAG 2.2 AA: what axe can judge, and then play without a mouse, sight, colour or motion.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { DESKTOP, PHONE } from './chromium.js';
import { HIDING, JIGSAW, LAWN, TABLE, TILES, TRUFFLE, hintedSteps } from './deals.js';
import { button, host, open, ready, state, status, visit } from './harness.js';
import { SCENES, enter, named, settle } from './scenes.js';

const RULES = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
const VIEWS = [['light', DESKTOP], ['dark', DESKTOP], ['light', PHONE]];

for (const scene of SCENES) {
  test(`axe: ${scene.name}`, async (t) => {
    const page = await enter(t, scene);
    await page.evaluate(axe.source);
    const faults = [];
    for (const [colorScheme, { viewport }] of VIEWS) {
      await page.emulateMedia({ colorScheme });
      await page.setViewportSize(viewport);
      const violations = await page.evaluate(async (runOnly) =>
        (await window.axe.run({ runOnly, resultTypes: ['violations'] })).violations, RULES);
      for (const { id, nodes } of violations) {
        faults.push(`${colorScheme}, ${viewport.width} px: ${id} ×${nodes.length}, at ${nodes[0].target}. ${nodes[0].failureSummary}`);
      }
    }
    assert.deepEqual(faults, []);
  });
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  await settle(page);
}

/** What a screen reader says of the focus, such as `button "Done"`. Empty if there is none. */
async function focused(page) {
  const focus = page.locator(':focus');
  return await focus.count() ? (await focus.ariaSnapshot()).split('\n')[0].replace(/^- '?/, '') : '';
}

async function tabTo(page, words) {
  for (let stops = 0; stops < 60; stops++) {
    if ((await focused(page)).startsWith(words)) return;
    await page.keyboard.press('Tab');
  }
  assert.fail(`Tab never reaches ${words}`);
}

async function use(page, name) {
  await tabTo(page, `button "${name}"`);
  await press(page, 'Enter');
}

const focusedSquare = async (page) => (await focused(page)).match(/row (\d+), column (\d+)/).slice(1).map(Number);

const arrows = (right, down) => [
  ...Array(Math.abs(right)).fill(right < 0 ? 'ArrowLeft' : 'ArrowRight'),
  ...Array(Math.abs(down)).fill(down < 0 ? 'ArrowUp' : 'ArrowDown'),
];

async function arrowTo(page, row, col) {
  const [fromRow, fromCol] = await focusedSquare(page);
  await press(page, ...arrows(col - fromCol, row - fromRow));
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
  test(`${name} is one tab stop, with arrow keys and a visible focus`, async (t) => {
    const page = await enter(t, named(scene));
    const grid = page.getByRole('grid', { name });
    await grid.locator('[tabindex="0"]').focus();
    await arrowTo(page, 2, 3);
    assert.deepEqual(await focusedSquare(page), [2, 3]);
    await press(page, 'ArrowUp', 'ArrowUp', 'ArrowLeft');
    assert.deepEqual(await focusedSquare(page), [1, 2], 'the edge stops the cursor');
    assert.ok(await showsFocus(page));
    await page.emulateMedia({ forcedColors: 'active' });
    assert.ok(await showsFocus(page), 'in forced colours');

    for (const [out, back] of [['Tab', 'Shift+Tab'], ['Shift+Tab', 'Tab']]) {
      await press(page, out);
      assert.equal(await grid.locator(':focus').count(), 0);
      await press(page, back);
      assert.deepEqual(await focusedSquare(page), [1, 2]);
    }
  });
}

for (const scene of ['home', 'hiding, fresh', 'mowers, hint and danger', 'table, fresh', 'records, empty']) {
  test(`every tab stop shows its focus: ${scene}`, async (t) => {
    const page = await enter(t, named(scene));
    await page.focus('.skip');
    const unmarked = [];
    for (await press(page, 'Tab'); await page.locator(':focus:not(.skip)').count(); await press(page, 'Tab')) {
      if (!await showsFocus(page)) unmarked.push(await focused(page));
    }
    assert.deepEqual(unmarked, []);
  });
}

// Each of these buttons goes, or is disabled, when it is pressed.
for (const [scene, name, next] of [
  ['hiding, fresh', 'Hiding place 2', 'button "Yes"'],
  ['hiding, lost', 'Yes', 'button "Hiding place 1"'],
  ['hiding, lost', 'No', 'heading'],
  ['mowers, hint and danger', 'Wait', 'button "Try again"'],
  ['mowers, lost', 'Try again', 'heading'],
  ['mowers, campaign between lawns', 'Next lawn', 'heading'],
  ['jigsaw, fresh', 'Done', 'button "Keep trying"'],
  ['jigsaw, lost', 'Keep trying', ''],
  ['table, fresh', 'Cut', 'heading'],
  ['a game to restore', 'Restore previous game', 'heading'],
  ['a storage notice', 'Dismiss', 'heading'],
  ['records, empty', 'Erase everything', 'button "No, keep them"'],
  ['records, the erase question', 'No, keep them', 'button "Erase everything"'],
  ['records, the erase question', 'Yes, erase', 'button "Erase everything"'],
]) {
  test(`focus is not lost: ${scene}, "${name}"`, async (t) => {
    const page = await enter(t, named(scene));
    await button(page, name).press('Enter');
    await settle(page);
    await page.waitForSelector('main :focus:not(:disabled)');
    assert.match(await focused(page), new RegExp(`^${next}`));
  });
}

test('a change of route moves the focus to the heading, and sets the title', async (t) => {
  const page = await open(t, '');
  for (const [link, title] of [['Truffle', 'Truffle Hunt'], ['Mowers', 'Mole and Mowers'], ['Records', 'Records']]) {
    await page.getByRole('link', { name: link, exact: true }).press('Enter');
    await page.waitForSelector(`h1:focus:text-is("${title}")`);
    assert.equal(await page.title(), `${title} · Recess`);
  }
});

test('the skip link leads past the bar, and leaves the game as it was', async (t) => {
  const page = await enter(t, named('mowers, looking around'));
  await tabTo(page, 'button "Skip');
  await press(page, 'Enter');
  await press(page, 'Tab');
  assert.equal(await focused(page), 'button "Mute"');
  assert.equal(await button(page, 'Look around').getAttribute('aria-pressed'), 'true');
});

// Some turns repeat the words of the one before, and must be heard all the same.
for (const [scene, setUp, turns] of [
  ['hiding, fresh', [], ['x', 'x', '2', 'y', '1']],
  ['truffle, fresh', ['ArrowUp'], ['Enter', 'Enter', 'Enter']],
  ['mowers, fresh', [], ['h', 's', 'k', 'k', 'k', 'l', 'l', 'b']],
  ['mowers, campaign between lawns', [], ['Enter', 's']],
  ['jigsaw, fresh', ['ArrowRight'], ['Enter', 'Escape', 'Enter', 'Enter', 'Enter']],
  ['table, fresh', [], ['n', 'n', 'h', 'h']],
]) {
  test(`each turn is announced once: ${scene}`, async (t) => {
    const page = await enter(t, named(scene));
    const live = page.locator('[role=status], [role=alert], [role=log], [aria-live]');
    await press(page, ...setUp);
    const heard = await live.evaluateHandle((status) => {
      const heard = [];
      new MutationObserver((changes) => heard.push(...changes.map(() => status.textContent)))
        .observe(status, { childList: true, characterData: true, subtree: true });
      return heard;
    });
    for (const key of turns) {
      await press(page, key);
      assert.deepEqual(await heard.evaluate((heard) => heard.splice(0)), [await live.textContent()], `after ${key}`);
    }
  });
}

// These players know only the focused element's name and the status.
test('unseen: the Hiding Game is played to a death and stopped', async (t) => {
  const page = await open(t, HIDING);
  while (/Where will you hide/.test(await status(page))) await use(page, 'Hiding place 3');
  assert.match(await status(page), /You have died.*\nDo you want to play again/);
  await use(page, 'No');
  assert.equal(await state(page), 'stopped');
});

test('unseen: the truffle is found from the clues', async (t) => {
  const page = await open(t, TRUFFLE);
  const middle = ([low, high]) => Math.floor((low + high) / 2);
  const narrow = (range, clue, less, more) => {
    const dug = middle(range);
    if (clue.includes(less)) return [range[0], dug - 1];
    return clue.includes(more) ? [dug + 1, range[1]] : [dug, dug];
  };
  let [rows, cols] = [[1, 10], [1, 10]];
  let clue;
  await tabTo(page, 'gridcell');
  do {
    await arrowTo(page, middle(rows), middle(cols));
    await press(page, 'Enter');
    clue = await status(page);
    [rows, cols] = [narrow(rows, clue, 'north', 'south'), narrow(cols, clue, 'west', 'east')];
  } while (clue.startsWith('Go '));
  assert.equal(clue, 'You found the truffle!');
  assert.match(await focused(page), /The truffle, found/);
});

test('unseen: the lawn is explored, and cleared from the hints', async (t) => {
  const page = await open(t, LAWN);
  await use(page, 'Look around');
  assert.match(await status(page), /Nearest mowers: 3 north 2 west, 3 north 2 east\. Every move is safe/);
  assert.match(await focused(page), /"Mole, row 4, column 3"/);
  await arrowTo(page, 1, 1);
  assert.match(await focused(page), /"Mower, row 1, column 1"/);
  do {
    await use(page, 'Hint');
    const [, first, rest] = (await status(page)).match(/^Hint: (?:step )?(\w)(\w+)/);
    await use(page, first.toUpperCase() + rest);
  } while (/left\.$/.test(await status(page)));
  assert.match(await status(page), /^You win!/);
});

test('unseen: the jigsaw is solved from what its tiles and cells are called', async (t) => {
  const page = await open(t, JIGSAW);
  const homes = new Map();
  await tabTo(page, 'gridcell');
  for (const number of TILES) {
    await arrowTo(page, Math.ceil(number / 4), (number - 1) % 4 + 1);
    homes.set((await focused(page)).match(/where the picture has (.+), row/)[1], await focusedSquare(page));
  }
  assert.equal(homes.size, TILES.length);
  await press(page, 'Tab');
  await tabTo(page, 'gridcell');
  while ((await focused(page)).startsWith('gridcell')) {
    await press(page, 'Enter');
    await arrowTo(page, ...homes.get((await status(page)).match(/^Holding: (.+)\. Choose/)[1]));
    await press(page, 'Enter');
  }
  await use(page, 'Done');
  assert.equal(await status(page), 'Congratulations! You got it');
});

test('unseen: the table is finished from the distances that hints give', async (t) => {
  const page = await open(t, TABLE);
  await tabTo(page, 'application');
  for (let joins = 0; joins < 5 && /to go/.test(await status(page)); joins++) {
    await press(page, 'n', 'h');
    await press(page, ...arrows(...hintedSteps(await status(page))), 'Enter');
  }
  assert.match(await status(page), /^Finished!/);
});

test('letter and number keys can be turned off, and the arrows and buttons still play', async (t) => {
  const page = await open(t, LAWN);
  await use(page, 'Settings');
  await use(page, 'Turn off letter and number keys');
  await press(page, 'Escape');
  for (const [path, keys, play] of [
    [LAWN, 'sqkbhl', () => press(page, 'ArrowUp')],
    [HIDING, '12x', () => use(page, 'Hiding place 1')],
    [TABLE, 'nhm', () => use(page, 'Next')],
  ]) {
    await visit(page, path);
    const before = await status(page);
    await press(page, ...keys);
    assert.equal(await status(page), before);
    await play();
    assert.notEqual(await status(page), before);
  }
});

for (const scene of ['hiding, lost', 'truffle, won', 'mowers, won', 'jigsaw, holding a tile', 'table, won']) {
  test(`reduced motion stills ${scene}`, async (t) => {
    const page = await enter(t, named(scene));
    const moving = () => page.evaluate(() => [...document.querySelectorAll('main *')]
      .flatMap((element) => [null, '::before', '::after'].map((part) => getComputedStyle(element, part)))
      .filter((style) => style.animationName !== 'none' || style.transitionDuration !== '0s').length);
    assert.equal(await moving(), 0);
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    assert.notEqual(await moving(), 0);
  });
}

for (const [theme, system] of [['Dark', 'light'], ['Light', 'dark']]) {
  test(`the ${theme} theme is remembered, and set before there is anything to paint`, async (t) => {
    const page = await enter(t, named('Settings open'), { colorScheme: system });
    const paper = () => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
    const systemPaper = await paper();
    await button(page, theme).click();
    const chosenPaper = await paper();
    assert.notEqual(chosenPaper, systemPaper);

    await page.addInitScript(() => new MutationObserver(() => {
      if (document.body) window.firstTheme ??= document.documentElement.dataset.theme ?? '';
    }).observe(document, { childList: true, subtree: true }));
    for (const path of ['help/', '404.html', TRUFFLE]) {
      await page.goto(host.url + path);
      assert.deepEqual([await page.evaluate(() => window.firstTheme), await paper()], [theme.toLowerCase(), chosenPaper], path);
    }
    await ready(page);
    await button(page, 'Settings').click();
    assert.equal(await button(page, theme).getAttribute('aria-pressed'), 'true');
    await button(page, 'System').click();
    assert.equal(await paper(), systemPaper);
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
  test(`Colour: ${what} differ by shape in forced colours`, async (t) => {
    const page = await enter(t, named(scene), { forcedColors: 'active' });
    const shapes = await Promise.all(selectors.map((selector) => shape(page, selector)));
    assert.deepEqual([...new Set(shapes)], shapes);
  });
}
