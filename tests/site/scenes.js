// Every page in every state, for the checks that must hold in all of them.
import { CAMPAIGN, HIDING, JIGSAW, LAWN, TABLE, TILES, TRUFFLE, cell, square, tile } from './deals.js';
import { button, host, profile, ready } from './harness.js';

// The steps that scenes are made of.
const type = (keys) => (page) => page.keyboard.type(keys);
const press = (name) => (page) => button(page, name).click();
const click = (selector) => (page) => page.click(selector);
const see = (selector) => (page) => page.waitForSelector(selector);
const hear = (words) => (page) => page.getByRole('status').filter({ hasText: words }).waitFor();
const dig = (...squares) => squares.map(([row, col]) => click(square(row, col)));
const place = (number) => [click(tile(number)), click(cell(number))];
const go = (path) => async (page) => {
  await page.goto(host.url + path);
  if (await page.locator('html[data-program]').count()) await ready(page);
};
const upload = (label, name, text) => (page) =>
  page.getByLabel(label).setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(text) });
const fillStorage = (page) => page.evaluate(() => {
  Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); };
});
const denySharing = (page) => page.evaluate(() => {
  delete Navigator.prototype.share;
  delete Navigator.prototype.clipboard;
});

const [won, lost] = [see('[data-state=won]'), see('[data-state=lost]')];
const loseHiding = [type('2'), lost];
const winTruffle = [...dig([5, 5], [8, 1]), won];
const loseTruffle = [...dig([1, 1], [1, 2], [9, 9], [8, 4]), lost];
const [winLawn, loseLawn] = [[type('ss'), won], [type('ws'), lost]];
const winJigsaw = [...TILES.flatMap(place), press('Done'), won];

const scene = (name, path, ...steps) => ({ name, steps: [go(path), ...steps.flat()] });

export const SCENES = [
  scene('home', ''),
  scene('home, with a game in progress', TRUFFLE, dig([5, 5]), go(''), see('.progress:not(:empty)')),
  scene('home, with a daily done', 'truffle/', press('Daily'), async (page) => {
    for (let col = 1; await page.locator('[data-state=playing]').count(); col++) await page.click(square(1, col));
  }, go(''), see('.daily.done')),
  scene('Settings open', '', press('Settings'), see(':popover-open')),

  scene('hiding, fresh', HIDING),
  scene('hiding, mid-game', HIDING, type('1'), hear('You have survived!')),
  scene('hiding, a wrong key', HIDING, type('x'), hear('not a valid choice')),
  scene('hiding, lost', HIDING, loseHiding),
  scene('hiding, a second run', HIDING, loseHiding, type('y'), see('[aria-label="Run 2"]')),
  scene('hiding, stopped', HIDING, loseHiding, type('n'), see('[data-state=stopped]')),

  scene('truffle, fresh', TRUFFLE),
  scene('truffle, large', `${TRUFFLE}&size=15`),
  scene('truffle, mid-game', TRUFFLE, dig([5, 5]), hear('Go southwest')),
  scene('truffle, won', TRUFFLE, winTruffle),
  scene('truffle, lost', TRUFFLE, loseTruffle),
  scene('truffle, coached', TRUFFLE, press('Coach'), dig([5, 5]), see('.possible')),
  scene('truffle, the slip', TRUFFLE, press('Coach'), loseTruffle, see('.slip')),

  scene('mowers, fresh', 'mowers/?seed=garden'),
  scene('mowers, mid-game with a trick used', 'mowers/?seed=garden', type('k'), see('.no-sinkhole')),
  scene('mowers, hint and danger', LAWN, press('Mark danger'), type('wh'), see('.fatal')),
  scene('mowers, looking around', 'mowers/?seed=garden', type('l'), hear('Nearest mowers')),
  scene('mowers, won', LAWN, winLawn),
  scene('mowers, lost', LAWN, loseLawn),
  scene('mowers, review', LAWN, type('wd'), lost, press('Step back'), hear('Turn 1 of 2')),
  scene('mowers, puzzle with a hint', 'mowers/?mode=puzzle&level=easy&seed=garden', type('h'), see('[data-hint]')),
  scene('mowers, campaign between lawns', CAMPAIGN, type('qx'), hear('Lawn 1 cleared')),

  scene('jigsaw, fresh', JIGSAW),
  scene('jigsaw, holding a tile', JIGSAW, place(1), click(tile(2)), hear('Holding')),
  scene('jigsaw, won', JIGSAW, winJigsaw),
  scene('jigsaw, lost', JIGSAW, (page) => page.dragAndDrop(tile(1), cell(2)), press('Done'), lost),

  scene('table, fresh', TABLE),
  scene('table, mid-game', TABLE, type('hhn'), hear('Selected')),
  scene('table, the picture', TABLE, press('Picture'), see('[data-picture]')),
  scene('table, paused', TABLE, press('Pause'), see('.paused')),
  scene('table, won', TABLE, type('hh'.repeat(5)), won),
  scene('table, a refused photo', TABLE, upload('Use my photo', 'notes.png', 'no picture'), see('[role=alert]')),

  scene('a wrong parameter', 'mowers/?board=wrong', see('[role=alert]')),
  scene('a storage notice', TRUFFLE, fillStorage, dig([5, 5]), see('.notices')),
  scene('a game to restore', TRUFFLE, dig([5, 5]), press('New game'), see('text=Restore previous game')),
  scene('Seed open', HIDING, click('summary:text-is("Seed")'), see('input[name=seed]')),
  scene('text to copy', TRUFFLE, winTruffle, denySharing, press('Share'), see('.copy')),

  scene('records, empty', 'records/'),
  scene('records, with data', HIDING, loseHiding, go(TRUFFLE), winTruffle, go(LAWN), winLawn, go('records/'), see('.chart')),
  scene('records, the erase question', 'records/', press('Erase everything'), see('.keep:focus')),
  scene('records, a refused file', 'records/', upload('Import', 'notes.json', 'no JSON'), see('[role=alert]')),

  ...['', 'hiding/', 'truffle/', 'mowers/', 'jigsaw/', 'table/'].map((game) => scene(`help/${game}`, `help/${game}`)),
  scene('not found', '404.html'),
];

export const named = (name) => SCENES.find((scene) => scene.name === name);

/** Lets the page finish what the last input began: its zero-delay timers, and a frame. */
export const settle = (page) => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));

/** A page that shows the scene, in a clean profile. It is still, unless `options` ask for motion. */
export async function enter(t, { steps }, options) {
  const page = await (await profile(t, { reducedMotion: 'reduce', ...options })).newPage();
  for (const step of steps) await step(page);
  await settle(page);
  return page;
}
