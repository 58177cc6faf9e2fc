// Changed copies of the built site, which the service worker still takes for whole releases.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { SITES, filesOf } from './host.js';

/**
 * Writes a release whose `name` is one hexadecimal digit, and gives its folder.
 * `edits` has a function that changes the text of a file, for each extension that needs one.
 */
export function writeRelease(parent, name, edits) {
  const [source, folder] = [SITES['/recess/'], path.join(parent, name)];
  const rename = (text) => text.replace(/\b(art|code|stamp)-[0-9a-f]{8}\b/g, `$1-${name.repeat(8)}`);
  for (const file of filesOf(source)) {
    const [bytes, extension, copy] = [fs.readFileSync(path.join(source, file)), path.extname(file), path.join(folder, rename(file))];
    const edit = edits[extension] ?? ((text) => text);
    fs.mkdirSync(path.dirname(copy), { recursive: true });
    fs.writeFileSync(copy, /html|css|js/.test(extension) ? edit(rename(bytes.toString())) : bytes);
  }
  const read = (address) => fs.readFileSync(path.join(folder, address));
  const [, listing, worker] = read('sw.js').toString().match(/^const RELEASE = (.*?);\n(.*)$/s);
  const release = JSON.parse(listing);
  const hash = (address) => `sha256-${createHash('sha256').update(read(address)).digest('base64')}`;
  const files = release.files.map(([address, stamp]) => [address, address.endsWith('.html') ? stamp : hash(address)]);
  fs.writeFileSync(path.join(folder, 'sw.js'), `const RELEASE = ${JSON.stringify({ ...release, name, files })};\n${worker}`);
  return folder;
}
