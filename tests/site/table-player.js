// Plays the jigsaw table by sight. Its pieces are only pixels, so the puzzle is cut from a white
// card with a coloured mark in the middle of each piece, and the marks are found in screenshots.
import assert from 'node:assert/strict';
import { browser, button } from './harness.js';
import { centre, data, drag, eventually, openWith, reload } from './players.js';

// Pictures

/** A blank page that paints and reads pictures, out of reach of what a test does to the site. */
const studio = await browser.newPage();

const [COLS, ROWS] = [4, 3];
export const PIECES = Array.from({ length: COLS * ROWS }, (_, piece) => piece);

/** One for each piece, in reading order. No two are alike, and none is like the table. */
const MARKS = [
  [255, 0, 0], [0, 255, 0], [0, 0, 255], [0, 255, 255], [255, 0, 255], [128, 0, 255],
  [0, 128, 0], [0, 128, 255], [255, 0, 128], [0, 0, 128], [0, 255, 128], [128, 255, 0],
];

/** A mark's side as a share of its piece's: small enough that no blank cuts into it. */
const MARK = 0.36;

/** A picture file for `setInputFiles`. `draw(pen, detail)` runs in the browser, on a unit square. */
export async function paint(draw, { width = 800, height = 600, mimeType = 'image/png', name = 'photo', detail } = {}) {
  const pen = await studio.evaluateHandle((size) => {
    const pen = Object.assign(document.createElement('canvas'), size).getContext('2d');
    pen.scale(size.width, size.height);
    return pen;
  }, { width, height });
  await pen.evaluate(draw, detail);
  const url = await pen.evaluate(({ canvas }, type) => canvas.toDataURL(type), mimeType);
  await pen.dispose();
  return { name, mimeType, buffer: Buffer.from(url.split(',')[1], 'base64') };
}

export const CARD = await paint((pen, { cols, rows, marks, side }) => {
  pen.fillStyle = 'white';
  pen.fillRect(0, 0, 1, 1);
  pen.scale(1 / cols, 1 / rows);
  marks.forEach((colour, piece) => {
    pen.fillStyle = `rgb(${colour})`;
    pen.fillRect(piece % cols + (1 - side) / 2, Math.floor(piece / cols) + (1 - side) / 2, side, side);
  });
}, { name: 'card.png', detail: { cols: COLS, rows: ROWS, marks: MARKS, side: MARK } });

/** The same JPEG, with an EXIF segment that says how to turn it. */
export function withOrientation(jpeg, orientation) {
  const segment = Buffer.from([
    'ffe1 0022 457869660000', // APP1, its length, and "Exif"
    '4d4d002a 00000008 0001', // Big-endian TIFF, with a directory of one entry
    `0112 0003 00000001 000${orientation}0000`, // Orientation: one short
    '00000000', // No further directory
  ].join('').replaceAll(' ', ''), 'hex');
  return { ...jpeg, buffer: Buffer.concat([jpeg.buffer.subarray(0, 2), segment, jpeg.buffer.subarray(2)]) };
}

// Seeing

export const felt = (page) => page.getByRole('application');
export const frame = (page) => page.locator('[data-selection]');
export const score = (page) => page.locator('.score').textContent();
export const hasGroups = (page, count) => eventually(() => data(page, 'groups'), `${count}`);
export const hasPieces = (page, count) => eventually(() => data(page, 'pieces'), `${count}`);

/** A screenshot of a box of the window, once the table has had its frames to repaint. */
export async function capture(page, clip, scale = 'css') {
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  return page.screenshot({ clip, scale, animations: 'disabled' });
}

/** Runs `read(imageData, detail)` on a screenshot, in the browser. */
export async function examine(png, read, detail) {
  const image = await studio.evaluateHandle(async (base64) => {
    const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
    const pen = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
    pen.drawImage(bitmap, 0, 0);
    return pen.getImageData(0, 0, bitmap.width, bitmap.height);
  }, png.toString('base64'));
  return image.evaluate(read, detail).finally(() => image.dispose());
}

/** For each colour, the middle of its pixels, their count, and the size of the box round them. */
export async function find(locator, colours) {
  const box = await locator.boundingBox();
  return examine(await capture(locator.page(), box), ({ data, width }, { colours, box }) => colours.map(([red, green, blue]) => {
    let [area, x, y, left, right, top, bottom] = [0, 0, 0, Infinity, 0, Infinity, 0];
    for (let at = 0; at < data.length; at += 4) {
      if (Math.abs(data[at] - red) > 50 || Math.abs(data[at + 1] - green) > 50 || Math.abs(data[at + 2] - blue) > 50) continue;
      const [col, row] = [at / 4 % width, Math.floor(at / 4 / width)];
      [area, x, y] = [area + 1, x + col, y + row];
      [left, right, top, bottom] = [Math.min(left, col), Math.max(right, col + 1), Math.min(top, row), Math.max(bottom, row + 1)];
    }
    return area < 16 ? null : { x: box.x + x / area + 0.5, y: box.y + y / area + 0.5, area, width: right - left, height: bottom - top };
  }), { colours, box });
}

