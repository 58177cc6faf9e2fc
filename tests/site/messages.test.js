// Unseen messages: on a phone, what a control has to say is in view, beside that control.
import { phone } from './support/chromium.js';
import { MOWERS, TABLE } from './support/deals.js';
import { expect, test } from './support/fixtures.js';
import { tap } from './support/hands.js';
import { alerts, button, openSeed, shareNote, status, textToCopy } from './support/page.js';
import { acceptCopying, denySharing } from './support/stubs.js';
import { choose, countField } from './support/table.js';

// Nothing here is about motion, whose frames cost CPU.
test.use({ reducedMotion: 'reduce' });

const DEVICE = phone(360, 640);

/** At the foot of the window, where a message under the control would be out of sight. */
const scrollTo = (control) => control.evaluate((element) => element.scrollIntoView({ block: 'end' }));

async function expectBeside(message, words, control) {
  await expect(message).toHaveText(words);
  // A fraction of a pixel may be cut off, as the page scrolls by whole ones.
  for (const each of [message, control]) await expect(each).toBeInViewport({ ratio: 0.97 });
  const [said, cause] = [await message.boundingBox(), await control.boundingBox()];
  expect(Math.max(said.y - cause.y - cause.height, cause.y - said.y - said.height), 'pixels between them').toBeLessThan(160);
}

test('a refused photo', async ({ open }) => {
  const page = await open(TABLE, DEVICE);
  const control = page.getByText('Use my photo');
  await scrollTo(control);
  await choose(page, { name: 'notes.png', mimeType: 'image/png', buffer: Buffer.from('no picture') });
  await expectBeside(alerts(page), /^notes\.png is not a picture/, control);
});

test('a refused count, each time that it is tried', async ({ open }) => {
  const page = await open(TABLE, DEVICE);
  for (const count of ['5', '20001']) {
    await countField(page).fill(count);
    await scrollTo(button(page, 'Cut'));
    await tap(page, button(page, 'Cut'));
    await expectBeside(alerts(page), /pieces takes a whole number/, countField(page));
  }
});

test('a refused seed', async ({ open }) => {
  const page = await open(MOWERS, DEVICE);
  const field = await openSeed(page);
  await field.fill('x'.repeat(201));
  await scrollTo(field);
  await field.press('Enter');
  await expectBeside(alerts(page), /seed takes any text of up to 200/, field);
});

for (const [game, path] of [['the lawn', MOWERS], ['the table', TABLE]]) {
  test(`a copied link, under ${game}, whose own message stays`, async ({ open }) => {
    const page = await open(path, { ...DEVICE, script: acceptCopying });
    const said = await status(page).textContent();
    await scrollTo(button(page, 'Share'));
    await tap(page, button(page, 'Share'));
    await expectBeside(shareNote(page), 'The link is copied.', button(page, 'Share'));
    await expect(shareNote(page)).toHaveAttribute('aria-live', 'polite');
    await expect(status(page)).toHaveText(said);
  });
}

test('a link to copy by hand', async ({ open }) => {
  const page = await open(MOWERS, { ...DEVICE, script: denySharing });
  await scrollTo(button(page, 'Share'));
  await tap(page, button(page, 'Share'));
  await expectBeside(shareNote(page), 'Copy this link:', button(page, 'Share'));
  await expectBeside(textToCopy(page), /seed=clover$/, shareNote(page));
});
