import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

/** Where scripts/test puts Firefox 102 and its driver, which would hide the current ones if they were on PATH. */
export const FIREFOX_102 = fileURLToPath(new URL('../../../.tools/firefox-102/bin', import.meta.url));

function findAll(names) {
  const folders = process.env.PATH.split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.resolve(folder, name))).filter(fs.existsSync);
}

/** The first of these programs that is on PATH, or at its full path, if any is. */
export const findProgram = (...names) => findAll(names)[0];

/** Firefox's snap, or Ubuntu's wrapper round it. */
const isSnap = (file) => file.includes('/snap/bin/') || /^#![^]*\/snap\/bin\/firefox/.test(fs.readFileSync(file, 'latin1'));

/** Not the snap, which can't read a profile in /tmp and so leaves its driver waiting. */
export function currentFirefox() {
  const found = findAll(['firefox', 'firefox-esr']).find((file) => !isSnap(file));
  if (!found) throw new Error('No Firefox is on PATH, or only the snap, which the tests can\'t drive. ENGINES can leave it out.');
  return found;
}

export function program(...names) {
  const found = findProgram(...names);
  if (!found) throw new Error(`${names.join(' or ')} was not found. scripts/test site installs it, and ENGINES can leave out Firefox and WebKit.`);
  return found;
}
