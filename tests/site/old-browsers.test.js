// Holds the built site to the browsers of src/site/browsers.json, by MDN's compatibility data.
import fs from 'node:fs';
import path from 'node:path';
import { createRequire } from 'node:module';
import { parse as parseScript } from 'acorn';
import { full as walkScript } from 'acorn-walk';
import { parse as parseSheet, walk as walkSheet } from 'css-tree';
import { expect, test } from './support/fixtures.js';
import { SITES, filesOf } from './support/host.js';
import { alerts, visit, warns } from './support/page.js';

// One worker takes the whole file, so that the data is loaded once.
test.describe.configure({ mode: 'default' });

const require = createRequire(import.meta.url);
const data = () => require('@mdn/browser-compat-data');
const listed = require('../../src/site/browsers.json');
const OLDEST = { ...listed, safari_ios: listed.safari };

/** What some of those browsers lack, and why that does no harm. */
const HARMLESS = {
  'text-wrap': 'only evens out lines',
  'content-visibility': 'only saves work',
  'contain-intrinsic-size': 'goes with content-visibility',
  'forced-color-adjust': 'is for a mode that those browsers lack',
  'text-size-adjust': 'is for phones, which have it',
  '-webkit-tap-highlight-color': 'is for phones, which have it',
  'ui-rounded': 'is the first of several fonts',
  inert: 'is backed by pointer-events',
  share: 'is looked for first',
  dispose: 'is looked for first',
  detached: 'is looked for first',
  capture: "is a listener's option, and not the input's property of that name",
};

const built = (pattern) => filesOf(SITES['/recess/']).filter((file) => pattern.test(file)).map((file) => fs.readFileSync(path.join(SITES['/recess/'], file), 'utf8'));

/** `prefixes` are those that the site uses it with too. */
function isSupported(feature, prefixes = []) {
  const isUsable = (entry, oldest) => !entry.flags && !entry.alternative_name && (!entry.prefix || prefixes.includes(entry.prefix))
    && parseFloat(String(entry.version_added).replace('≤', '')) <= oldest && !(parseFloat(entry.version_removed) <= oldest);
  return !feature?.__compat || Object.entries(OLDEST).every(([browser, oldest]) => [feature.__compat.support[browser]].flat().some((entry) => isUsable(entry, oldest)));
}

const findAll = (tree, name) => Object.entries(tree).flatMap(([key, branch]) => (key === '__compat' ? [] : [...key === name ? [branch] : [], ...findAll(branch, name)]));

/** A name may belong to several things. It is too new if none of them is old enough. */
const isTooNew = (features) => features.length > 0 && !features.some((feature) => isSupported(feature));

function tooNewInDeclaration({ property, value }, block) {
  const { properties, types } = data().css;
  const prefixes = ['-webkit-', '-moz-'].filter((prefix) => block.some((other) => other.property === prefix + property));
  const found = isSupported(properties[property], prefixes) ? [] : [property];
  walkSheet(value, ({ type, name, unit, value }) => {
    if (type === 'Function' && isTooNew(findAll(types, name))) found.push(`${name}()`);
    if (type === 'Identifier' && name !== 'auto' && property !== 'cursor' && found[0] !== property && !isSupported(properties[property]?.[name], prefixes)) found.push(name);
    if (type === 'Dimension' && /^([sdl]v|cq|r?lh)/.test(unit)) found.push(unit);
    if (type === 'Operator' && value === '/' && property === 'content' && !isSupported(properties.content.alt_text)) found.push('content with a /');
  });
  return found;
}

function tooNewInSheet(sheet) {
  const [{ selectors, 'at-rules': atRules }, found] = [data().css, []];
  walkSheet(parseSheet(sheet, { parseCustomProperty: true }), function look(node) {
    if (node.type === 'Atrule' && node.name === 'supports') return this.skip;
    if (node.type === 'Atrule' && !isSupported(atRules[node.name])) found.push(`@${node.name}`);
    if (node.type === 'FeatureRange') found.push('a range in a media query');
    if (node.type === 'NestingSelector' || node.type === 'Rule' && this.rule) found.push('nesting');
    if (/^Pseudo/.test(node.type) && !isSupported(selectors[node.name])) found.push(`:${node.name}`);
    if (node.type !== 'Block') return undefined;
    const block = node.children.toArray().filter(({ type }) => type === 'Declaration');
    // A browser that can't read a declaration keeps the one before it.
    const firsts = block.filter((declaration) => block.find(({ property }) => property === declaration.property) === declaration);
    found.push(...firsts.flatMap((declaration) => tooNewInDeclaration(declaration, block)));
    return undefined;
  });
  return found;
}

