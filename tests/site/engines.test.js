// The main play-throughs in Firefox and WebKit, which Playwright can drive only in builds of its own.
import fs from 'node:fs';
import path from 'node:path';
import { By, Key, Origin } from 'selenium-webdriver';
import { CLOVER, HIDING, JIGSAW, LAWN, TABLE, TILES, TRUFFLE, hintedSteps } from './support/deals.js';
import { expect, test as base } from './support/fixtures.js';
import { SITES, serve } from './support/host.js';
import { CSS, PATIENCE } from './support/page.js';
import { writeRelease } from './support/release.js';
import { postdateEvents } from './support/stubs.js';
import { start } from './support/webdriver.js';

const { ARROW_UP: UP, ARROW_DOWN: DOWN, ARROW_RIGHT: RIGHT, ENTER, HOME } = Key;
const { cell, square, tile } = CSS;

/** WebDriver can't hear a console, so each page notes its own errors, where they outlast it. */
function noteErrors() {
  const note = (error) => { sessionStorage.errors += `${location.pathname}: ${error}\n`; };
  sessionStorage.errors ??= '';
  addEventListener('error', (event) => note(event.message ?? `${event.target.src ?? event.target.href} failed to load`), true);
  addEventListener('unhandledrejection', (event) => note(event.reason));
  addEventListener('securitypolicyviolation', (event) => note(`the policy's ${event.violatedDirective} refused ${event.blockedURI}`));
  console.error = (...words) => note(words.join(' '));
}

let driver, site;

const test = base.extend({
  engine: [undefined, { option: true, scope: 'worker' }],

  running: [async ({ engine, scratch }, use) => {
    // Before the Content-Security-Policy, which binds only what follows it, and so before any script of the site.
    const listen = (html) => html.replace('<meta http-equiv="Content-Security-Policy"', (policy) => `<script>(${noteErrors})()</script>${policy}`);
    site = await serve({ '/recess/': writeRelease(scratch, 'e', { '.html': listen }) });
    const started = await start(engine);
    driver = started.driver;
    await use();
    await started.stop();
    site.close();
  }, { scope: 'worker', auto: true, timeout: 6 * PATIENCE }],

  cleanProfile: [async ({}, use) => {
    await forget();
    await use();
    const errors = await run(() => sessionStorage.errors);
    await run(() => sessionStorage.clear());
    expect(errors, 'errors in the pages').toBe('');
  }, { auto: true }],
});

const run = (script, ...args) => driver.executeScript(script, ...args);
const poll = (read, message) => expect.poll(read, { message, intervals: [20] });
const count = async (css) => (await driver.findElements(By.css(css))).length;
const status = () => run(() => document.querySelector('[role=status]').textContent);
const hear = (words) => poll(status).toMatch(words);
const reach = (state) => find(`[data-game][data-state=${state}]`);

async function locate(by) {
  let element;
  await poll(async () => ([element] = await driver.findElements(by)).length, `${by} is found`).toBeGreaterThan(0);
  return element;
}

const find = (css) => locate(By.css(css));
const ready = () => find('html[data-ready]');
const visit = (address) => driver.get(site.url + address).then(ready);

/** From a static page, so that no game saves itself afterwards. */
async function forget() {
  await driver.get(`${site.url}404.html`);
  await run(() => {
    localStorage.clear();
    indexedDB.deleteDatabase('recess:/recess/:2');
  });
}

const takeAMoment = () => run(postdateEvents);
const type = (...keys) => driver.actions().sendKeys(...keys).perform();
const moveTo = (origin) => ({ origin, duration: 0 });
const click = async (css) => clickOn(await find(css));
const press = async (name) => clickOn(await locate(By.xpath(`//button[.="${name}"]`)));

async function typeSlowly(...keys) {
  for (const key of keys) {
    await takeAMoment();
    await type(key);
  }
}

async function clickOn(element) {
  await takeAMoment();
  await driver.actions().move(moveTo(element)).click().perform();
}

async function drag(from, to) {
  const [origin, target] = [await find(from), await find(to)];
  await takeAMoment();
  await driver.actions().move(moveTo(origin)).press().move({ ...moveTo(origin), y: -10 }).move(moveTo(target)).release().perform();
}

for (const [input, hide, answer] of [
  ['keys', (place) => typeSlowly(`${place}`), (word) => typeSlowly(word[0].toLowerCase())],
  ['mouse', (place) => press(`Hiding place ${place}`), press],
]) {
  test(`Hiding: a death, a second run and a stop, by ${input}`, async () => {
    await visit(HIDING);
    await hide(CLOVER.explosions[0]);
    await hear(/^Hiding place \d has exploded! You have died. You survived for a total of 0 days./);
    await answer('Yes');
    await hear(/It is day 1\./);
    for (let day = 1; await count('[data-state=playing]'); day++) {
      await hide(4);
      await hear(new RegExp(`It is day ${day + 1}\\.|You have died`));
    }
    await answer('No');
    await reach('stopped');
    expect([await count('.runs table'), await count('td.fatal')]).toEqual([2, 4]);
  });
}

