// What must hold in every scene, checked on one visit to each: axe, the layout, and the W3C's Nu validator.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { DESKTOP, PHONE, SIDEWAYS_PHONE, SMALL_PHONE } from './support/chromium.js';
import { expect } from './support/fixtures.js';
import { SITES, filesOf } from './support/host.js';
import { CSS, boxes, devtools } from './support/page.js';
import { SCENES, test } from './support/scenes.js';

const packaged = (name) => fileURLToPath(import.meta.resolve(name));
const AXE = fs.readFileSync(packaged('axe-core/axe.min.js'), 'utf8');
const VALIDATOR = packaged('vnu-jar/build/dist/vnu.jar');

const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

/** A theme changes only colours, and these are axe's rules that look at them. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

async function expectAccessible(page, view, runOnly) {
  const { passed, faults } = await page.evaluate(async (runOnly) => {
    const { passes, violations } = await window.axe.run({ runOnly, resultTypes: ['violations'] });
    return {
      passed: passes.length,
      faults: violations.map(({ id, nodes }) => `${id} ×${nodes.length}, at ${nodes[0].target}. ${nodes[0].failureSummary}`),
    };
  }, runOnly);
  expect.soft(faults, `axe, ${view}`).toEqual([]);
  expect.soft(passed + faults.length, `axe's rules that applied, ${view}`).toBeGreaterThan(0);
}

/** Gives the page a device's window and pointer, and the browser's own text size, which media queries follow too. */
async function become(page, { viewport, hasTouch = false }, text = 16) {
  const session = await devtools(page);
  await Promise.all([
    page.setViewportSize(viewport),
    session.send('Emulation.setTouchEmulationEnabled', { enabled: hasTouch }),
    session.send('Page.setFontSizes', { fontSizes: { standard: text } }),
  ]);
  await page.waitForFunction((query) => matchMedia(query).matches, `(width: ${viewport.width / text}rem)${hasTouch ? ' and (pointer: coarse)' : ''}`);
}

async function expectPlayOnScreen(page, { width, height }) {
  const parts = [
    ...await boxes(page, CSS.status),
    ...await boxes(page, '.stage, [role=grid], .clock'),
    ...await boxes(page, ':is(.stage, .panel, .finish, .retry) button'),
  ];
  const isOff = (box) => box.x < 0 || box.y < 0 || box.x + box.width > width || box.y + box.height > height;
  expect.soft(parts.filter(isOff), "off a phone's screen").toEqual([]);
}

/** Where a scene's DOM waits for the validator. It is a file, as a failure ends the worker. */
const captureOf = (name) => path.join(test.info().project.outputDir, 'scenes', `${name.replace(/\W+/g, '-')}.html`);

function save(file, text) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  // In a local file the validator misreads the policy's 'self'.
  fs.writeFileSync(file, text.replace(/<meta http-equiv="Content-Security-Policy"[^>]*>/, ''));
  return file;
}

for (const { name } of SCENES) {
  test(name, async ({ enter }) => {
    const page = await enter(name);
    save(captureOf(name), await page.content());

    await page.evaluate(AXE);
    // A modal dialog lies over everything. Unless a z-index says so too, axe takes it for covered, and skips its contrast.
    await page.evaluate(() => document.querySelector(':modal')?.style.setProperty('z-index', 1000));
    await expectAccessible(page, 'desktop', WCAG);
    await page.emulateMedia({ colorScheme: 'dark' });
    await expectAccessible(page, 'dark', COLOUR_RULES);
    await page.emulateMedia({ colorScheme: 'light' });
    await become(page, PHONE);
    await expectAccessible(page, 'phone', WCAG);
    if (/^(hiding|truffle|mowers|jigsaw|table),/.test(name)) await expectPlayOnScreen(page, PHONE.viewport);

    for (const [device, text] of [[PHONE, 32], [SMALL_PHONE, 16], [SIDEWAYS_PHONE, 16], [DESKTOP, 32]]) {
      await become(page, device, text);
      const excess = await page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
      expect.soft(excess, `sideways scroll at ${device.viewport.width} px, with ${text} px text`).toBe(0);
    }
  });
}

/** The pages and stylesheets of both builds, as `{ name, text }`. */
const built = () => Object.values(SITES).flatMap((site) => filesOf(site)
  .filter((file) => /\.(html|css)$/.test(file))
  .map((file) => ({ name: path.join(path.basename(site), file), text: fs.readFileSync(path.join(site, file), 'utf8') })));

// Java is slow to start, so it is given everything at once, after the scenes.
test('the Nu validator has nothing to say of any scene or built file, and fails broken ones', () => {
  const copy = ({ name, text }) => save(test.info().outputPath(name), text);
  const captures = SCENES.map(({ name }) => captureOf(name));
  expect(captures.filter((file) => !fs.existsSync(file)), 'scenes that were not entered first').toEqual([]);
  const broken = [
    { name: 'broken.css', text: `${built().find(({ name }) => name.endsWith('.css')).text}\np { colour: red; }` },
    { name: 'broken.html', text: fs.readFileSync(captures[0], 'utf8').replace('</main>', '<p colour></p></main>') },
  ];
  // The run is too short to repay the optimising compiler or a parallel collector. Unoptimised frames need more stack.
  const java = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC', '-Xss4m', '-jar', VALIDATOR];
  const options = ['--also-check-css', '--format', 'json', '--stdout', '--exit-zero-always'];
  const files = [...captures, ...built().map(copy), ...broken.map(copy)];
  const run = spawnSync('java', [...java, ...options, ...files], { encoding: 'utf8', maxBuffer: Infinity });
  expect(run.status, `${run.error ?? run.stderr}`).toBe(0);
  const said = JSON.parse(run.stdout).messages.map(({ url, type, message, extract }) => `${url} ${type}: ${message} Near: ${extract}`);
  expect(said).toEqual(broken.map(({ name }) => expect.stringMatching(`${name} error: .*colour`)));
});

/** An image's own width and height describe its file, and are not styling. */
const STYLING = `style, [style], [align], [valign], [bgcolor], [background], [border], [color], [face], [cellpadding],
  [cellspacing], [hspace], [vspace], [nowrap], [fill], [stroke], [vector-effect], :is([width], [height]):not(img, canvas)`;

test('built pages leave all styling to the stylesheet', async ({ page }) => {
  const pages = built().filter(({ name }) => name.endsWith('.html'));
  expect(pages).not.toEqual([]);
  for (const { name, text } of pages) {
    const styled = await page.evaluate(([text, selector]) => {
      const found = new DOMParser().parseFromString(text, 'text/html').querySelectorAll(selector);
      return [...found].map((element) => element.cloneNode().outerHTML);
    }, [text, STYLING]);
    expect(styled, name).toEqual([]);
  }
});
