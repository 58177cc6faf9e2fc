// What released versions stored and exported.
import fs from 'node:fs';
import path from 'node:path';
import { expect } from './support/fixtures.js';
import { press } from './support/hands.js';
import { alerts, button, exportRecords, has, holding, importFile, record, reports, says, visit, warns } from './support/page.js';
import { allSaved, oldDatabase, oldExport, oldPhotoPuzzle, oldSave, storeOld, stored, storedUnder } from './support/store.js';
import { fillStorage } from './support/stubs.js';
import { PIECES, card, inSight, test } from './support/table.js';

test.use({ reducedMotion: 'reduce' });

const fixture = (name) => fs.readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');
const RELEASED = JSON.parse(fixture('export-1.json'));
const hunt = (moves, id = 1) => ({ local: oldSave('truffle', { id, rank: id, deal: '7,5', moves }) });
const cardUrl = async () => `data:image/png;base64,${(await card()).buffer.toString('base64')}`;
const oldKeys = (page) => page.evaluate(() => Object.keys(localStorage).filter((key) => /:(save|results)\//.test(key)));

async function withOld(page, texts) {
  await storeOld(await visit(page, 'help/'), texts);
  return page;
}

async function expectReleasedGames(page) {
  let said = '';
  for (const game of ['hiding', 'truffle', 'mowers', 'jigsaw', 'table']) {
    said += `${await (await visit(page, `${game}/`)).locator('[data-game] [role=status]').textContent()}\n`;
    await expect(alerts(page)).toHaveCount(0);
  }
  expect(said).toBe(fixture('export-1.txt'));
  expect((await record(await visit(page, 'records/'), 'Hiding Game')).slice(0, 3)).toEqual(['1', '–', '2 days']);
}

test('what format 1 stored opens in every game', async ({ page }) => {
  await expectReleasedGames(await withOld(page, RELEASED));
});

test('an export of format 1 imports', async ({ open }) => {
  const page = await open('records/');
  await importFile(page, fixture('export-1.json'));
  await reports(page, 'Imported 5 saved games and 2 results that were new here.');
  await expectReleasedGames(page);
});

test('an export of format 2 imports', async ({ open }) => {
  const page = await open('records/');
  await importFile(page, fixture('export-2.json'));
  await reports(page, /^Imported 6 saved games and 2 results/);
  await expect(alerts(page)).toHaveCount(0);
  for (const [game, said] of [['truffle', 'Go southwest'], ['table', /8 joins to go/]]) await says(await visit(page, `${game}/`), said);
  await press(page, 'Restore previous game');
  await has(page, { groups: 12 });
  await expect(alerts(page)).toHaveCount(0);
  await reports(await visit(page, 'saved/'), /^6 games/);
  await expect(page.getByText('Damaged')).toHaveCount(0);
});

test('a photo opens at once, and ends up as a blob in the new store alone', async ({ page }) => {
  await withOld(page, { database: oldPhotoPuzzle(await cardUrl()) });
  expect(await inSight(await visit(page, 'table/'))).toEqual(PIECES);
  await expect.poll(async () => Object.keys(await oldDatabase(page))).toEqual(['save/table//1']);
  expect(await storedUnder(page, 'photo/')).toHaveLength(1);
  expect(await inSight(await visit(page, 'table/'))).toEqual(PIECES);
});

test('an upgrade that is cut short loses nothing, and its games play meanwhile', async ({ page }) => {
  await withOld(page, { ...hunt('0,0 '), database: oldPhotoPuzzle(await cardUrl()) });
  const full = await page.context().newPage();
  await full.addInitScript(fillStorage);
  expect(await holding(await visit(full, 'truffle/'), 'miss')).toEqual([[1, 1]]);
  await warns(full, /storage is full/);
  expect(await inSight(await visit(full, 'table/'))).toEqual(PIECES);
  await full.close();

  expect(await holding(await visit(page, 'truffle/'), 'miss')).toEqual([[1, 1]]);
  expect(await inSight(await visit(page, 'table/'))).toEqual(PIECES);
});

test('an old tab that plays on loses nothing, and brings back nothing that was deleted', async ({ page }) => {
  await withOld(page, { local: { ...hunt('0,0 ').local, ...oldSave('hiding', { deal: '7', moves: '1,2 ' }) } });
  await visit(page, 'saved/');
  await button(page.locator('[data-save=hiding]'), 'Delete').click();
  await expect(page.locator('[data-save]')).toHaveCount(1);
  expect(await oldKeys(page), 'the old tab still has its saves').toHaveLength(2);

  await storeOld(page, { ...hunt('0,0 0,1 '), database: oldSave('table', { mode: 'pieces=12', deal: 'meadow 4,3,4,3,7', moves: 'd0,900,900,1 ' }) });
  expect(await holding(await visit(page, 'truffle/'), 'miss')).toEqual([[1, 1], [1, 2]]);
  await has(await visit(page, 'table/'), { groups: 11 });
  await expect((await visit(page, 'saved/')).locator('[data-save]')).toHaveCount(2);
});

test('the old texts go after a quiet week, or when everything is erased', async ({ newPage }) => {
  const [waiting, erasing] = [await newPage(), await newPage()];
  for (const page of [waiting, erasing]) await allSaved(await visit(await withOld(page, RELEASED), 'records/'));
  await expect.poll(async () => Object.keys(await stored(waiting))).toContain('upgraded');
  await waiting.clock.setFixedTime(Date.now() + 9 * 86_400_000);
  await says(await visit(waiting, 'truffle/'), 'Go southwest');
  await press(erasing, 'Erase everything');
  await press(erasing, 'Yes, erase');
  await reports(erasing, 'Everything has been erased.');
  for (const page of [waiting, erasing]) expect([await oldKeys(page), await oldDatabase(page)]).toEqual([[], {}]);
});

test('a damaged save of format 1 is named and kept, and an old export mends it', async ({ page }) => {
  const { local } = hunt('0,0 ');
  await withOld(page, { local: { 'save/truffle//1': local['save/truffle//1'].replace('0,0 ', '0,1 ') } });
  await warns(await visit(page, 'saved/'), /damaged/);
  await expect(page.locator('[data-save=truffle]')).toContainText('Damaged');
  await importFile(await visit(page, 'records/'), oldExport({ local }));
  await reports(page, /That mended 1 damaged game/);
  await expect((await visit(page, 'saved/')).locator('[data-save=truffle]')).toContainText('3 tries left');
});

test('an export of many photos imports, and so does its own export, whatever their size', async ({ open, scratch }) => {
  const [file, database] = [path.join(scratch, 'photos.json'), {}];
  // Each spans several of the slices that a file is read in.
  for (const id of [1, 2, 3]) Object.assign(database, oldPhotoPuzzle(`data:image/jpeg;base64,${`${id}`.repeat(4_500_000)}`, { id }));
  fs.writeFileSync(file, oldExport({ database }));
  const [first, second] = [await open('records/'), await open('records/')];
  await first.getByLabel('Import').setInputFiles(file);
  await reports(first, /^Imported 3 saved games/);
  await second.getByLabel('Import').setInputFiles(await (await exportRecords(first)).path());
  await reports(second, /^Imported 3 saved games/);
  await reports(await visit(second, 'saved/'), '3 games in this browser, using 13.5 MB.');
});
