// Looks into the site's store, and does to it what accidents and earlier versions do.
import { expect } from '@playwright/test';

/** What the store holds now. A photo is given as its text. Any `changes` are written first, and null deletes. */
export const storedNow = (page, changes = {}, { name = '2', store = 'entries' } = {}) => page.evaluate(async ([changes, name, storeName]) => {
  const answer = (request) => new Promise((done) => { request.onsuccess = request.onerror = () => done(request.result); });
  const opening = indexedDB.open(`recess:${document.documentElement.dataset.base}:${name}`);
  opening.onupgradeneeded = () => opening.result.createObjectStore(storeName);
  const opened = await answer(opening);
  const store = opened.transaction(storeName, Object.keys(changes).length ? 'readwrite' : 'readonly').objectStore(storeName);
  const ended = new Promise((done) => { store.transaction.oncomplete = done; });
  for (const [key, text] of Object.entries(changes)) {
    if (text === null) store.delete(key);
    else store.put(name && key.startsWith('photo/') ? new Blob([text]) : text, key);
  }
  const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(answer));
  await ended;
  opened.close();
  const texts = await Promise.all(values.map((value) => value.text?.() ?? value));
  return Object.fromEntries(keys.map((key, index) => [key, texts[index]]));
}, [changes, name, store]);

/** Waits until the page has nothing left to store. It keeps a journal of that whenever its visibility changes. */
export const allSaved = (page) => expect.poll(() => page.evaluate(() => {
  window.dispatchEvent(new Event('visibilitychange'));
  return Object.keys(localStorage).filter((key) => key.includes(':unsaved/'));
}), { message: 'what is still to be stored', intervals: [20] }).toEqual([]);

export async function stored(page) {
  await allSaved(page);
  return storedNow(page);
}

export const storedUnder = async (page, prefix) => Object.entries(await stored(page)).filter(([key]) => key.startsWith(prefix));

/** Changes the one entry under a prefix, from a page that runs no program, and gives its new text. */
export async function spoil(page, prefix, change) {
  const entries = await storedUnder(page, prefix);
  expect(entries).toHaveLength(1);
  const [[key, text]] = entries;
  await page.goto('help/');
  // The last tick of its clock has the whole save with it, and would mend it.
  await page.evaluate(() => localStorage.clear());
  await storedNow(page, { [key]: change(text) });
  return change(text);
}

/** The same text, but for one digit. */
export const withDigitChanged = (text) => text.replace(/(?<=.{16})\d/s, (digit) => (Number(digit) + 1) % 10);

export function fingerprint(text) {
  // FNV-1a, in the two halves of its 64 bits.
  let [high, low] = [0xcbf29ce4, 0x84222325];
  for (const byte of Buffer.from(text)) {
    low = (low ^ byte) >>> 0;
    const product = low * 0x1b3;
    [high, low] = [(Math.imul(high, 0x1b3) + (low << 8) + Math.floor(product / 2 ** 32)) >>> 0, product >>> 0];
  }
  return (high ^ low) >>> 0;
}

export const seal = (key, text) => `${text}#${fingerprint(`${key} ${text}`)}`;

// Format 1

/** A save as version 0.1.0 stored it, with its pages. */
export function oldSave(game, { id = 1, rank = 1, mode = '', seed = `old${id}`, deal, moves = '', over = 0, milliseconds = 0 }) {
  const [key, pages] = [`save/${game}/${game === 'table' ? '' : mode}/${id}`, Math.floor(moves.length / 4096)];
  const body = `recess 1\ngame ${[id, rank, fingerprint(`seed ${seed}`), milliseconds, over, pages]}\nmode ${mode}\nlink seed ${seed}\n`
    + `deal ${deal}\nmoves ${moves.slice(pages * 4096)}\n`;
  const sealed = Array.from({ length: pages }, (_, page) => [`${key}#${page}`, moves.slice(page * 4096, (page + 1) * 4096)]);
  return { ...Object.fromEntries(sealed), [key]: `${body}check ${fingerprint(body)}` };
}

/** A puzzle of twelve pieces, with its photo. */
export function oldPhotoPuzzle(url, details) {
  const photo = `photo/${fingerprint(url)}`;
  return { [photo]: url, ...oldSave('table', { mode: 'pieces=12', deal: `${photo} 800,600,4,3,7`, ...details }) };
}

export const oldDatabase = (page, changes) => storedNow(page, changes, { name: '', store: 'texts' });

/** Stores texts as version 0.1.0 would. The page may be any of the site's. */
export async function storeOld(page, { local = {}, database }) {
  await page.evaluate((local) => {
    for (const [key, text] of Object.entries(local)) localStorage.setItem(`recess:${document.documentElement.dataset.base}:${key}`, text);
  }, local);
  if (database) await oldDatabase(page, database);
}

export const oldExport = ({ local = {}, database = {} }) => JSON.stringify({ format: 'recess-export', version: 1, local, database });
