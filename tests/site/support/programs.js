import fs from 'node:fs';
import path from 'node:path';

/** The first of these programs that is on PATH, if any is. */
export function findProgram(...names) {
  const folders = process.env.PATH.split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.resolve(folder, name))).find(fs.existsSync);
}

export function program(...names) {
  const found = findProgram(...names);
  if (!found) throw new Error(`${names.join(' or ')} is not on PATH. scripts/test site installs it, and ENGINES can leave out Firefox and WebKit.`);
  return found;
}
