import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { test } from 'node:test';
import { button, host } from './harness.js';
import { alerts, centre, data, eventually, says, warns } from './players.js';
import {
  CARD, PIECES, assertNear, build, choose, felt, find, hasGroups, hasPieces, inSight, openCard, openTable, paint, recut,
  recutBy, reloadSaved, submitCount, usePhoto, withOrientation,
} from './table-player.js';

const [RED, GREEN, BLUE, YELLOW, BLACK] = [[255, 0, 0], [0, 255, 0], [0, 0, 255], [255, 255, 0], [0, 0, 0]];
const UPRIGHT = [RED, GREEN, BLUE, YELLOW];

/** Four quarters in reading order, with a round black disc in the middle. */
const quartered = ({ colours = UPRIGHT, ...options } = {}) => paint((pen, colours) => {
  colours.forEach((colour, index) => {
    pen.fillStyle = `rgb(${colour})`;
    pen.fillRect(index % 2 / 2, (index >> 1) / 2, 0.5, 0.5);
  });
  const { width, height } = pen.canvas;
  const radius = Math.min(width, height) / 4;
  pen.fillStyle = 'black';
  pen.ellipse(0.5, 0.5, radius / width, radius / height, 0, 0, 2 * Math.PI);
  pen.fill();
}, { detail: colours, ...options });

/** Asserts that "Picture" shows the quarters upright, in that shape, with the disc still round. */
async function assertUpright(page, shape = 4 / 3) {
  await button(page, 'Picture').click();
  const picture = page.locator('[data-picture]');
  const [{ width, height }, middle] = [await picture.boundingBox(), await centre(picture)];
  assert.ok(Math.abs(width / height / shape - 1) < 0.02, `${width} by ${height}`);
  const [disc, ...quarters] = await find(picture, [BLACK, ...UPRIGHT]);
  assert.deepEqual(quarters.map(({ x, y }) => (x > middle.x) + 2 * (y > middle.y)), [0, 1, 2, 3]);
  assertNear(disc, middle, 3);
  assert.ok(Math.abs(disc.width / disc.height - 1) < 0.06, `a disc of ${disc.width} by ${disc.height}`);
}

/** For each EXIF orientation, the quarters as a camera stores them. */
const STORED = {
  1: [RED, GREEN, BLUE, YELLOW],
  2: [GREEN, RED, YELLOW, BLUE],
  3: [YELLOW, BLUE, GREEN, RED],
  4: [BLUE, YELLOW, RED, GREEN],
  5: [RED, BLUE, GREEN, YELLOW],
  6: [GREEN, YELLOW, RED, BLUE],
  7: [YELLOW, GREEN, BLUE, RED],
  8: [BLUE, RED, YELLOW, GREEN],
};

test('Photo shapes and formats: each EXIF orientation is upright, also after a reload', async (t) => {
  const page = await openTable(t);
  for (const [orientation, colours] of Object.entries(STORED)) {
    await t.test(`orientation ${orientation}`, async () => {
      const size = orientation < 5 ? { width: 800, height: 600 } : { width: 600, height: 800 };
      await usePhoto(page, withOrientation(await quartered({ colours, mimeType: 'image/jpeg', ...size }), orientation));
      await assertUpright(page);
      await reloadSaved(page);
      await assertUpright(page);
    });
  }
});

test('Photo shapes and formats: the whole picture keeps its own shape, whatever its name says', async (t) => {
  const page = await openTable(t);
  const photos = [
    { name: 'panorama.jpg', width: 6000, height: 1000, mimeType: 'image/jpeg' },
    { name: 'portrait.JPG', width: 600, height: 1400, mimeType: 'image/jpeg' },
    { name: 'tiny.png', width: 24, height: 24 },
    { name: 'card.webp', width: 800, height: 600, mimeType: 'image/webp' },
    { name: 'png-named.jpg', width: 800, height: 600 },
  ];
  for (const photo of photos) {
    await t.test(photo.name, async () => {
      // With no type given, it is guessed from the name, as a file picker does.
      await usePhoto(page, { ...await quartered(photo), mimeType: '' });
      await assertUpright(page, photo.width / photo.height);
    });
  }
});

test('Photo shapes and formats: a transparent picture gets a light ground', async (t) => {
  const page = await openTable(t, { colorScheme: 'dark' });
  await usePhoto(page, await quartered({ colours: [] }));
  const [ground, disc] = await find(felt(page), [[240, 240, 240], BLACK]);
  assert.ok(ground.area > 4 * disc.area, `${ground.area} light pixels and ${disc.area} black`);
});

function watchCanvases() {
  window.largestCanvas = 0;
  for (const name of ['drawImage', 'fill', 'fillRect']) {
    const draw = CanvasRenderingContext2D.prototype[name];
    CanvasRenderingContext2D.prototype[name] = function watched(...details) {
      window.largestCanvas = Math.max(window.largestCanvas, this.canvas.width * this.canvas.height);
      return draw.apply(this, details);
    };
  }
}

test('Photo shapes and formats: 24 megapixels, or a huge screen, need no canvas above the limit on iOS', async (t) => {
  const page = await openTable(t, { script: watchCanvases, deviceScaleFactor: 3 });
  const largest = () => page.evaluate(() => window.largestCanvas);
  await usePhoto(page, await quartered({ width: 6000, height: 4000, mimeType: 'image/jpeg' }));
  await assertUpright(page, 3 / 2);
  const forPhoto = await largest();
  await page.setViewportSize({ width: 2560, height: 1440 });
  await eventually(async () => await largest() > forPhoto, true);
  assert.ok(await largest() <= 16_777_216, `${await largest()} pixels`);
});

