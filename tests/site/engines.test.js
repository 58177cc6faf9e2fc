// The main play-throughs in Firefox and WebKit.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { after, afterEach, before, beforeEach, describe, test } from 'node:test';
import { By, Key, Origin, until } from 'selenium-webdriver';
import { HIDING, JIGSAW, LAWN, TABLE, TILES, TRUFFLE, cell, hintedSteps, square, tile } from './deals.js';
import { SITES, serve } from './host.js';
import { ENGINES, start } from './webdriver.js';

const { ARROW_UP: UP, ARROW_DOWN: DOWN, ARROW_RIGHT: RIGHT, ENTER, HOME } = Key;
const PATIENCE = 20_000;

const host = await serve();
after(() => host.close());

for (const engine of ENGINES) describe(engine, () => {
  let driver, folder, stop;
  before(async () => ({ driver, folder, stop } = await start(engine)));
  after(() => stop?.());

  const run = (script, ...args) => driver.executeScript(script, ...args);
  const wait = (condition, message) => driver.wait(condition, PATIENCE, message, 20);
  const find = (css) => wait(until.elementLocated(By.css(css)));
  const count = async (css) => (await driver.findElements(By.css(css))).length;
  const status = () => run(() => document.querySelector('[role=status]').textContent);
  const hear = (words) => wait(async () => words.test(await status()), `the status never said ${words}`);
  const reach = (state) => find(`[data-game][data-state=${state}]`);
  const type = (...keys) => driver.actions().sendKeys(...keys).perform();
  const moveTo = (origin) => ({ origin, duration: 0 });
  const clickOn = (element) => driver.actions().move(moveTo(element)).click().perform();
  const click = async (css) => clickOn(await find(css));
  const press = async (name) => clickOn(await wait(until.elementLocated(By.xpath(`//button[.="${name}"]`))));

  async function drag(from, to) {
    const [origin, target] = [await find(from), await find(to)];
    await driver.actions().move(moveTo(origin)).press().move({ ...moveTo(origin), y: -10 }).move(moveTo(target)).release().perform();
  }

  async function ready() {
    await find('html[data-ready]');
    await run(() => {
      window.errors = [];
      addEventListener('error', (event) => window.errors.push(event.message));
      addEventListener('unhandledrejection', (event) => window.errors.push(String(event.reason)));
      addEventListener('securitypolicyviolation', (event) => window.errors.push(event.violatedDirective));
    });
  }
  const visit = (address) => driver.get(host.url + address).then(ready);

  /** From a static page, so that no game saves itself afterwards. */
  async function forget() {
    await driver.get(`${host.url}help/`);
    await run(async () => {
      localStorage.clear();
      for (const { name } of await indexedDB.databases()) indexedDB.deleteDatabase(name);
    });
  }
  beforeEach(forget);
  afterEach(async () => assert.deepEqual(await run(() => window.errors ?? []), []));

  for (const [input, hide, answer] of [
    ['keys', (place) => type(`${place}`), (word) => type(word[0].toLowerCase())],
    ['mouse', (place) => press(`Hiding place ${place}`), press],
  ]) {
    test(`Hiding: a death, a second run and a stop, by ${input}`, async () => {
      await visit(HIDING);
      await hide(2);
      await hear(/^Hiding place 2 has exploded! You have died. You survived for a total of 0 days./);
      await answer('Yes');
      await hear(/It is day 1\./);
      for (let day = 1; await count('[data-state=playing]'); day++) {
        await hide(1);
        await hear(new RegExp(`It is day ${day + 1}\\.|You have died`));
      }
      await answer('No');
      await reach('stopped');
      assert.deepEqual([await count('.runs table'), await count('td.fatal')], [2, 4]);
    });
  }

  // The first arrow shows the cursor, in row 6, column 6.
  for (const [input, win, lose] of [
    ['keys', () => type(DOWN, DOWN, DOWN, HOME, ENTER), () => type(UP, ENTER, UP, ENTER, UP, ' ', UP, ' ')],
    ['mouse', () => click(square(8, 1)), async () => { for (const row of [6, 5, 4, 3]) await click(square(row, 6)); }],
  ]) {
    test(`Truffle: a win by ${input}`, async () => {
      await visit(TRUFFLE);
      await win();
      await reach('won');
      await hear(/^You found the truffle!$/);
      await find(`${square(8, 1)}[data-holds=hit]`);
    });

    test(`Truffle: a loss by ${input}`, async () => {
      await visit(TRUFFLE);
      await lose();
      await reach('lost');
      await hear(/^You are out of tries$/);
      await find(`${square(8, 1)}[data-holds=truffle]`);
      assert.equal(await count('[data-holds=miss]'), 4);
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
      await find(`${square(3, 3)}[data-holds=rock]`);
    });

    test(`Mowers: a loss by ${input}`, async () => {
      await visit(LAWN);
      await north();
      await find(`${square(3, 3)}[data-holds=mole]`);
      await stay();
      await reach('lost');
      assert.equal(await (await find('.rip')).getText(), 'R.I.P.');
    });
  }

  /** Enter takes the first tile of the tray, and moves the focus to the first empty cell. */
  async function placeByKeys() {
    await type(RIGHT);
    for (const left of TILES.toReversed()) {
      const piece = await run(() => document.activeElement.firstElementChild.dataset.piece);
      await type(ENTER);
      const here = await run(() => document.activeElement.dataset.cell);
      const rowOf = (number) => Math.floor((number - 1) / 4);
      await type(...Array(rowOf(piece) - rowOf(here)).fill(DOWN), HOME, ...Array((piece - 1) % 4).fill(RIGHT), ENTER);
      await hear(left > 1 ? new RegExp(` ${left - 1} to go`) : /Every tile is placed/);
    }
  }

  test('Jigsaw: a win by keys', async () => {
    await visit(JIGSAW);
    await placeByKeys();
    await type(ENTER);
    await hear(/^Congratulations! You got it$/);
  });

  test('Jigsaw: a loss by keys', async () => {
    await visit(JIGSAW);
    await type(RIGHT, ...TILES.flatMap(() => [ENTER, ENTER]), ENTER);
    await hear(/^Better luck next time$/);
    assert.equal(await count('[data-in]'), 12);
  });

  test('Jigsaw: a loss and then a win by dragging, and a full cell refuses a tile', async () => {
    await visit(JIGSAW);
    await drag(tile(1), cell(2));
    await find(`${tile(1)}[data-in="2"]`);
    await drag(tile(2), cell(2));
    await press('Done');
    await hear(/^Better luck next time$/);
    assert.equal(await count('[data-in]'), 1);
    await press('Keep trying');
    for (const number of TILES) await drag(tile(number), cell(number));
    await press('Done');
    await hear(/^Congratulations! You got it$/);
  });

  test('Table: a win by keys', async () => {
    await visit(TABLE);
    await type('hh'.repeat(5));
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
    assert.equal(await count('[role=alert]'), 0);
  });

  // WebKit keeps the page that was left frozen, with any transaction that it had open.
  test('Table: it opens again after a visit to its help', async () => {
    await visit(TABLE);
    await type('hh');
    await find('[data-groups="5"]');
    await click('.how');
    await find('.prose');
    // Before its stylesheet, the link is somewhere else.
    await wait(() => run(() => document.readyState === 'complete'));
    await click('nav a[href$="/table/"]');
    await find('[data-ready] [data-groups="5"]');
  });

  for (const [game, address, move, mark] of [
    ['Hiding', HIDING, () => type('1'), '.runs td'],
    ['Truffle', TRUFFLE, () => click(square(2, 3)), `${square(2, 3)}[data-holds=miss]`],
    ['Mowers', LAWN, () => type('w'), `${square(3, 3)}[data-holds=mole]`],
    ['Jigsaw', JIGSAW, () => drag(tile(5), cell(7)), `${tile(5)}[data-in="7"]`],
    ['Table', TABLE, () => type('hh'), '[data-groups="5"]'],
  ]) {
    test(`${game}: a reload resumes the game`, async () => {
      await visit(address);
      await move();
      await find(mark);
      const said = await status();
      await driver.navigate().refresh().then(ready);
      await find(mark);
      assert.equal(await status(), said);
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
    assert.equal(await run(() => window.isSameDocument), true);
  });

  test('an export brings a game to an empty browser', async () => {
    await visit(TRUFFLE);
    await click(square(2, 3));
    await hear(/^Go southwest$/);
    await visit('records/');
    // WebDriver has no downloads, so the file is caught on its way out.
    await run(() => {
      const create = URL.createObjectURL;
      URL.createObjectURL = (blob) => create((window.exported = blob));
      HTMLAnchorElement.prototype.click = () => {};
    });
    await press('Export');
    await hear(/^Exported/);
    const file = path.join(folder, 'export.json');
    fs.writeFileSync(file, await run(() => window.exported.text()));

    await forget();
    await visit('records/');
    await (await find('input[type=file]')).sendKeys(file);
    await hear(/^Imported 1 saved game /);
    await visit('truffle/');
    await find(`${square(2, 3)}[data-holds=miss]`);
  });
});
