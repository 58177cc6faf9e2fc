import { CLOVER, HIDING, JIGSAW, LAWN, MARKUP, MOWERS, NOON, TRUFFLE } from './support/deals.js';
import { expect, test } from './support/fixtures.js';
import { press, type } from './support/hands.js';
import {
  alerts, button, exportRecords, exportText, holding, importFile, openTab, position, record, reload, reports, shows, visit, warns,
} from './support/page.js';
import { assemble, begin, dig, followHints, halve, survive } from './support/play.js';
import { spoil, stored, withDigitChanged } from './support/store.js';

// Nothing here is about motion, whose frames cost CPU.
test.use({ reducedMotion: 'reduce' });

const HUNTS = 'Truffle Hunt, 10×10';
const LAWNS = 'Mole and Mowers, Standard';

const scores = async (page, name) => (await record(await visit(page, 'records/'), name)).slice(0, 3);
const winTruffle = async (page, ...misses) => dig(await visit(page, TRUFFLE), ...misses, CLOVER.truffle[10]);

test('a game counts once, whatever is reloaded or restored, and its chart reads as text', async ({ page }) => {
  await winTruffle(page, [1, 1]);
  await reload(page);
  await button(page, 'New game').click();
  await press(page, 'Restore previous game');
  expect(await scores(page, HUNTS)).toEqual(['1', '1', '2 tries']);
  expect(await page.locator('.chart').ariaSnapshot()).toMatch(/listitem: .*2 tries: 1 game/);
});

test('each run of the Hiding Game is a result, and the longest is the best', async ({ open }) => {
  const page = await open(HIDING);
  await survive(page, 3);
  await type(page, 'y');
  await survive(page, 1, { from: 4 });
  await type(page, 'n');
  expect(await scores(page, 'Hiding Game')).toEqual(['2', '–', '3 days']);
});

test('a board counts apart, and like a repeated deal or a game with hints sets no best', async ({ open }) => {
  const page = await open(LAWN);
  await type(page, 's', 's');
  await followHints(await visit(page, MOWERS));
  expect(await scores(page, LAWNS)).toEqual(['1', '1', '–']);
  expect(await scores(page, 'Mole and Mowers, Own board')).toEqual(['1', '1', '–']);

  await winTruffle(page, [1, 1], [1, 2]);
  // Two more finished games push the first off the shelf, so that its link deals it afresh.
  for (const seed of ['daisy', 'fern']) await dig(await visit(page, `truffle/?seed=${seed}`), [1, 1], [1, 2], [1, 3], [1, 4]);
  await winTruffle(page);
  expect(await scores(page, HUNTS)).toEqual(['4', '2', '3 tries']);
});

test('Keep trying replaces the earlier result, as a second tab shows at once', async ({ open }) => {
  const records = await open('records/', { at: NOON });
  const page = await openTab(records, JIGSAW);
  await page.clock.fastForward('01:00');
  await press(page, 'Done');
  await expect.poll(() => record(records, 'Jig-Saw Puzzle')).toEqual(['1', '0', '–', '0 days', '0 days']);
  await press(page, 'Keep trying');
  await assemble(page);
  await page.clock.fastForward('00:07');
  await press(page, 'Done');
  await expect.poll(() => record(records, 'Jig-Saw Puzzle')).toEqual(['1', '1', '00:01:07', '0 days', '0 days']);
});

test('Dates: a streak counts dailies on consecutive days, and lapses after a day missed', async ({ open }) => {
  const page = await open('', { at: NOON });
  const streaks = async () => (await record(await visit(page, 'records/'), HUNTS)).slice(3);
  for (const day of ['09', '10', '11', '13', '14']) {
    await page.clock.setSystemTime(`2026-03-${day}T12:00Z`);
    await halve(await visit(page, `truffle/?daily=2026-03-${day}`));
  }
  for (const [day, current] of [[14, '2 days'], [15, '2 days'], [16, '0 days']]) {
    await page.clock.setSystemTime(`2026-03-${day}T12:00Z`);
    expect(await streaks()).toEqual([current, '3 days']);
  }
});

/** An export of one won hunt and one lawn in progress, and the position of that lawn. */
async function backUp(page) {
  await winTruffle(page);
  const lawn = await begin(page, 'mowers');
  return { lawn, text: await exportText(page) };
}

test('an import merges, loses nothing already here, and changes nothing the second time', async ({ open, newPage }) => {
  const { lawn, text } = await backUp(await newPage());
  const page = await open('truffle/?seed=daisy');
  await dig(page, [1, 1], [1, 2], [1, 3], [1, 4]);
  await type(await visit(page, 'mowers/?seed=daisy'), 's');
  const own = await position(page);

  await importFile(await visit(page, 'records/'), text);
  await reports(page, 'Imported 2 saved games and 1 result that were new here.');
  expect((await record(page, HUNTS)).slice(0, 3)).toEqual(['2', '1', '1 try']);
  const merged = await stored(page);
  await importFile(page, text);
  await reports(page, /^Imported 0 saved games and 0 results/);
  expect(await stored(page)).toEqual(merged);

  await shows(await visit(page, 'mowers/'), own);
  await press(page, 'Restore previous game');
  await shows(page, lawn);
});

