// Chromium, able to reach nothing but loopback.
import { chromium } from '@playwright/test';
import { findProgram, program } from './programs.js';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 640 } };
export const SIDEWAYS_PHONE = { ...PHONE, viewport: { width: 844, height: 390 } };
/** A phone whose browser leaves the page so much room. */
export const phone = (width, height) => ({ ...PHONE, viewport: { width, height } });
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** A name for loopback that is no secure context, as a school's own server is not. */
export const PLAIN_HOST = 'school.test';

const wholeBrowser = () => process.env.CHROMIUM || program('chromium', 'chromium-browser', 'google-chrome');

/** The same engine without the browser's windows, which opens a profile for a third of the CPU. Set it empty to do without. */
const HEADLESS_SHELL = process.env.HEADLESS_SHELL ?? findProgram('chromium-headless-shell');

const QUIET = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic', '--disable-gpu',
  '--no-proxy-server', `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`];

const QUICK = [
  // A tab keeps its compositor from one document to the next. This replaces Playwright's own list, so it repeats the first name.
  '--enable-features=CDPScreenshotNewSurface,RenderDocument:level/crashed-frame',
  // Otherwise `toBlob` waits for an idle moment, which can take seven seconds to come.
  '--enable-blink-features=NoIdleEncodingForWebTests',
];

/** Launch options for the tests. */
export const forTests = () => ({ executablePath: HEADLESS_SHELL || wholeBrowser(), args: [...QUIET, ...QUICK] });

/** The browser as players have it, for the benchmarks. */
export const asPlayersHave = () => ({ executablePath: wholeBrowser(), args: QUIET });
export const launch = () => chromium.launch(asPlayersHave());
