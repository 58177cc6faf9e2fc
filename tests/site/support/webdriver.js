// Firefox and WebKit, each behind a driver that is started here, on loopback.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { Capabilities, WebDriver } from 'selenium-webdriver';
import { Executor, HttpClient } from 'selenium-webdriver/http/index.js';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { FIREFOX_102, currentFirefox, findProgram, program } from './programs.js';

/** With no name look-ups Firefox reaches only loopback. The rest keep it from trying. */
const QUIET_FIREFOX = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.normandy.enabled': false,
  'browser.region.update.enabled': false,
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.update.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
};

const firefox = (port, driver, binary) => ({
  command: [driver, '--host=127.0.0.1', `--port=${port}`, '--websocket-port=0'],
  capabilities: { 'moz:firefoxOptions': { binary, args: ['-headless'], prefs: QUIET_FIREFOX } },
});

const SETUPS = {
  firefox: (port) => firefox(port, program('geckodriver'), currentFirefox()),
  'firefox-102': (port) => firefox(port, program(`${FIREFOX_102}/geckodriver`), program(`${FIREFOX_102}/FirefoxApp/firefox`)),
  // The driver knows where its own MiniBrowser is.
  webkit: (port) => ({
    command: [program('WebKitWebDriver'), '--host=127.0.0.1', `--port=${port}`],
    capabilities: { proxy: { proxyType: 'direct' } },
    needsDisplay: true,
    // Xvfb has no GPU, and imitating one triples WebKit's CPU time.
    settings: { WEBKIT_DISABLE_COMPOSITING_MODE: '1', WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1' },
  }),
};

const USUAL = findProgram(FIREFOX_102) ? 'firefox,firefox-102,webkit' : 'firefox,webkit';
export const ENGINES = (process.env.ENGINES ?? USUAL).split(',').map((name) => name.trim()).filter(Boolean);

async function freePort() {
  const server = net.createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts an engine with a clean profile. `stop` ends all that was started, and removes its files. */
export async function start(engine) {
  if (!SETUPS[engine]) throw new Error(`ENGINES takes ${Object.keys(SETUPS).join(', ')}, not ${engine}.`);
  const port = await freePort();
  const { command, capabilities, needsDisplay, settings } = SETUPS[engine](port);
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), `recess-${engine}-`));
  const env = { ...process.env, XDG_CACHE_HOME: folder, XDG_DATA_HOME: folder, NO_AT_BRIDGE: '1', ...settings };
  const children = [];
  const run = ([file, ...args], stdio) => {
    children.unshift(spawn(file, args, { env, stdio }));
    return children[0];
  };
  let driver;
  const stop = async () => {
    try {
      await driver?.quit();
    } finally {
      for (const child of children) if (child.kill()) await once(child, 'exit');
      // The engine's own children may still be writing their caches. What they leave is in the temporary folder.
      await fs.promises.rm(folder, { recursive: true, force: true, maxRetries: 5 }).catch(() => {});
    }
  };
  try {
    if (needsDisplay && !env.DISPLAY) {
      // Xvfb picks a free display, and prints its number when it is ready.
      const xvfb = run([program('Xvfb'), '-displayfd', '1', '-screen', '0', '1400x1100x24', '-nolisten', 'tcp'], ['ignore', 'pipe', 'ignore']);
      env.DISPLAY = `:${parseInt(await once(xvfb.stdout, 'data', { signal: AbortSignal.timeout(30_000) }))}`;
    }
    run(command, 'ignore');
    const url = `http://127.0.0.1:${port}`;
    await waitForServer(url, 30_000);
    driver = await WebDriver.createSession(new Executor(new HttpClient(url)), new Capabilities(capabilities));
    await driver.manage().window().setRect({ width: 1280, height: 950 });
    return { driver, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
