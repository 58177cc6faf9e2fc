import assert from 'node:assert/strict';
import path from 'node:path';
import test from 'node:test';
import { host, open } from './harness.js';
import { SITES, compressed } from './host.js';

const BUDGET = 160_000;

for (const game of ['hiding', 'truffle', 'mowers', 'jigsaw']) {
  test(`/${game}/ is ready within ${BUDGET / 1000} kB of compressed code`, async (t) => {
    host.requests.length = 0;
    await open(t, `${game}/`);
    const files = host.requests.map((request) => request.replace('/recess/', '').replace(/\/$/, '/index.html'));
    const code = files.filter((file) => /\.(html|css|js|wasm)$/.test(file));
    assert.equal(code.length, 3);
    const bytes = code.reduce((sum, file) => sum + compressed(path.join(SITES['/recess/'], file)).length, 0);
    assert.ok(bytes <= BUDGET, `${bytes} bytes`);
  });
}
