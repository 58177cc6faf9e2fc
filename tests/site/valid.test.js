// The W3C's Nu validator, on the built files and on each scene's DOM.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { profile } from './harness.js';
import { SITES } from './host.js';
import { SCENES, enter } from './scenes.js';

const JAR = fileURLToPath(import.meta.resolve('vnu-jar/build/dist/vnu.jar'));

/** An image's own width and height describe its file, and are not styling. */
const STYLING = `style, [style], [align], [valign], [bgcolor], [background], [border], [color], [face], [cellpadding],
  [cellspacing], [hspace], [vspace], [nowrap], [fill], [stroke], [vector-effect], :is([width], [height]):not(img, canvas)`;

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'recess-valid-'));
after(() => fs.rmSync(folder, { recursive: true }));

/** Every message, of any level, about each of the `{ name, text }` files. Java starts once. */
function validate(files) {
  const paths = files.map(({ name, text }, index) => {
    const file = path.join(folder, index + path.extname(name));
    // In a local file the validator misreads the policy's 'self'.
    fs.writeFileSync(file, text.replace(/<meta http-equiv="Content-Security-Policy"[^>]*>/, ''));
    return file;
  });
  const options = ['--also-check-css', '--format', 'json', '--stdout', '--exit-zero-always'];
  const run = spawnSync('java', ['-jar', JAR, ...options, ...paths], { encoding: 'utf8', maxBuffer: Infinity });
  assert.equal(run.status, 0, run.error ?? run.stderr);
  const { messages } = JSON.parse(run.stdout);
  const about = (file) => messages.filter(({ url }) => !url || path.basename(url) === path.basename(file));
  return paths.map((file) => about(file).map(({ type, message, extract }) => `${type}: ${message} Near: ${extract}`));
}

const built = Object.entries(SITES).flatMap(([base, site]) => fs.readdirSync(site, { recursive: true })
  .filter((name) => /\.(html|css)$/.test(name))
  .map((name) => ({ name: base + name, text: fs.readFileSync(path.join(site, name), 'utf8') })));

test('built pages leave all styling to the stylesheet', async (t) => {
  const page = await (await profile(t)).newPage();
  for (const { name, text } of built.filter(({ name }) => name.endsWith('.html'))) {
    const styled = await page.evaluate(([text, selector]) => {
      const found = new DOMParser().parseFromString(text, 'text/html').querySelectorAll(selector);
      return [...found].map((element) => element.cloneNode().outerHTML);
    }, [text, STYLING]);
    assert.deepEqual(styled, [], name);
  }
});

test('the Nu validator', async (t) => {
  const played = [];
  for (const scene of SCENES) {
    await t.test(`is given ${scene.name}`, async (t) => {
      played.push({ name: `${scene.name}.html`, text: await (await enter(t, scene)).content() });
    });
  }
  const stylesheet = built.find(({ name }) => name.endsWith('.css'));
  const broken = { name: 'broken.css', text: `${stylesheet.text}\np { colour: red; }` };
  const files = [...built, ...played];
  const [aboutBroken, ...reports] = validate([broken, ...files]);

  await t.test('fails a broken stylesheet', () => assert.match(aboutBroken.join(), /error: .*colour/));
  for (const [index, { name }] of files.entries()) {
    await t.test(`has nothing to say about ${name}`, () => assert.deepEqual(reports[index], []));
  }
});
