// What a first visit downloads before it can be played.
import path from 'node:path';
import { expect, test } from './support/fixtures.js';
import { SITES, compressed, filesOf } from './support/host.js';
import { firstDownload, isStatic } from './support/page.js';
import { GAMES } from './support/play.js';

// One worker takes the whole file, so that each file of the site is compressed once.
test.describe.configure({ mode: 'default' });

const SITE = SITES['/recess/'];
const PAGES = filesOf(SITE).filter((file) => file.endsWith('.html')).map((file) => file.replace(/index\.html$/, ''));

for (const address of PAGES) {
  const budget = address === 'table/' ? 220_000 : 175_000;

  test(`/${address} is ready within ${budget / 1000} kB of compressed HTML, CSS, JS and wasm`, async ({ page, baseURL }) => {
    const files = (await firstDownload(page, address)).map((url) => url.slice(baseURL.length).replace(/(^|\/)$/, '$1index.html'));
    const kinds = files.map((file) => path.extname(file));
    expect(kinds).toEqual(expect.arrayContaining(isStatic(address) ? ['.html', '.css'] : ['.html', '.css', '.wasm']));

    const bytes = files.reduce((sum, file) => sum + compressed(path.join(SITE, file)).length, 0);
    expect(bytes, files.join(', ')).toBeLessThanOrEqual(budget);
  });
}

test('the table has code of its own, which no other page waits for', async ({ newPage }) => {
  const wasmOf = async (address) => (await firstDownload(await newPage(), address)).filter((url) => url.endsWith('.wasm'));
  const others = await Promise.all(['', 'records/', ...GAMES.map((game) => `${game}/`)].map(wasmOf));
  expect((await wasmOf('table/')).filter((url) => !others.flat().includes(url))).not.toEqual([]);
});
