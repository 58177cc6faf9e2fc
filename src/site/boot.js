// Runs in the head of every page, before the stylesheet, so the theme never flashes.
{
  const root = document.documentElement;
  const { base, program, part, offline } = root.dataset;

  /**
   * A host may not know wasm's media type. Its own reply is better, as browsers cache what they compile from it.
   * @param {Response} reply
   */
  const asWasm = (reply) => (reply.headers.get('content-type') === 'application/wasm' ? reply : new Response(reply.body, { headers: { 'content-type': 'application/wasm' } }));

  // The program is a main module, and another for each part.
  /** @type {Map<string, Promise<WebAssembly.Module | void>>} A download that fails gives nothing. */
  const downloads = new Map();
  /** @param {string} name @param {RequestCache} [cache] */
  const request = (name, cache) => downloads.set(name, WebAssembly.compileStreaming(fetch(`${program}_${name}.wasm`, { cache }).then(asWasm)).catch(() => {}));

  const main = program && fetch(`${program}_bg.wasm`);
  if (part && window.WebAssembly) request(part);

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

  /** @type {Set<string>} */
  const failed = new Set();

  /**
   * Waits for a part, and links it to the main module. Says whether that worked.
   * @param {string} name @param {WebAssembly.Imports} imports
   */
  const link = async (name, imports) => {
    // After a failure, the browser may have kept the host's error page.
    if (!downloads.has(name)) request(name, failed.has(name) ? 'reload' : 'default');
    const module = await downloads.get(name);
    if (module) return WebAssembly.instantiate(module, imports).then(() => true, () => false);
    failed.add(name);
    downloads.delete(name);
    return false;
  };

  /**
   * The script at the end of the page (see link.rs) hands this over. `run` calls the program's `main`.
   * @type {(linker: typeof link) => { imports: WebAssembly.Imports, run(instance: WebAssembly.Instance): void }}
   */
  let bind;
  addEventListener('bindings', (event) => { bind = /** @type {CustomEvent} */ (event).detail; });

  /**
   * Whether a database has anything in it. Looking creates none.
   * @param {string} name
   * @returns {Promise<boolean>}
   */
  const isFilled = (name) => new Promise((answer) => {
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => opening.transaction?.abort();
    opening.onerror = (event) => { event.preventDefault(); answer(false); };
    opening.onsuccess = () => {
      const store = opening.result.objectStoreNames.item(0);
      if (store) opening.result.transaction(store).objectStore(store).openKeyCursor().onsuccess = function () { answer(this.result !== null); };
      else answer(false);
      opening.result.close();
    };
  });

  /** Tells the program what is stored here, and starts on the parts that it will then need. */
  const survey = async () => {
    const name = `recess:${base}:`;
    /** @param {RegExp} pattern */
    const hasKey = async (pattern) => Object.keys(localStorage).some((key) => key.startsWith(name) && pattern.test(key.slice(name.length)));
    /** @param {Promise<boolean>[]} looks Any that is blocked has found nothing. */
    const any = async (...looks) => (await Promise.all(looks.map((look) => look.catch(() => false)))).includes(true);
    const [hasOld, hasNew] = await Promise.all([
      any(hasKey(/^(save|results|aside|journal)\//), isFilled(name)),
      any(hasKey(/^unsaved\//), isFilled(`${name}2`)),
    ]);
    root.dataset.stored = hasOld ? 'old' : hasNew ? 'saves' : 'nothing';
    if (hasOld || hasNew) request('store');
    if (hasOld) request('archive');
  };

  /** @param {Promise<Response>} main */
  const start = async (main) => {
    const [reply] = await Promise.all([main, survey(), parsed]);
    const { imports, run } = bind(link);
    // In a release, wasm-opt has moved every import to one module, `a`.
    imports.a = Object.assign({}, ...Object.values(imports));
    run((await WebAssembly.instantiateStreaming(asWasm(reply), imports)).instance);
  };

  const apologise = async () => {
    await parsed;
    const alert = Object.assign(document.createElement('p'), { className: 'alert' });
    alert.setAttribute('role', 'alert');
    // An empty address is the page's own without its fragment, so the link always loads it again.
    const reload = Object.assign(document.createElement('a'), { href: '', textContent: 'Reload' });
    alert.append('The game failed to load. It needs WebAssembly and, the first time, a connection. ', reload, ' to try again: your saves are safe.');
    document.body.prepend(alert);
  };

  // So that the way back from a game's help keeps the game's mode.
  if (!program) parsed.then(() => document.querySelectorAll('a[data-back]').forEach((link) => {
    /** @type {HTMLAnchorElement} */ (link).search = location.search;
  }));

  // The worker downloads the whole site, so it waits until this page has what it needs.
  Promise.all([loaded, main && start(main).catch(apologise)]).then(() => {
    if (offline !== undefined) setTimeout(() => navigator.serviceWorker?.register(`${base}sw.js`).catch(() => {}), 600);
  });
}
