import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { test } from 'node:test';
import { button, open, visit } from './harness.js';
import {
  CLOVER, PINCER, assemble, begin, dig, eventually, followHints, halve, holding, newTab, openAt, position, reload, rows, shows, stored,
  survive, type, warns,
} from './players.js';

const TRUFFLE = 'Truffle Hunt, 10×10';
const MOWERS = 'Mole and Mowers, Standard';
const NOON = '2026-03-14T12:00Z';

/** Played, won, best, daily streak and longest streak. */
const record = async (page, name) => (await rows(page.getByRole('table', { name })))[0];
const scores = async (page, name) => (await record(await visit(page, 'records/'), name)).slice(0, 3);
const news = (page) => page.getByRole('status').textContent();
const winTruffle = async (page, ...misses) => dig(await visit(page, 'truffle/?seed=clover'), ...misses, CLOVER.truffle[10]);

test('a game counts once, whatever is reloaded or restored, and its chart reads as text', async (t) => {
  const page = await newTab(t);
  await winTruffle(page, [1, 1]);
  await reload(page);
  await button(page, 'New game').click();
  await button(page, 'Restore previous game').click();
  assert.deepEqual(await scores(page, TRUFFLE), ['1', '1', '2 tries']);
  assert.match(await page.locator('.chart').ariaSnapshot(), /listitem: .*2 tries: 1 game/);
});

test('each run of the Hiding Game is a result, and the longest is the best', async (t) => {
  const page = await open(t, 'hiding/?seed=clover');
  await survive(page, 3);
  await type(page, 'y');
  await survive(page, 1, { from: 4 });
  await type(page, 'n');
  assert.deepEqual(await scores(page, 'Hiding Game'), ['2', '–', '3 days']);
});

test('a board, a repeated deal and a game with hints count, but set no best', async (t) => {
  const page = await open(t, `mowers/?board=${PINCER}`);
  await type(page, 's', 's');
  await followHints(await visit(page, 'mowers/?seed=clover'));
  assert.deepEqual(await scores(page, MOWERS), ['2', '2', '–']);

  await winTruffle(page, [1, 1], [1, 2]);
  // Two more finished games push the first off the shelf, so that its link deals it afresh.
  for (const seed of ['daisy', 'fern']) await dig(await visit(page, `truffle/?seed=${seed}`), [1, 1], [1, 2], [1, 3], [1, 4]);
  await winTruffle(page);
  assert.deepEqual(await scores(page, TRUFFLE), ['4', '2', '3 tries']);
});

test('Keep trying replaces the earlier result, as a second tab shows at once', async (t) => {
  const records = await openAt(t, 'records/', NOON);
  const page = await visit(await records.context().newPage(), 'jigsaw/?seed=clover');
  await page.clock.fastForward('01:00');
  await button(page, 'Done').click();
  await eventually(() => record(records, 'Jig-Saw Puzzle'), ['1', '0', '–', '0 days', '0 days']);
  await button(page, 'Keep trying').click();
  await assemble(page);
  await page.clock.fastForward('00:07');
  await button(page, 'Done').click();
  await eventually(() => record(records, 'Jig-Saw Puzzle'), ['1', '1', '00:01:07', '0 days', '0 days']);
});

test('Dates: a streak counts dailies on consecutive days, and lapses after a day missed', async (t) => {
  const page = await openAt(t, '', NOON);
  const streaks = async () => (await record(await visit(page, 'records/'), TRUFFLE)).slice(3);
  for (const day of ['09', '10', '11', '13', '14']) {
    await page.clock.setSystemTime(`2026-03-${day}T12:00Z`);
    await halve(await visit(page, `truffle/?daily=2026-03-${day}`));
  }
  for (const [day, current] of [[14, '2 days'], [15, '2 days'], [16, '0 days']]) {
    await page.clock.setSystemTime(`2026-03-${day}T12:00Z`);
    assert.deepEqual(await streaks(), [current, '3 days']);
  }
});

async function exportText(page) {
  await visit(page, 'records/');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  assert.match(download.suggestedFilename(), /^recess-\d{4}-\d\d-\d\d\.json$/);
  return fs.readFileSync(await download.path(), 'utf8');
}

const importFile = (page, contents, name = 'backup.json') => page.getByLabel('Import').setInputFiles({
  name, mimeType: 'application/json', buffer: Buffer.from(contents),
});

/** An export of one won hunt and one lawn in progress, and the position of that lawn. */
async function backUp(t) {
  const page = await newTab(t);
  await winTruffle(page);
  const lawn = await begin(page, 'mowers');
  return { lawn, text: await exportText(page) };
}

