// What both tabs need: finding and making elements, and asking the program.
// Text only ever enters the page through textContent, so it stays text.

import { request } from "./host.js";

export const language = document.documentElement.lang;

/** @type {(selector: string, within?: ParentNode) => HTMLElement} */
export const $ = (selector, within = document) => /** @type {HTMLElement} */ (within.querySelector(selector));

/** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
export const $$ = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** $field and $$fields find inputs, and the menus, boxes and buttons that are used as those are. */
export const $field = /** @type {(selector: string, within?: ParentNode) => HTMLInputElement} */ ($);
export const $$fields = /** @type {(selector: string, within?: ParentNode) => HTMLInputElement[]} */ ($$);

/** @param {Event} event */
export const targetOf = (event) => /** @type {HTMLInputElement} */ (event.target);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export const element = (tag, properties = {}) => Object.assign(document.createElement(tag), properties);

const plurals = new Intl.PluralRules(language);

/**
 * say fills in a sentence's {1}, {2} and so on, and for {1|name|names} the word that agrees with that count.
 * @param {string | null | undefined} sentence
 * @param {...(string | number)} values
 */
export const say = (sentence, ...values) =>
  (sentence ?? "").replace(/\{(\d)(?:\|([^|}]*)\|([^}]*))?\}/g, (_, n, one, other) => {
    if (one === undefined) return String(values[n - 1]);
    return plurals.select(Number(values[n - 1])) === "one" ? one : other;
  });

/**
 * A Fix gives a field other values, or else does something of its own.
 * @typedef {{label: string, field?: string, values?: string[], act?: () => void}} Fix
 * @typedef {{message: string, field?: string, summary?: string, fixes?: Fix[], row?: number, column?: number}} Account
 */

/** A Problem is the program's account of an error. */
export class Problem extends Error {
  /** @param {Account} account */
  constructor(account) {
    super(account.message);
    this.account = account;
  }
}

/** @type {typeof request} */
export async function ask(url, options) {
  const response = await request(url, options);
  if (!response.ok) throw new Problem(await response.json());
  return response;
}

/**
 * formData carries texts at their own size, where an encoded form may triple it.
 * @param {Iterable<[string, string | Blob]>} fields
 */
export function formData(fields) {
  const data = new FormData();
  for (const [name, value] of fields) data.append(name, value);
  return data;
}

/**
 * latest returns a way to start tasks so that each drops the one before, which stops its work.
 * @returns {(task?: (signal: AbortSignal) => Promise<unknown>, delay?: number) => Promise<void>}
 */
export function latest() {
  let running = new AbortController();
  return async (task, delay) => {
    running.abort();
    const { signal } = (running = new AbortController());
    if (delay) await new Promise((resolve) => setTimeout(resolve, delay));
    if (!signal.aborted) await task?.(signal);
  };
}

export const typingPause = 250;

/**
 * A number field hides text that is no number; "?" gets it refused, not ignored.
 * @param {HTMLInputElement} input
 */
export const valueOf = (input) => (input.validity.badInput ? "?" : input.value);

/** @param {HTMLElement} form */
export function fieldsOf(form) {
  const fields = new URLSearchParams({ lang: language });
  for (const input of /** @type {Iterable<HTMLInputElement>} */ (/** @type {HTMLFormElement} */ (form).elements)) {
    if (!input.name || (input.type === "radio" && !input.checked)) continue;
    fields.append(input.name, input.type === "checkbox" && !input.checked ? "" : valueOf(input));
  }
  return fields;
}

/**
 * showCommand keeps each flag whole, so that no line ends between its two hyphens.
 * @param {HTMLElement} tab
 * @param {string} command
 */
export function showCommand(tab, command) {
  $(".command", tab).hidden = !command;
  const pieces = command.split(/ (?=--|magicsquare )/).flatMap((text) => [element("span", { textContent: text }), " "]);
  $(".command code", tab).replaceChildren(...pieces.slice(0, -1));
}
