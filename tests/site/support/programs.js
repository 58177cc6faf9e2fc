import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

/** Where scripts/test puts Firefox 102 and its driver, which would hide the current ones if they were on PATH. */
export const FIREFOX_102 = fileURLToPath(new URL('../../../.tools/firefox-102/bin', import.meta.url));

/** The first of these programs that is on PATH, or at its full path, if any is. */
export function findProgram(...names) {
  const folders = process.env.PATH.split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.resolve(folder, name))).find(fs.existsSync);
}

export function program(...names) {
  const found = findProgram(...names);
  if (!found) throw new Error(`${names.join(' or ')} was not found. scripts/test site installs it, and ENGINES can leave out Firefox and WebKit.`);
  return found;
}