let members;

/** Every method, property and class of the web's APIs and of JavaScript, by name. */
function membersNamed(name) {
  if (!members) {
    members = new Map();
    const { api, javascript, webassembly } = data();
    for (const [owner, own] of [api, javascript.builtins, webassembly.api].flatMap(Object.entries)) {
      for (const [key, feature] of [[owner, own], ...Object.entries(own)]) members.set(key.replace(/_static$/, ''), [...members.get(key.replace(/_static$/, '')) ?? [], feature]);
    }
  }
  return members.get(name) ?? [];
}

/** The bindings name each API that the wasm calls, so this covers the Rust too. */
function tooNewInScript(script) {
  const found = [];
  // Safari 16 lacks a part of 2022.
  walkScript(parseScript(script, { ecmaVersion: 2021, sourceType: 'module' }), (node) => {
    const name = node.type === 'MemberExpression' && !node.computed ? node.property.name : node.type === 'Identifier' && /^[A-Z]..|^[a-z]+[A-Z]/.test(node.name) && node.name;
    // Shorter names are the wasm's own.
    if (name?.length > 2 && isTooNew(membersNamed(name))) found.push(name);
    if (node.regex?.pattern.match(/\(\?<[=!]/)) found.push('a lookbehind');
  });
  return found;
}

function tooNewInPage(html) {
  const { elements, global_attributes: attributes } = data().html;
  const markup = html.replace(/<script.*?<\/script>/gs, '').replace(/="[^"]*"/g, '');
  return [...markup.matchAll(/<([a-z]+)([^>]*)>/g)].flatMap(([, tag, names]) => [
    ...isSupported(elements[tag]) ? [] : [tag],
    ...names.split(' ').filter((name) => !isSupported(elements[tag]?.[name] ?? attributes[name])),
  ]);
}

const harmful = (names) => [...new Set(names)].filter((name) => !HARMLESS[name]);

test('the stylesheets use nothing that the oldest browsers lack', () => {
  expect(harmful(built(/\.css$/).flatMap(tooNewInSheet))).toEqual([]);
  const modern = 'a{color:light-dark(red,blue);height:1svh;user-select:none;scale:2;& b{top:0}}a:has(b){top:0}';
  expect(new Set(tooNewInSheet(modern))).toEqual(new Set(['light-dark()', 'svh', 'user-select', 'scale', 'nesting', ':has']));
});

test('nor do the scripts, and the web APIs that the wasm calls', () => {
  const inline = built(/\.html$/).flatMap((html) => [...html.matchAll(/<script[^>]*>(.*?)<\/script>/gs)].map(([, script]) => script));
  const scripts = [...new Set([...inline, ...built(/\.js$/)])];
  expect(scripts.length).toBeGreaterThan(4);
  expect(harmful(scripts.flatMap(tooNewInScript))).toEqual([]);
  expect(tooNewInScript('a.showPopover(); b.toSorted(); new OffscreenCanvas(); c.map()')).toEqual(['showPopover', 'toSorted', 'OffscreenCanvas']);
});

test('nor do the pages', () => {
  expect(harmful(built(/\.html$/).flatMap(tooNewInPage))).toEqual([]);
  expect(tooNewInPage('<search><div popover="auto" id="a">')).toEqual(['search', 'popover']);
});

test('what the guard looks for came with the oldest browsers, and an older one is told', async ({ newPage, page }) => {
  const since = (feature, browser) => parseFloat([feature.__compat.support[browser]].flat().at(-1).version_added);
  const { AbortSignal: { timeout_static: timeout }, TransformStream: stream } = data().api;
  for (const [browser, oldest] of Object.entries(OLDEST)) expect(Math.max(since(timeout, browser), since(stream, browser)), browser).toBe(oldest);

  const old = await newPage({ script: () => { delete AbortSignal.timeout; } });
  await warns(await visit(old, 'mowers/'), 'too old for the games, which need Chrome 103, Safari 16 or Firefox 102');
  await visit(page, 'mowers/');
  await expect(alerts(page)).toHaveCount(0);
});

test('every field has text of 16 px or more, so that iOS does not zoom in on it', async ({ open }) => {
  const page = await open('table/?pieces=6', { viewport: { width: 320, height: 640 } });
  await expect(page.locator('input[name=seed]')).toBeAttached();
  const sizes = await page.locator('input:not([type=file]), select').evaluateAll((all) => all.map((field) => parseFloat(getComputedStyle(field).fontSize)));
  expect(sizes.length).toBeGreaterThan(2);
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(16);
});
