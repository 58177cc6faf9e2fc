// Runs in the head of every page, before the stylesheet, so the theme never flashes.
{
  const root = document.documentElement;
  const { base, program, offline } = root.dataset;
  const wasm = program && fetch(`${program}_bg.wasm`);

  try {
    root.dataset.theme = localStorage.getItem(`recess:${base}:setting/theme`) ?? '';
    // From the offline copy the game is moments away, and drawing its picture first would delay it.
    if (navigator.serviceWorker?.controller) root.dataset.instant = '';
  } catch {
    // Storage is blocked. The game says so when it has something to save.
  }
  if (location.pathname.endsWith('/index.html')) {
    history.replaceState(null, '', location.href.replace('/index.html', '/'));
  }

  const parsed = new Promise((done) => addEventListener('DOMContentLoaded', done));
  const loaded = new Promise((done) => addEventListener('load', done));

  // The program's bindings are at the end of the page, and hand over their way to start it.
  /** @type {(options: object) => Promise<void>} */
  let init;
  addEventListener('bindings', (event) => { init = /** @type {CustomEvent} */ (event).detail; });
  const start = async () => {
    await Promise.all([wasm, parsed]);
    await init({ module_or_path: wasm });
  };
  const apologise = async () => {
    await parsed;
    const alert = Object.assign(document.createElement('p'), { className: 'alert', role: 'alert' });
    alert.textContent = 'The game failed to load. It needs WebAssembly and, the first time, a connection. Reload to try again: your saves are safe.';
    document.body.prepend(alert);
  };

  // The worker downloads the whole site, so it waits until this page has what it needs.
  Promise.all([loaded, program && start().catch(apologise)]).then(() => {
    if (offline !== undefined) setTimeout(() => navigator.serviceWorker?.register(`${base}sw.js`).catch(() => {}), 600);
  });
}