/** Each of the card's pieces as its middle and its `size` in the window, or null if it is out of sight. */
export async function look(page) {
  // Half a pixel of each mark is lost to its blurred rim.
  return (await find(felt(page), MARKS)).map((mark) => mark && { x: mark.x, y: mark.y, size: (Math.sqrt(mark.area) + 0.5) / MARK });
}

export const inSight = async (page) => (await look(page)).flatMap((seen, piece) => (seen ? [piece] : []));

export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
export const moved = ({ x, y }, right, down) => ({ x: x + right, y: y + down });

/** The point so many pieces to the right of a piece's middle, and so many below. */
export const beside = (piece, right, down) => moved(piece, right * piece.size, down * piece.size);

export function assertNear(actual, expected, pixels = 2) {
  assert.ok(actual && distance(actual, expected) <= pixels, `${JSON.stringify(actual)} is not at ${JSON.stringify(expected)}`);
}

/** Asserts that every piece is in sight, and where it was expected. */
export async function assertLaid(page, expected, pixels) {
  (await look(page)).forEach((piece, index) => assertNear(piece, expected[index], pixels));
}

// Starting

/** A photo is cut by luck, so the luck is fixed. It differs by page load, as games need ids of their own. */
function fixLuck() {
  if (location.protocol !== 'http:') return;
  const loads = Number(document.cookie.split('=')[1] ?? 0) + 1;
  document.cookie = `loads=${loads}; path=/`;
  let state = loads * 7919;
  Math.random = () => (state = state * 48271 % 0x7fffffff) / 0x7fffffff;
}

/** Opens the table in a fresh profile. `script` runs in each page before the site does. */
export const openTable = (t, { query = 'pieces=12&seed=clover', script, ...options } = {}) => openWith(t, `table/?${query}`, async (context) => {
  await context.addInitScript(fixLuck);
  if (script) await context.addInitScript(script);
}, { reducedMotion: 'reduce', ...options });

/** Does something that replaces the puzzle, and waits until the new one is drawn. */
export async function recut(page, action) {
  const old = await felt(page).elementHandle();
  await action();
  await page.waitForFunction((old) => !old.isConnected && document.querySelector('[data-pieces] canvas'), old);
}

export const choose = (page, file) => page.getByLabel('Use my photo').setInputFiles(file);
export const usePhoto = (page, file) => recut(page, () => choose(page, file));
export const recutBy = (page, name) => recut(page, () => button(page, name).click());

export async function submitCount(page, count) {
  await page.getByLabel('Pieces', { exact: true }).fill(`${count}`);
  await page.keyboard.press('Enter');
}

/** Opens the table with the card cut in twelve, and gives the page and where the pieces lie. */
export async function openCard(t, options) {
  const page = await openTable(t, options);
  await usePhoto(page, CARD);
  return { page, pieces: await look(page), middle: await centre(felt(page)) };
}

// Saving

/** Reads the site's database, once its writes so far are done. Any `changes` are written first. */
export const database = (page, changes = {}) => page.evaluate(async (changes) => {
  const answer = (request) => new Promise((done) => { request.onsuccess = () => done(request.result); });
  const opened = await answer(indexedDB.open('recess:/recess/:'));
  const store = opened.transaction('texts', 'readwrite').objectStore('texts');
  for (const [key, text] of Object.entries(changes)) store.put(text, key);
  const [keys, texts] = await Promise.all([store.getAllKeys(), store.getAll()].map(answer));
  await new Promise((done) => { store.transaction.oncomplete = done; });
  opened.close();
  return Object.fromEntries(keys.map((key, index) => [key, texts[index]]));
}, changes);

export async function reloadSaved(page) {
  await database(page);
  await reload(page);
}

// Playing

/** Builds the card's first `count` pieces in the clear middle of the table, and gives where all then lie. */
export async function build(page, count, carry = drag) {
  const [pieces, middle] = [await look(page), await centre(felt(page))];
  const size = pieces.reduce((sum, piece) => sum + piece.size, 0) / pieces.length;
  for (const piece of PIECES.slice(0, count)) {
    const home = beside({ ...middle, size }, piece % COLS - (COLS - 1) / 2, Math.floor(piece / COLS) - (ROWS - 1) / 2);
    await carry(page, pieces[piece], home);
    await hasGroups(page, PIECES.length - piece);
  }
  return look(page);
}

/** Makes one join in any puzzle, by the hint that carries a piece home. */
export async function joinByHint(page) {
  const groups = await data(page, 'groups');
  for (const key of 'nhh') await page.keyboard.press(key);
  await eventually(async () => await data(page, 'groups') !== groups, true);
}
