// Every request and every navigation of the page. Nothing else knows whether it
// came from the server or from the single file, whose start swaps the host.
// An address is always spelt as on the server: "/?preset=class#check-and-solve".

/**
 * @typedef {object} Host
 * @property {(url: string, init: RequestInit, onProgress?: Progress) => Promise<Response>} send
 * @property {() => string} address the one in force
 * @property {(address: string) => string} hrefOf
 * @typedef {(done: number, total: number) => void} Progress
 */

/** @type {Host} */
let host = {
  send: (url, init) => fetch(url, init),
  address: () => location.pathname + location.search + location.hash,
  hrefOf: (address) => address,
};

/** @param {Host} other */
export function useHost(other) {
  host = other;
}

/**
 * request is fetch for the page's routes. Aborting it stops the work.
 * @param {string} url
 * @param {{body?: URLSearchParams | FormData, signal?: AbortSignal, priority?: RequestPriority,
 *   onProgress?: Progress}} [options]
 */
export function request(url, { body, signal, priority, onProgress } = {}) {
  const headers = { Accept: "application/json", "Accept-Language": document.documentElement.lang };
  return host.send(url, { method: body ? "POST" : "GET", body, headers, signal, priority }, onProgress);
}

/** Only its path, query and fragment mean anything. */
export const address = () => new URL(host.address(), "page://magicsquare");

/** entryState returns what go stored with the present entry of the history. */
export const entryState = () => history.state;

/**
 * go adds an entry to the history, or replaces the present one. It loads nothing.
 * @param {string} to
 * @param {{replace?: boolean, state?: unknown}} [options]
 */
export function go(to, { replace = false, state = null } = {}) {
  history[replace ? "replaceState" : "pushState"](state, "", host.hrefOf(to));
}

/**
 * onTravel hears of Back, Forward, and an edit of the address that loads nothing.
 * @param {() => void} listener
 */
export function onTravel(listener) {
  addEventListener("popstate", () => listener());
}

/**
 * load starts the page afresh at an address.
 * @param {string} [to] by default the present one
 */
export function load(to) {
  if (to) go(to);
  location.reload();
}

/**
 * save hands a file to the browser as a download.
 * @param {Blob} file
 * @param {string} name
 */
export function save(file, name) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}