test('Used devices: games in progress come in front of finished ones, and both devices show the same records', async ({ newPage }) => {
  const [won, lost, daily] = [await newPage(), await newPage(), 'truffle/?daily=2026-03-14'];
  await halve(await visit(won, daily));
  const [, , best] = await scores(won, HUNTS);
  const begun = await begin(won, 'truffle');
  await dig(await visit(lost, daily), [1, 1], [1, 2], [1, 3], [1, 4]);

  for (const [from, into] of [[won, lost], [lost, won]]) {
    await importFile(await visit(into, 'records/'), await exportText(from));
    await reports(into, /and 1 result that were new/);
    expect(await scores(into, HUNTS)).toEqual(['2', '1', best]);
    await shows(await visit(into, 'truffle/'), begun);
  }
});

test('A changed digit: in a result it is named and not counted, and a backup mends it', async ({ page }) => {
  await winTruffle(page);
  const backup = await exportText(page);
  await spoil(page, 'results/', withDigitChanged);
  expect(await scores(page, HUNTS)).toEqual(['0', '0', '–']);
  await warns(page, 'Damaged, and so not counted: 1 result of Truffle Hunt.');
  await importFile(page, backup);
  await expect.poll(() => record(page, HUNTS)).toContain('1 try');
  await expect(alerts(page)).toHaveCount(0);
});

test('A changed digit: in a file it is named and left out, and the good file then brings it', async ({ open, newPage }) => {
  const { lawn, text } = await backUp(await newPage());
  const file = JSON.parse(text);
  for (const key of Object.keys(file.entries).filter((key) => /^(save\/mowers|results)/.test(key))) file.entries[key] = withDigitChanged(file.entries[key]);
  const page = await open('records/');
  await importFile(page, JSON.stringify(file));
  await warns(page, 'Damaged in backup.json, and so left out: 1 save of Mole and Mowers, 1 result of Truffle Hunt.');
  await importFile(page, text);
  await reports(page, 'Imported 1 saved game and 1 result that were new here.');
  await shows(await visit(page, 'mowers/'), lawn);
});

test('an export has its media type, and Import takes a file of any name', async ({ open }) => {
  const spy = () => {
    const { createObjectURL } = URL;
    URL.createObjectURL = (blob) => createObjectURL(window.exported = blob);
  };
  const page = await open('records/', { script: spy });
  await exportRecords(page);
  expect(await page.evaluate(() => window.exported.type)).toBe('application/json');
  await expect(page.getByLabel('Import')).not.toHaveAttribute('accept');
});

test('an older export never takes back a later move', async ({ page }) => {
  await begin(page, 'truffle');
  const text = await exportText(page);
  await dig(await visit(page, 'truffle/'), [1, 2]);
  await importFile(await visit(page, 'records/'), text);
  await reports(page, /^Imported 0/);
  expect(await holding(await visit(page, 'truffle/'), 'miss')).toEqual([[1, 1], [1, 2]]);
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

test('an export imports after an editor has saved it', async ({ open, newPage }) => {
  const { lawn, text } = await backUp(await newPage());
  for (const [name, edit] of Object.entries(EDITS)) {
    await test.step(name, async () => {
      const page = await open('records/');
      await importFile(page, edit(text));
      await reports(page, /^Imported 2 saved games and 1 result/);
      await shows(await visit(page, 'mowers/'), lawn);
    });
  }
});

test('another file is refused with its cause, and changes nothing', async ({ open, newPage }) => {
  const { text } = await backUp(await newPage());
  const changed = (fields) => JSON.stringify({ ...JSON.parse(text), ...fields });
  const page = await open('records/');
  const files = [
    ['', 'it is empty'],
    [text.slice(0, -20), 'has been cut short'],
    [[0x89, 0x50, 0x4e, 0x47, 0], 'it is not JSON'],
    ['null', 'not a Recess export'],
    ['{"x":1}', 'not a Recess export'],
    [changed({ version: 3 }), 'a newer version'],
    [changed({ entries: undefined }), 'a part of it is missing'],
    [changed({ entries: { key: 1 } }), 'is not text'],
  ];
  for (const [index, [contents, cause]] of files.entries()) {
    await importFile(page, contents, `file-${index}`);
    await warns(page, new RegExp(`^file-${index} was not imported: .*${cause}.* Nothing has changed\\.$`));
  }
  expect(await stored(page)).toEqual({});
});

test("Users' text: a file name is shown as text", async ({ open }) => {
  const page = await open('records/');
  await importFile(page, '{}', MARKUP);
  await warns(page, `${MARKUP} was not imported`);
});

test('erasing asks first, and then leaves no save or record', async ({ page }) => {
  await winTruffle(page);
  const before = await stored(await visit(page, 'records/'));
  expect(before).not.toEqual({});
  await press(page, 'Erase everything');
  await press(page, 'No, keep them');
  expect(await stored(page)).toEqual(before);
  await press(page, 'Erase everything');
  await press(page, 'Yes, erase');
  await reports(page, 'Everything has been erased.');
  expect(await stored(page)).toEqual({});
  expect((await record(page, HUNTS))[0]).toBe('0');
});
