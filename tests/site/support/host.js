// A plain static host on loopback: no rewrites, and no special headers.
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import zlib from 'node:zlib';

const built = (name) => fileURLToPath(new URL(`../../../target/site/${name}`, import.meta.url));

/** The release builds that scripts/test makes, by the base that each is served under. The first works in any folder. */
export const SITES = { '/recess/': built('recess'), '/': built('root') };

/** The paths of all the files in a folder and below it, relative to that folder. */
export const filesOf = (folder) => fs.readdirSync(folder, { recursive: true }).filter((name) => fs.statSync(path.join(folder, name)).isFile());

const TYPES = {
  html: 'text/html', js: 'text/javascript', css: 'text/css', wasm: 'application/wasm', svg: 'image/svg+xml',
  png: 'image/png', webmanifest: 'application/manifest+json', xml: 'application/xml',
};

const compressedFiles = new Map();

export function compressed(file) {
  if (!compressedFiles.has(file)) compressedFiles.set(file, zlib.brotliCompressSync(fs.readFileSync(file)));
  return compressedFiles.get(file);
}

/**
 * Serves each folder under its base. Change `host.sites` to deploy another build, and set
 * `host.isDown` to cut the network. `host.requests` lists the paths asked for.
 * `index: false` serves no folder, `slashless` serves one without its slash, and `cors` lets any origin read.
 * `host.edit` changes the text of each page as it is served. With `cache`, a browser may keep all but the pages, which nearly halves the cost of its next visit.
 */
export async function serve(sites = { '/recess/': SITES['/recess/'] }, { compress = false, cache = false, index = true, slashless = false, cors = false } = {}) {
  const host = { sites, isDown: false, requests: [] };
  const server = http.createServer((request, reply) => {
    if (host.isDown) return request.socket.destroy();
    let { pathname } = new URL(request.url, 'http://127.0.0.1');
    host.requests.push(pathname);
    if (slashless) pathname = pathname.replace(/\/\w+$/, '$&/');
    const base = Object.keys(host.sites).sort().findLast((base) => pathname.startsWith(base));
    if (!base) return reply.writeHead(404).end();
    const wanted = path.join(host.sites[base], pathname.replace(/\/$/, index ? '/index.html' : '/').slice(base.length));
    const isThere = fs.statSync(wanted, { throwIfNoEntry: false })?.isFile();
    const file = isThere ? wanted : path.join(host.sites[base], '404.html');
    if (!fs.existsSync(file)) return reply.writeHead(404).end();
    const headers = { 'content-type': TYPES[path.extname(file).slice(1)], ...compress && { 'content-encoding': 'br' } };
    if (cache && !file.endsWith('.html')) headers['cache-control'] = 'max-age=3600';
    if (cors) headers['access-control-allow-origin'] = '*';
    if (host.edit && file.endsWith('.html')) return reply.writeHead(200, headers).end(host.edit(fs.readFileSync(file, 'utf8')));
    reply.writeHead(isThere ? 200 : 404, headers).end(compress ? compressed(file) : fs.readFileSync(file));
  });
  await new Promise((done) => server.listen(0, '127.0.0.1', done).unref());
  host.origin = `http://127.0.0.1:${server.address().port}`;
  host.url = host.origin + Object.keys(sites)[0];
  host.close = () => { server.close(); server.closeAllConnections(); };
  return host;
}