test('Photo shapes and formats: a file that is refused says why, and the puzzle stays', async (t) => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'recess-'));
  t.after(() => fs.rmSync(folder, { recursive: true }));
  const sparse = path.join(folder, 'huge.png');
  fs.writeFileSync(sparse, CARD.buffer);
  fs.truncateSync(sparse, 2_000_000_000);
  const file = (name, text) => ({ name, mimeType: '', buffer: Buffer.from(text) });
  const refusals = [
    [sparse, /^huge\.png is larger than the limit of 100 MB/],
    [file('empty.jpg', ''), /^empty\.jpg is not a picture/],
    [file('text.jpg', 'A shopping list'), /^text\.jpg is not a picture/],
    [file('IMG_1.HEIC', '\0\0\0\x18ftypheic'), /^IMG_1\.HEIC is a HEIC photo.* as a JPEG/],
  ];
  const { page } = await openCard(t);
  await build(page, 2);
  for (const [refused, message] of refusals) {
    await choose(page, refused);
    await warns(page, message);
    await says(page, /10 joins to go/);
  }
  await reloadSaved(page);
  await hasGroups(page, 11);
  assert.deepEqual(await inSight(page), PIECES);
});

test("Users' text: a file name and a seed are shown as text", async (t) => {
  const markup = '<img src=x onerror=alert(1)>';
  const page = await openTable(t, { query: `pieces=6&seed=${encodeURIComponent(markup)}` });
  await choose(page, { name: markup, mimeType: 'image/png', buffer: Buffer.from('') });
  await eventually(async () => (await alerts(page)).startsWith(`${markup} is not a picture`), true);
  await page.getByText('Seed', { exact: true }).click();
  await page.getByText(`This game: seed ${markup}`).waitFor();
  assert.equal(await page.locator('img[src=x]').count(), 0);
});

/** Hands the page a file by a drop or a paste, and says whether the browser's own handling was stopped. */
const hand = (page, type, { name, mimeType, buffer }) => felt(page).evaluate((table, { type, name, mimeType, bytes }) => {
  const data = new DataTransfer();
  data.items.add(new File([new Uint8Array(bytes)], name, { type: mimeType }));
  const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
  return !table.dispatchEvent(type === 'paste' ? new ClipboardEvent(type, init) : new DragEvent(type, init));
}, { type, name, mimeType, bytes: [...buffer] });

async function openPicker(page) {
  const [picker] = await Promise.all([page.waitForEvent('filechooser'), page.getByText('Use my photo').click()]);
  return picker;
}

const WAYS_IN = {
  picker: async (page, file) => (await openPicker(page)).setFiles(file),
  drop: async (page, file) => assert.deepEqual([await hand(page, 'dragover', file), await hand(page, 'drop', file)], [true, true]),
  paste: (page, file) => hand(page, 'paste', file),
};

for (const [name, give] of Object.entries(WAYS_IN)) {
  test(`a photo comes in by ${name}, is cut to the count in the field, and is sent nowhere`, async (t) => {
    const page = await openTable(t, { query: 'pieces=6&seed=clover' });
    await page.getByLabel('Pieces', { exact: true }).fill('12');
    const asked = host.requests.length;
    await recut(page, () => give(page, CARD));
    assert.deepEqual(host.requests.slice(asked).filter((request) => !request.includes('icon')), []);
    assert.equal(await data(page, 'pieces'), '12');
    assert.deepEqual(await inSight(page), PIECES);
  });
}

test('another count cuts the same photo again', async (t) => {
  const page = await openTable(t);
  await usePhoto(page, await quartered({ width: 900, height: 600 }));
  await recut(page, () => submitCount(page, 54));
  await hasPieces(page, 54);
  await reloadSaved(page);
  await assertUpright(page, 3 / 2);
});

/** Holds back the first photo until `finishFirstPhoto()`, which resolves once the page has had it. */
function slowFirstPhoto() {
  const { toBlob } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.toBlob = function held(give, ...format) {
    HTMLCanvasElement.prototype.toBlob = toBlob;
    toBlob.call(this, (blob) => {
      window.finishFirstPhoto = () => new Promise((done) => {
        const { readAsDataURL } = FileReader.prototype;
        FileReader.prototype.readAsDataURL = function watched(file) {
          this.addEventListener('loadend', () => setTimeout(done));
          readAsDataURL.call(this, file);
        };
        give(blob);
      });
    }, ...format);
  };
}

async function openWithSlowPhoto(t) {
  const page = await openTable(t, { script: slowFirstPhoto });
  await choose(page, await quartered());
  await page.waitForFunction(() => window.finishFirstPhoto);
  await says(page, 'Reading your photo…');
  return page;
}

const LATER_CHOICES = {
  'a second photo': (page) => usePhoto(page, CARD),
  'a preset': (page) => recutBy(page, '24'),
  'New game': (page) => recutBy(page, 'New game'),
};

for (const [name, chooseAgain] of Object.entries(LATER_CHOICES)) {
  test(`Photo races: a slow photo doesn't overtake ${name}`, async (t) => {
    const page = await openWithSlowPhoto(t);
    await chooseAgain(page);
    const chosen = await felt(page).elementHandle();
    await page.evaluate(() => window.finishFirstPhoto());
    assert.ok(await chosen.evaluate((table) => table.isConnected), 'the slow photo took the table');
  });
}

test('Photo races: a second photo wins, though the first is cut while its picker is open', async (t) => {
  const page = await openWithSlowPhoto(t);
  const picker = await openPicker(page);
  await recut(page, () => page.evaluate(() => window.finishFirstPhoto()));
  await recut(page, () => picker.setFiles(CARD));
  await reloadSaved(page);
  assert.deepEqual(await inSight(page), PIECES);
});
