// Runs in the head of every page, before the stylesheet, so the theme never flashes.
{
  const root = document.documentElement;
  const { part, offline } = root.dataset;

  // The pages link to each other by relative addresses, which need their own to end in a slash.
  if (!/(\/|\.html)$/.test(location.pathname) && !root.dataset.base?.startsWith('/')) {
    history.replaceState(null, '', `${location.pathname}/${location.search}${location.hash}`);
  }
  // The router changes the address, so the program is given whole paths.
  for (const name of ['base', 'art', 'program']) {
    const relative = root.dataset[name];
    if (relative) root.dataset[name] = new URL(relative, location.href).pathname;
  }
  const { base, program } = root.dataset;
  // Whoever came by a page's file name may be on a host that has no other name for it.
  const index = location.pathname.endsWith('/index.html') ? 'index.html' : '';
  root.dataset.index = index;

  /** @param {string} name @param {RequestCache} [cache] */
  const compile = async (name, cache) => {
    const reply = await fetch(`${program}_${name}.wasm`, { cache });
    // Only Firefox has `oscpu`. On two cores, with many modules to optimise, its background compiler locks up for good.
    if ('oscpu' in navigator) return new WebAssembly.Module(await reply.arrayBuffer());
    // A host may not know wasm's media type. Its own reply is better, as browsers cache what they compile from it.
    const isTyped = reply.headers.get('content-type') === 'application/wasm';
    return WebAssembly.compileStreaming(isTyped ? reply : new Response(reply.body, { headers: { 'content-type': 'application/wasm' } }));
  };

  // The program is a main module, and another for each part.
  /** @type {Map<string, Promise<WebAssembly.Module | void>>} A download that fails gives nothing. */
  const downloads = new Map();
  /** @param {string} name @param {RequestCache} [cache] */
  const request = (name, cache) => downloads.set(name, compile(name, cache).catch(() => {}));

  const isFile = location.protocol === 'file:';
  const main = program && (isFile ? Promise.reject() : compile('bg'));
  if (part && !isFile) request(part);

  try {
    root.dataset.theme = localStorage.getItem(`recess:${base}:setting/theme`) ?? '';
    // From the offline copy the game is moments away, and drawing its picture first would delay it.
    if (program && navigator.serviceWorker?.controller) {
      root.dataset.instant = '';
      request('store');
    }
  } catch {
    // Storage is blocked. The game says so when it has something to save.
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
   * Whether a database has anything in it.
   * @param {string} name
   * @param {string} [newStore] Creates the database if it isn't there. Left for later, that could be
   * cut short by Safari's page cache, which then keeps every other page out of it.
   * @returns {Promise<boolean>}
   */
  const isFilled = (name, newStore) => new Promise((answer) => {
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => (newStore ? opening.result.createObjectStore(newStore) : opening.transaction?.abort());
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
      any(hasKey(/^unsaved\//), isFilled(`${name}2`, 'entries')),
    ]);
    root.dataset.stored = hasOld ? 'old' : hasNew ? 'saves' : 'nothing';
    if ((hasOld || hasNew) && !downloads.has('store')) request('store');
    if (hasOld) request('archive');
  };

  /** @param {Promise<WebAssembly.Module>} main */
  const start = async (main) => {
    const [module] = await Promise.all([main, survey(), parsed]);
    const { imports, run } = bind(link);
    // In a release, wasm-opt has moved every import to one module, `a`.
    imports.a = Object.assign({}, ...Object.values(imports));
    run(await WebAssembly.instantiate(module, imports));
  };

  /** Shows the message that frame.rs has for the cause. */
  const apologise = async () => {
    await parsed;
    const cause = isFile ? 'from-file' : window.origin === 'null' ? 'sandboxed' : 'not-started';
    const message = document.getElementById(cause);
    // A link would need the frame's leave, and its tab would have the same sandbox.
    if (cause === 'sandboxed') message?.append(location.href);
    message?.removeAttribute('hidden');
    message?.setAttribute('role', 'alert');
  };

  parsed.then(() => {
    document.querySelectorAll('a').forEach((anchor) => {
      if (anchor.pathname.endsWith('/') && index) anchor.pathname += index;
      // So that the way back from a game's help keeps the game's mode.
      if ('back' in anchor.dataset) anchor.search = location.search;
    });
    // The browser looks for these again as the address changes.
    document.querySelectorAll('link').forEach((tag) => {
      if (/icon|manifest/.test(tag.rel)) tag.href = tag.href.replace(/(?=\.webmanifest$)/, index && '-index');
    });
  });

  const goOffline = async () => {
    const { serviceWorker } = navigator;
    // Back from the back-forward cache after an update, its release's files may have been dropped.
    if (serviceWorker.controller) serviceWorker.oncontrollerchange = () => addEventListener('pageshow', (event) => event.persisted && location.reload());
    // The worker downloads the whole site, so it waits until this page has what it needs.
    await Promise.all([loaded, started]);
    await new Promise((done) => setTimeout(done, 600));
    await serviceWorker.register(`${base}sw.js`);
  };

  const started = main && start(main).catch(apologise);
  // There is no service worker over plain HTTP, or in some frames.
  if (offline !== undefined) goOffline().catch(() => {});
}
