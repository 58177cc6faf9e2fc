// Every page in every state, for the checks that must hold in all of them.
import { CAMPAIGN, CLOVER, HIDING, JIGSAW, LAWN, MOWERS, TABLE, TRUFFLE, safeFrom } from './deals.js';
import { test as base, expect } from './fixtures.js';
import * as hands from './hands.js';
import { has, openSeed, openSettings, settle, status, textToCopy, tile, visit } from './page.js';
import * as play from './play.js';
import { denySharing, fillStorage } from './stubs.js';

// The steps that scenes are made of.
const go = (path) => (page) => visit(page, path);
const type = (keys) => (page) => hands.typeSlowly(page, ...`${keys}`);
const press = (name) => (page) => hands.press(page, name);
const dig = (...places) => (page) => play.dig(page, ...places);
const place = (piece, number) => (page) => play.place(page, piece, number);
const run = (stub) => (page) => page.evaluate(stub);
const upload = (label, name, text) => (page) =>
  page.getByLabel(label).setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(text) });
const see = (selector) => (page) => expect(page.locator(selector).first()).toBeVisible();
const hear = (words) => (page) => expect(status(page)).toContainText(words);
const reach = (state) => (page) => has(page, { state });

const [won, lost] = [reach('won'), reach('lost')];
const loseHiding = [type(CLOVER.explosions[0]), lost];
const winTruffle = [dig([5, 2], CLOVER.truffle[10]), won];
const loseTruffle = [dig([1, 1], [1, 2], [9, 9], [8, 4]), lost];
const [winLawn, loseLawn] = [[type('ss'), won], [type('ws'), lost, see('.review')]];

const scene = (name, path, ...steps) => ({ name, steps: [go(path), ...steps.flat()] });

export const SCENES = [
  scene('home', ''),
  scene('home, with a game in progress', TRUFFLE, dig([5, 5]), go(''), see('.progress:not(:empty)')),
  scene('home, with a daily done', 'truffle/', press('Daily'), play.halve, go(''), see('.daily.done')),
  scene('Settings open', '', openSettings),

  scene('hiding, fresh', HIDING),
  scene('hiding, mid-game', HIDING, type(safeFrom(CLOVER.explosions[0])), hear('You have survived!')),
  scene('hiding, a wrong key', HIDING, type('x'), hear('not a valid choice')),
  scene('hiding, lost', HIDING, loseHiding),
  scene('hiding, a second run', HIDING, loseHiding, type('y'), see('[aria-label="Run 2"]')),
  scene('hiding, stopped', HIDING, loseHiding, type('n'), reach('stopped')),

  scene('truffle, fresh', TRUFFLE),
  scene('truffle, large', `${TRUFFLE}&size=15`),
  scene('truffle, mid-game', TRUFFLE, dig([5, 8]), hear('Go southwest')),
  scene('truffle, won', TRUFFLE, winTruffle),
  scene('truffle, lost', TRUFFLE, loseTruffle),
  scene('truffle, coached', TRUFFLE, press('Coach'), dig([5, 8]), see('.possible')),
  scene('truffle, the slip', TRUFFLE, press('Coach'), loseTruffle, see('.slip')),

  scene('mowers, fresh', MOWERS),
  scene('mowers, mid-game with a trick used', MOWERS, type('k'), see('.no-sinkhole')),
  scene('mowers, hint and danger', LAWN, press('Mark danger'), type('wh'), see('.fatal')),
  scene('mowers, looking around', MOWERS, type('l'), hear('Nearest mowers')),
  scene('mowers, won', LAWN, winLawn),
  scene('mowers, lost', LAWN, loseLawn),
  scene('mowers, review', LAWN, type('wd'), lost, press('Step back'), hear('Turn 1 of 2')),
  scene('mowers, puzzle with a hint', `${MOWERS}&mode=puzzle&level=easy`, type('h'), see('[data-hint]')),
  scene('mowers, campaign between lawns', CAMPAIGN, type(CLOVER.firstLawn), hear('Lawn 1 cleared')),

  scene('jigsaw, fresh', JIGSAW),
  scene('jigsaw, holding a tile', JIGSAW, place(1, 1), (page) => hands.HANDS.mouse.pick(page, tile(page, 2)), hear('Holding')),
  scene('jigsaw, won', JIGSAW, play.assemble, press('Done'), won),
  scene('jigsaw, lost', JIGSAW, place(1, 2), press('Done'), lost),

  scene('table, fresh', TABLE),
  scene('table, mid-game', TABLE, type('hhn'), hear('Selected')),
  scene('table, the picture', TABLE, press('Picture'), see('[data-picture]')),
  scene('table, paused', TABLE, press('Pause'), see('.paused')),
  scene('table, won', TABLE, type('hh'.repeat(5)), won),
  scene('table, a refused photo', TABLE, upload('Use my photo', 'notes.png', 'no picture'), see('[role=alert]')),

  scene('a wrong parameter', 'mowers/?board=wrong', see('[role=alert]')),
  scene('a storage notice', TRUFFLE, run(fillStorage), dig([5, 5]), see('.notices')),
  scene('a game to restore', TRUFFLE, dig([5, 5]), press('New game'), see('text=Restore previous game')),
  scene('Seed open', HIDING, async (page) => expect(await openSeed(page)).toBeVisible()),
  scene('text to copy', TRUFFLE, winTruffle, run(denySharing), press('Share'), (page) => expect(textToCopy(page)).toBeVisible()),

  scene('saved, empty', 'saved/', see('.empty')),
  scene('saved, with games', HIDING, loseHiding, go(TRUFFLE), winTruffle, go(MOWERS), type('s'), go(JIGSAW), place(1, 1), go(TABLE), type('hh'),
    go('saved/'), see('.thumbnail svg'), see('.offer')),
  scene('saved, a game deleted', TRUFFLE, dig([5, 5]), go('saved/'), press('Delete'), see('.deleted')),

  scene('records, empty', 'records/', see('text=Erase everything')),
  scene('records, with data', HIDING, loseHiding, go(TRUFFLE), winTruffle, go(LAWN), winLawn, go('records/'), see('.chart')),
  scene('records, the erase question', 'records/', press('Erase everything'), see('.keep:focus')),
  scene('records, a refused file', 'records/', upload('Import', 'notes.json', 'no JSON'), see('[role=alert]')),

  ...['', 'hiding/', 'truffle/', 'mowers/', 'jigsaw/', 'table/'].map((game) => scene(`help/${game}`, `help/${game}`, see('.prose'))),
  scene('not found', '404.html', see('text=Page not found')),
];

export const test = base.extend({
  /** `enter(name, options)` is `newPage`, showing that scene. It is still, unless `options` ask for motion. */
  enter: ({ newPage }, use) => use(async (name, options) => {
    const page = await newPage({ reducedMotion: 'reduce', ...options });
    for (const step of SCENES.find((scene) => scene.name === name).steps) await step(page);
    await settle(page);
    await hands.takeAMoment(page);
    return page;
  }),
});