test('an import merges, loses nothing already here, and changes nothing the second time', async (t) => {
  const { lawn, text } = await backUp(t);
  const page = await open(t, 'truffle/?seed=daisy');
  await dig(page, [1, 1], [1, 2], [1, 3], [1, 4]);
  await type(await visit(page, 'mowers/?seed=daisy'), 's');
  const own = await position(page);

  await importFile(await visit(page, 'records/'), text);
  await eventually(() => news(page), 'Imported 2 saved games and 1 result that were new here.');
  assert.deepEqual((await record(page, TRUFFLE)).slice(0, 3), ['2', '1', '1 try']);
  const merged = await stored(page);
  await importFile(page, text);
  await eventually(() => news(page), /^Imported 0 saved games and 0 results/);
  assert.deepEqual(await stored(page), merged);

  await shows(await visit(page, 'mowers/'), own);
  await button(page, 'Restore previous game').click();
  await shows(page, lawn);
});

test('an older export never takes back a later move', async (t) => {
  const page = await newTab(t);
  await begin(page, 'truffle');
  const text = await exportText(page);
  await dig(await visit(page, 'truffle/'), [1, 2]);
  await importFile(await visit(page, 'records/'), text);
  await eventually(() => news(page), /^Imported 0/);
  assert.deepEqual(await holding(await visit(page, 'truffle/'), 'miss'), [[1, 1], [1, 2]]);
});

const indented = (text) => JSON.stringify(JSON.parse(text), null, 2);
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
const EDITS = {
  're-indented': indented,
  'with CRLF': (text) => `${indented(text)}\n`.replaceAll('\n', '\r\n'),
  'with a UTF-8 byte-order mark': (text) => `\ufeff${text}`,
  'as little-endian UTF-16': utf16,
  'as big-endian UTF-16': (text) => utf16(text).swap16(),
};

test('an export imports after an editor has saved it', async (t) => {
  const { lawn, text } = await backUp(t);
  for (const [name, edit] of Object.entries(EDITS)) {
    await t.test(name, async (t) => {
      const page = await open(t, 'records/');
      await importFile(page, edit(text));
      await eventually(() => news(page), /^Imported 2 saved games and 1 result/);
      await shows(await visit(page, 'mowers/'), lawn);
    });
  }
});

test('another file is refused with its cause, and changes nothing', async (t) => {
  const { text } = await backUp(t);
  const changed = (fields) => JSON.stringify({ ...JSON.parse(text), ...fields });
  const page = await open(t, 'records/');
  const files = [
    ['', 'it is empty'],
    [text.slice(0, -20), 'has been cut short'],
    [[0x89, 0x50, 0x4e, 0x47, 0], 'it is not JSON'],
    ['null', 'not a Recess export'],
    ['{"x":1}', 'not a Recess export'],
    [changed({ version: 2 }), 'a newer version'],
    [changed({ database: undefined }), 'a part of it is missing'],
    [changed({ database: { key: 1 } }), 'is not text'],
  ];
  for (const [index, [contents, cause]] of files.entries()) {
    await importFile(page, contents, `file-${index}`);
    await warns(page, new RegExp(`^file-${index} was not imported: .*${cause}.* Nothing has changed\\.$`));
  }

  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'recess-'));
  t.after(() => fs.rmSync(folder, { recursive: true }));
  const sparse = path.join(folder, 'huge.json');
  fs.writeFileSync(sparse, text);
  fs.truncateSync(sparse, 250_000_001);
  await page.getByLabel('Import').setInputFiles(sparse);
  await warns(page, /larger than the limit of 250 MB/);
  assert.deepEqual(await stored(page), {});
});

test("Users' text: a file name is shown as text", async (t) => {
  const page = await open(t, 'records/');
  await importFile(page, '{}', '<img src=x onerror=alert(1)>');
  await warns(page, /^<img src=x onerror=alert\(1\)> was not imported/);
});

test('erasing asks first, and then leaves no save or record', async (t) => {
  const page = await newTab(t);
  await winTruffle(page);
  const before = await stored(await visit(page, 'records/'));
  await button(page, 'Erase everything').click();
  await button(page, 'No, keep them').click();
  assert.deepEqual(await stored(page), before);
  await button(page, 'Erase everything').click();
  await button(page, 'Yes, erase').click();
  await eventually(() => news(page), 'Everything has been erased.');
  assert.deepEqual([await stored(page), (await record(page, TRUFFLE))[0]], [{}, '0']);
});
