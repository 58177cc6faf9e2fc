// Plays the jigsaw table by sight. Its pieces are only pixels, so the puzzle is cut from a white
// card with a coloured mark in the middle of each piece, and the marks are found in screenshots.
import { test as base, expect } from './fixtures.js';
import { centre, drag, moved, press, takeAMoment, typeSlowly } from './hands.js';
import { data, devtools, has, reload, root } from './page.js';
import { allSaved } from './store.js';

// Pictures

/** A blank page that paints and reads pictures, out of reach of what a test does to the site. */
let studio;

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

let painted;

/** The white card, as a file. */
export const card = () => painted ??= paint((pen, { cols, rows, marks, side }) => {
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

export const surface = (page) => page.getByRole('application');
export const frame = (page) => page.locator('[data-selection]');
export const countField = (page) => page.getByLabel('Pieces', { exact: true });

/**
 * Runs `read(imageData, detail)` on a box of the window, once the table has had its frames to repaint.
 * The image has a pixel for each of the device's.
 */
export async function examine(page, box, read, detail) {
  const viewWidth = await page.evaluate(() => new Promise((done) => {
    for (const animation of document.getAnimations()) animation.finish();
    requestAnimationFrame(() => requestAnimationFrame(() => done(innerWidth)));
  }));
  // Playwright's own screenshot takes twice the CPU, mostly to compress it.
  const { data: png } = await (await devtools(page)).send('Page.captureScreenshot', { optimizeForSpeed: true });
  const image = await studio.evaluateHandle(async ({ png, box, viewWidth }) => {
    const screen = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
    const [x, y, width, height] = [box.x, box.y, box.width, box.height].map((length) => Math.round(length * screen.width / viewWidth));
    const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
    pen.drawImage(screen, -x, -y);
    screen.close();
    return pen.getImageData(0, 0, width, height);
  }, { png, box, viewWidth });
  return image.evaluate(read, detail).finally(() => image.dispose());
}

/** Runs in the studio. */
function findColours({ data, width }, { colours, box }) {
  const found = colours.map(() => ({ area: 0, x: 0, y: 0, left: Infinity, right: 0, top: Infinity, bottom: 0 }));
  const pixels = new Uint32Array(data.buffer);
  let matches;
  for (let at = 0; at < pixels.length; at++) {
    // Most pixels repeat the one before.
    if (pixels[at] !== pixels[at - 1]) {
      matches = found.filter((_, index) => colours[index].every((level, channel) => Math.abs(data[4 * at + channel] - level) <= 50));
    }
    for (const each of matches) {
      const [col, row] = [at % width, Math.floor(at / width)];
      each.area++;
      each.x += col + 0.5;
      each.y += row + 0.5;
      each.left = Math.min(each.left, col);
      each.right = Math.max(each.right, col + 1);
      each.top = Math.min(each.top, row);
      each.bottom = row + 1;
    }
  }
  const scale = box.width / width;
  return found.map(({ area, x, y, left, right, top, bottom }) => (area * scale ** 2 < 16 ? null : {
    x: box.x + x / area * scale,
    y: box.y + y / area * scale,
    area: area * scale ** 2,
    width: (right - left) * scale,
    height: (bottom - top) * scale,
  }));
}

/** For each colour, the middle of its pixels, their area, and the size of the box round them. */
export async function find(locator, colours) {
  const box = await locator.boundingBox();
  return examine(locator.page(), box, findColours, { colours, box });
}

/** A fingerprint of every pixel of the table. */
export const sight = async (page) => examine(page, await surface(page).boundingBox(), ({ data }) => (
  data.reduce((hash, byte) => (Math.imul(hash, 31) + byte) | 0)
));

/** Each of the card's pieces as its middle and its `size` in the window, or null if it is out of sight. */
export async function look(page) {
  // Half a pixel of each mark is lost to its blurred rim.
  return (await find(surface(page), MARKS)).map((mark) => mark && { x: mark.x, y: mark.y, size: (Math.sqrt(mark.area) + 0.5) / MARK });
}

export const inSight = async (page) => (await look(page)).flatMap((seen, piece) => (seen ? [piece] : []));

export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** The point so many pieces to the right of a piece's middle, and so many below. */
export const beside = (piece, right, down) => moved(piece, right * piece.size, down * piece.size);

export function expectNear(actual, expected, pixels = 2) {
  expect(actual ? distance(actual, expected) : Infinity, `${JSON.stringify(actual)} is at ${JSON.stringify(expected)}`).toBeLessThanOrEqual(pixels);
}

/** Expects every piece to be in sight, each at its point. */
export async function expectLaid(page, expected, pixels) {
  (await look(page)).forEach((piece, index) => expectNear(piece, expected[index], pixels));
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

export const test = base.extend({
  // Not a worker's fixture, for which Playwright would start new workers.
  studio: [async ({ browser }, use) => {
    studio ??= await browser.newPage();
    await use();
  }, { auto: true }],

  /** `openTable(options)` is `open`, with an optional `query`. */
  openTable: ({ open }, use) => use(({ query = 'pieces=12&seed=clover', script = [], ...options } = {}) => (
    open(`table/?${query}`, { reducedMotion: 'reduce', script: [fixLuck, script].flat(), ...options })
  )),

  /** `openCard(options)` has the card cut in twelve, and gives the page, where the pieces lie and the table's middle. */
  openCard: ({ openTable }, use) => use(async (options) => {
    const page = await openTable(options);
    await usePhoto(page, await card());
    return { page, pieces: await look(page), middle: await centre(surface(page)) };
  }),
});

/** Gives a function that says whether another puzzle has been drawn since. Each puzzle has a surface of its own. */
export async function watchPuzzle(page) {
  const old = await page.evaluateHandle(() => document.querySelector('[role=application]'));
  return () => old.evaluate((old) => !old.isConnected && document.querySelector('[data-pieces] canvas') !== null);
}

/** Does something that replaces the puzzle, and waits until the new one is drawn. */
export async function recut(page, action) {
  const isReplaced = await watchPuzzle(page);
  await action();
  await expect.poll(isReplaced, { message: 'a new puzzle is drawn', intervals: [25] }).toBe(true);
}

export const choose = (page, file) => page.getByLabel('Use my photo').setInputFiles(file);
export const usePhoto = (page, file) => recut(page, () => choose(page, file));
export const recutBy = (page, name) => recut(page, () => press(page, name));

export async function submitCount(page, count) {
  await countField(page).fill(`${count}`);
  await typeSlowly(page, 'Enter');
}

// Saving

export async function reloadSaved(page) {
  await allSaved(page);
  await reload(page);
}

// Playing

/** Builds the card's first `count` pieces in the clear middle of the table, and gives where all then lie. */
export async function build(page, count, carry = drag) {
  const [pieces, middle] = [await look(page), await centre(surface(page))];
  const size = pieces.reduce((sum, piece) => sum + piece.size, 0) / pieces.length;
  for (const piece of PIECES.slice(0, count)) {
    const home = beside({ ...middle, size }, piece % COLS - (COLS - 1) / 2, Math.floor(piece / COLS) - (ROWS - 1) / 2);
    await takeAMoment(page);
    await carry(page, pieces[piece], home);
    await has(page, { groups: PIECES.length - piece });
  }
  return look(page);
}

/** Makes one join in any puzzle, by the hint that carries a piece home. */
export async function joinByHint(page) {
  const groups = await data(page, 'groups');
  await typeSlowly(page, ...'nhh');
  await expect(root(page)).not.toHaveAttribute('data-groups', groups);
}
