import { MARKUP } from './support/deals.js';
import { expect } from './support/fixtures.js';
import { centre, press } from './support/hands.js';
import { SITES, filesOf } from './support/host.js';
import { has, openSeed, photoNote, requestsOf, says, settle, warns } from './support/page.js';
import {
  PIECES, build, card, choose, countField, expectNear, find, inSight, paint, recut, recutBy, reloadSaved, submitCount, surface, test,
  usePhoto, watchPuzzle, withOrientation,
} from './support/table.js';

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

/** Checks that "Picture" shows the quarters upright, in that shape, with the disc still round. */
async function expectUpright(page, shape = 4 / 3) {
  await press(page, 'Picture');
  const picture = page.locator('[data-picture]');
  const [{ width, height }, middle] = [await picture.boundingBox(), await centre(picture)];
  expect(Math.abs(width / height / shape - 1), `${width} by ${height}`).toBeLessThan(0.02);
  const [disc, ...quarters] = await find(picture, [BLACK, ...UPRIGHT]);
  expect(quarters.map(({ x, y }) => (x > middle.x) + 2 * (y > middle.y))).toEqual([0, 1, 2, 3]);
  expectNear(disc, middle, 3);
  expect(Math.abs(disc.width / disc.height - 1), `a disc of ${disc.width} by ${disc.height}`).toBeLessThan(0.06);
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

test('Photo shapes and formats: each EXIF orientation is upright, also after a reload', async ({ openTable }) => {
  const page = await openTable();
  for (const [orientation, colours] of Object.entries(STORED)) {
    await test.step(`orientation ${orientation}`, async () => {
      const size = orientation < 5 ? { width: 800, height: 600 } : { width: 600, height: 800 };
      await usePhoto(page, withOrientation(await quartered({ colours, mimeType: 'image/jpeg', ...size }), orientation));
      await expectUpright(page);
      await reloadSaved(page);
      await expectUpright(page);
    });
  }
});

test('Photo shapes and formats: the whole picture keeps its own shape, whatever its name says', async ({ openTable }) => {
  const page = await openTable();
  const photos = [
    { name: 'panorama.jpg', width: 6000, height: 1000, mimeType: 'image/jpeg' },
    { name: 'portrait.JPG', width: 600, height: 1400, mimeType: 'image/jpeg' },
    { name: 'tiny.png', width: 24, height: 24 },
    { name: 'card.webp', width: 800, height: 600, mimeType: 'image/webp' },
    { name: 'png-named.jpg', width: 800, height: 600 },
  ];
  for (const photo of photos) {
    await test.step(photo.name, async () => {
      // With no type given, it is guessed from the name, as a file picker does.
      await usePhoto(page, { ...await quartered(photo), mimeType: '' });
      await expectUpright(page, photo.width / photo.height);
    });
  }
});

test('Photo shapes and formats: a transparent picture gets a light ground', async ({ openTable }) => {
  const page = await openTable({ colorScheme: 'dark' });
  await usePhoto(page, await quartered({ colours: [] }));
  const [ground, disc] = await find(surface(page), [[240, 240, 240], BLACK]);
  expect(ground.area, `${ground.area} light pixels and ${disc.area} black`).toBeGreaterThan(4 * disc.area);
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

test('Photo shapes and formats: 24 megapixels, or a huge screen, need no canvas above the limit on iOS', async ({ openTable }) => {
  const page = await openTable({ script: watchCanvases, deviceScaleFactor: 3 });
  const largest = () => page.evaluate(() => window.largestCanvas);
  await usePhoto(page, await quartered({ width: 6000, height: 4000, mimeType: 'image/jpeg' }));
  await expectUpright(page, 3 / 2);
  const forPhoto = await largest();
  await page.setViewportSize({ width: 2560, height: 1440 });
  await expect.poll(largest).toBeGreaterThan(forPhoto);
  expect(await largest()).toBeLessThanOrEqual(16_777_216);
});

test('Photo shapes and formats: a file that is refused says why, and the puzzle stays', async ({ openCard, hugeFile }) => {
  const file = (name, text) => ({ name, mimeType: '', buffer: Buffer.from(text) });
  // Only its header says how large it is, and that is all that may be read.
  const { buffer } = await card();
  const vast = (side) => {
    const copy = Buffer.from(buffer);
    for (const at of [16, 20]) copy.writeUInt32BE(side, at);
    return { name: 'vast.png', mimeType: 'image/png', buffer: copy };
  };
  const refusals = [
    ...[20_000, 30_000].map((side) => [vast(side), new RegExp(`^vast\\.png is ${side} × ${side} pixels, .* limit of \\d+ megapixels`)]),
    [hugeFile('huge.png', (await card()).buffer, 2_000_000_000), /^huge\.png is larger than the limit of 100 MB/],
    [file('empty.jpg', ''), /^empty\.jpg is not a picture/],
    [file('text.jpg', 'A shopping list'), /^text\.jpg is not a picture/],
    [file('IMG_1.HEIC', '\0\0\0\x18ftypheic'), /^IMG_1\.HEIC is a HEIC photo.* as a JPEG/],
  ];
  const { page } = await openCard();
  await build(page, 2);
  for (const [refused, message] of refusals) {
    await choose(page, refused);
    await warns(page, message);
    await says(page, /10 joins to go/);
  }
  await reloadSaved(page);
  await has(page, { groups: 11 });
  expect(await inSight(page)).toEqual(PIECES);
});

test("Users' text: a file name and a seed are shown as text", async ({ openTable }) => {
  const page = await openTable({ query: `pieces=6&seed=${encodeURIComponent(MARKUP)}` });
  await choose(page, { name: MARKUP, mimeType: 'image/png', buffer: Buffer.from('') });
  await warns(page, `${MARKUP} is not a picture`);
  await openSeed(page);
  await expect(page.getByText(`This game: seed ${MARKUP}`)).toBeVisible();
  await expect(page.locator('img[src=x]')).toHaveCount(0);
});

/** Hands the page a file by a drop or a paste, and says whether the browser's own handling was stopped. */
const hand = (page, type, { name, mimeType, buffer }) => surface(page).evaluate((table, { type, name, mimeType, bytes }) => {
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
  drop: async (page, file) => expect([await hand(page, 'dragover', file), await hand(page, 'drop', file)]).toEqual([true, true]),
  paste: (page, file) => hand(page, 'paste', file),
};

for (const [name, give] of Object.entries(WAYS_IN)) {
  test(`a photo comes in by ${name}, is cut to the count in the field, and is sent nowhere`, async ({ openTable, baseURL }) => {
    const page = await openTable({ query: 'pieces=6&seed=clover' });
    await countField(page).fill('12');
    const [file, requests] = [await card(), requestsOf(page)];
    await recut(page, () => give(page, file));
    // The site may still be fetching its own files, which tells the host nothing.
    const own = filesOf(SITES['/recess/']).map((each) => `GET ${baseURL}${each}`);
    const sent = requests.map((request) => `${request.method()} ${request.url()}`);
    expect(sent.filter((line) => !own.includes(line) && !/^GET (blob|data):/.test(line))).toEqual([]);
    await has(page, { pieces: 12 });
    expect(await inSight(page)).toEqual(PIECES);
  });
}

test('with a wrong count in the field, a photo is cut to the present count, and the page says so', async ({ openTable }) => {
  const page = await openTable();
  await countField(page).fill('5');
  await usePhoto(page, await card());
  await warns(page, /pieces takes a whole number from 6 to 20,000\. So your photo is cut into 12 pieces/);
  expect(await inSight(page)).toEqual(PIECES);
});

test('another count cuts the same photo again', async ({ openTable }) => {
  const page = await openTable();
  await usePhoto(page, await quartered({ width: 900, height: 600 }));
  await recut(page, () => submitCount(page, 54));
  await has(page, { pieces: 54 });
  await reloadSaved(page);
  await expectUpright(page, 3 / 2);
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

async function chooseSlowPhoto(page) {
  await page.evaluate(slowFirstPhoto);
  await choose(page, await quartered());
  await page.waitForFunction(() => window.finishFirstPhoto);
  await expect(photoNote(page)).toHaveText('Reading your photo…');
}

const LATER_CHOICES = {
  'a second photo': async (page) => usePhoto(page, await card()),
  'a preset': (page) => recutBy(page, '24'),
  'New game': (page) => recutBy(page, 'New game'),
};

for (const [name, chooseAgain] of Object.entries(LATER_CHOICES)) {
  test(`Photo races: a slow photo doesn't overtake ${name}`, async ({ openTable }) => {
    const page = await openTable();
    await chooseSlowPhoto(page);
    await chooseAgain(page);
    const isReplaced = await watchPuzzle(page);
    await page.evaluate(() => window.finishFirstPhoto());
    await settle(page);
    expect(await isReplaced(), 'the slow photo took the table').toBe(false);
  });
}

test('Photo races: a second photo wins, though the first is cut while its picker is open', async ({ openTable }) => {
  const page = await openTable();
  await chooseSlowPhoto(page);
  const picker = await openPicker(page);
  await recut(page, () => page.evaluate(() => window.finishFirstPhoto()));
  await recut(page, async () => picker.setFiles(await card()));
  await reloadSaved(page);
  expect(await inSight(page)).toEqual(PIECES);
});