// The first arrow shows the cursor, in row 6, column 6. The truffle is in row 10, column 5.
for (const [input, win, lose] of [
  ['keys', () => type(...Array(5).fill(DOWN), HOME, ...Array(4).fill(RIGHT), ENTER), () => type(UP, ENTER, UP, ENTER, UP, ' ', UP, ' ')],
  ['mouse', () => click(square(CLOVER.truffle[10])), async () => { for (const row of [6, 5, 4, 3]) await click(square([row, 6])); }],
]) {
  test(`Truffle: a win by ${input}`, async () => {
    await visit(TRUFFLE);
    await win();
    await reach('won');
    await hear(/^You found the truffle!$/);
    await find(`${square(CLOVER.truffle[10])}[data-holds=hit]`);
  });

  test(`Truffle: a loss by ${input}`, async () => {
    await visit(TRUFFLE);
    await lose();
    await reach('lost');
    await hear(/^You are out of tries$/);
    await find(`${square(CLOVER.truffle[10])}[data-holds=truffle]`);
    expect(await count('[data-holds=miss]')).toBe(4);
  });
}

for (const [input, stay, north] of [
  ['keys', () => type('s'), () => type(UP)],
  ['mouse', () => click('[data-holds=mole]'), () => press('North')],
]) {
  test(`Mowers: a win by ${input}`, async () => {
    await visit(LAWN);
    await stay();
    await stay();
    await reach('won');
    await find(`${square([3, 3])}[data-holds=rock]`);
  });

  test(`Mowers: a loss by ${input}`, async () => {
    await visit(LAWN);
    await north();
    await find(`${square([3, 3])}[data-holds=mole]`);
    await stay();
    await reach('lost');
    expect(await (await find('.rip')).getText()).toBe('R.I.P.');
  });
}

/** Enter takes the first tile of the tray, and moves the focus to the first empty cell. */
async function placeByKeys() {
  await type(RIGHT);
  for (const left of TILES.toReversed()) {
    const piece = await run(() => document.activeElement.firstElementChild.dataset.piece);
    await typeSlowly(ENTER);
    const here = await run(() => document.activeElement.dataset.cell);
    const rowOf = (number) => Math.floor((number - 1) / 4);
    await takeAMoment();
    await type(...Array(rowOf(piece) - rowOf(here)).fill(DOWN), HOME, ...Array((piece - 1) % 4).fill(RIGHT), ENTER);
    await hear(left > 1 ? new RegExp(` ${left - 1} to go`) : /Every tile is placed/);
  }
}

test('Jigsaw: a win by keys', async () => {
  await visit(JIGSAW);
  await placeByKeys();
  await typeSlowly(ENTER);
  await hear(/^Congratulations! You got it$/);
});

test('Jigsaw: a loss by keys', async () => {
  await visit(JIGSAW);
  await typeSlowly(RIGHT, ...TILES.flatMap(() => [ENTER, ENTER]), ENTER);
  await hear(/^Better luck next time$/);
  expect(await count('[data-in]')).toBe(12);
});

test('Jigsaw: a loss and then a win by dragging, and a full cell refuses a tile', async () => {
  await visit(JIGSAW);
  await drag(tile(1), cell(2));
  await find(`${tile(1)}[data-in="2"]`);
  await drag(tile(2), cell(2));
  await press('Done');
  await hear(/^Better luck next time$/);
  expect(await count('[data-in]')).toBe(1);
  await press('Keep trying');
  for (const number of TILES) await drag(tile(number), cell(number));
  await press('Done');
  await hear(/^Congratulations! You got it$/);
});

test('Table: a win by keys', async () => {
  await visit(TABLE);
  await typeSlowly(...'hh'.repeat(5));
  await reach('won');
});

