// Stand-ins for what browsers, add-ons and full disks do. Each runs in the page, as a `script` or by `evaluate`.

/**
 * Stamps every later event a second later. The site tells a slip from a second press by these stamps,
 * so this stands for a pause, costs no time, and leaves the games' clocks alone.
 */
export function postdateEvents(milliseconds = 1000) {
  if (!window.postdated) {
    const { get } = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp');
    Object.defineProperty(Event.prototype, 'timeStamp', { get() { return get.call(this) + window.postdated; } });
  }
  window.postdated = (window.postdated ?? 0) + milliseconds;
}

/** Stamps every later event alike, until `postdateEvents` moves them on. A busy machine then can't stretch a gesture. */
export function freezeEvents() {
  const now = performance.now();
  window.postdated = (window.postdated ?? 0) + 1000;
  Object.defineProperty(Event.prototype, 'timeStamp', { get: () => now + window.postdated });
}

export function blockCanvasReads() {
  const refuse = () => { throw new DOMException('', 'SecurityError'); };
  Object.assign(CanvasRenderingContext2D.prototype, { getImageData: refuse, isPointInPath: refuse });
  Object.assign(HTMLCanvasElement.prototype, { toDataURL: refuse, toBlob: refuse });
}

/** A share sheet, which leaves what it was given in `window.shared`. */
export function acceptSharing() {
  navigator.share = async (shared) => { window.shared = shared; };
}

/** No share sheet, and a clipboard that takes anything. */
export function acceptCopying() {
  navigator.share = undefined;
  Object.defineProperty(navigator, 'clipboard', { value: { writeText: async () => {} } });
}

/** No share sheet, and a clipboard that refuses. */
export function denySharing() {
  navigator.share = undefined;
  const writeText = () => Promise.reject(new DOMException('', 'NotAllowedError'));
  Object.defineProperty(navigator, 'clipboard', { value: { writeText } });
}

/** Has the database refuse whatever `isRefused(value)`, as a full disk does, until `window.makeRoom()`. */
export function fillStorage() {
  const { put } = IDBObjectStore.prototype;
  window.isRefused ??= () => true;
  window.makeRoom = () => { IDBObjectStore.prototype.put = put; };
  IDBObjectStore.prototype.put = function refusing(value, key) {
    if (window.isRefused(value)) throw new DOMException('', 'QuotaExceededError');
    return put.call(this, value, key);
  };
}

/** Lists the site's connections to its database in `window.connections`. */
export function watchConnections() {
  const { transaction } = IDBDatabase.prototype;
  window.connections = new Set();
  IDBDatabase.prototype.transaction = function watched(...details) {
    window.connections.add(this);
    return transaction.apply(this, details);
  };
}

/** A tab that hears nothing from the others. */
export function deafen() {
  delete window.BroadcastChannel;
}