test('Table: a piece dragged to its neighbour joins it', async () => {
  await visit(TABLE);
  await type('hf');
  await hear(/^It fits/);
  const [right, down] = hintedSteps(await status());
  const { x, y, width, height } = await run(() => document.querySelector('[data-selection]').getBoundingClientRect().toJSON());
  const from = { ...moveTo(Origin.VIEWPORT), x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  // A step is a quarter of a piece, and the frame is 1.6 pieces across.
  const pixels = (steps, side) => Math.round(steps / 4 * side / 1.6);
  const by = { ...moveTo(Origin.POINTER), x: pixels(right, width), y: pixels(down, height) };
  await driver.actions().move(from).press().move(by).release().perform();
  await find('[data-groups="5"]');
});

test('Table: a photo is cut into a puzzle', async () => {
  await visit(TABLE);
  await (await find('input[type=file]')).sendKeys(path.join(SITES['/recess/'], 'preview.png'));
  await find('option[value^=photo]');
  await find('[data-pieces]');
  await driver.navigate().refresh();
  await ready();
  expect([await count('option[value^=photo]'), await count('[role=alert]')]).toEqual([1, 0]);
});

// WebKit keeps the page that was left frozen, with any transaction that it had open.
test('Table: it opens again after a visit to its help', async () => {
  await visit(TABLE);
  await typeSlowly(...'hh');
  await find('[data-groups="5"]');
  await click('.how');
  await find('.prose');
  // Before its stylesheet, the link is somewhere else.
  await poll(() => run(() => document.readyState)).toBe('complete');
  await click('nav a[href$="/table/"]');
  await find('[data-ready] [data-groups="5"]');
});

for (const [game, address, move, mark] of [
  ['Hiding', HIDING, () => type('1'), '.runs td'],
  ['Truffle', TRUFFLE, () => click(square([2, 3])), `${square([2, 3])}[data-holds=miss]`],
  ['Mowers', LAWN, () => type('w'), `${square([3, 3])}[data-holds=mole]`],
  ['Jigsaw', JIGSAW, () => drag(tile(5), cell(7)), `${tile(5)}[data-in="7"]`],
  ['Table', TABLE, () => typeSlowly(...'hh'), '[data-groups="5"]'],
]) {
  test(`${game}: a reload resumes the game`, async () => {
    await visit(address);
    await move();
    await find(mark);
    const said = await status();
    await driver.navigate().refresh();
    await ready();
    await find(mark);
    expect(await status()).toBe(said);
  });
}

test('links, Back and Forward move among the games with no new document', async () => {
  await visit(TRUFFLE);
  await run(() => (window.isSameDocument = true));
  await click('nav a[href$="/mowers/"]');
  await find('[data-game=mowers]');
  await run(() => history.back());
  await find('[data-game=truffle]');
  await run(() => history.forward());
  await find('[data-game=mowers]');
  expect(await run(() => window.isSameDocument)).toBe(true);
});

test('an export brings a game to an empty browser', async ({ scratch }) => {
  await visit(TRUFFLE);
  await click(square([2, 3]));
  await hear(/^Go southeast$/);
  await visit('records/');
  // WebDriver has no downloads, so the file is caught on its way out.
  await run(() => {
    const create = URL.createObjectURL;
    URL.createObjectURL = (blob) => create((window.exported = blob));
    HTMLAnchorElement.prototype.click = () => {};
  });
  await press('Export');
  await hear(/^Exported/);
  const file = path.join(scratch, 'export.json');
  fs.writeFileSync(file, await run(() => window.exported.text()));

  await forget();
  await visit('records/');
  await (await find('input[type=file]')).sendKeys(file);
  await hear(/^Imported 1 saved game /);
  await visit('truffle/');
  await find(`${square([2, 3])}[data-holds=miss]`);
});

test('the lawn and the bar can be seen in both themes, and the table keeps off its controls', async () => {
  const style = (css, name) => run((css, name) => getComputedStyle(document.querySelector(css))[name], css, name);
  await visit(LAWN);
  for (const [theme, hedge] of [['light', 'rgb(47, 97, 54)'], ['dark', 'rgb(24, 53, 31)']]) {
    await run((theme) => { document.documentElement.dataset.theme = theme; }, theme);
    expect([await style('.bar', 'backgroundColor'), await style('.bar a:not([aria-current])', 'color')]).toEqual([hedge, 'rgb(251, 243, 223)']);
  }
  expect(await run(() => getComputedStyle(document.querySelector('[data-holds=mole]'), '::before').backgroundImage)).toMatch(/mole\.svg/);
  await visit(TABLE);
  const [table, tidy] = [await (await find('[role=application]')).getRect(), await (await locate(By.xpath('//button[.="Tidy"]'))).getRect()];
  expect(table.height).toBeGreaterThan(400);
  expect(tidy.x >= table.x + table.width || tidy.y >= table.y + table.height).toBe(true);
});

test('Settings open and close, and the shelf deletes a game and puts it back', async () => {
  await visit(TRUFFLE);
  await click(square([2, 3]));
  await press('Settings');
  await find('dialog[open]');
  await press('Close');
  await visit('saved/');
  await press('Delete');
  await press('Undo');
  await click('[data-save=truffle] a');
  await find(`${square([2, 3])}[data-holds=miss]`);
});

test('page after page still starts, with more modules than the compiler can keep up with', async () => {
  for (let load = 0; load < 14; load++) await visit([LAWN, HIDING][load % 2]);
  await type('1');
  await find('.runs td');
});
