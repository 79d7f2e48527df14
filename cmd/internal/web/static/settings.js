// The form of settings: reading it, and having the program write another. A book's sections are part of it.

import { $, $$, $$fields, $field, ask, fieldsOf, language, targetOf, valueOf } from "./common.js";
import { recall } from "./store.js";

export const form = $("#settings");

export const presetName = () => $field("[name=preset]", form).value;

export const newSeed = () => String(Math.floor(Math.random() * 1e6));

export function readSettings() {
  const fields = fieldsOf(form);
  for (const section of $$("#sections .section")) {
    const [order, what, count, flags, name] = $$fields("[data-piece]", section).map(valueOf);
    // A comma that touches a letter would start a flag.
    const named = name.trim() && `name=${name.replace(/,(?=-*[A-Za-z])/g, ", ")}`;
    fields.append("section", [`${order}:${what}:${count}`, flags, named].filter(Boolean).join(","));
  }
  return fields;
}

/**
 * loadSettings brings in the controls of a preset, set as some fields say.
 * @param {URLSearchParams} fields
 * @param {AbortSignal} signal
 */
export async function loadSettings(fields, signal) {
  fields.set("lang", language);
  const page = new DOMParser().parseFromString(await (await ask(`/?${fields}`, { signal })).text(), "text/html");
  signal.throwIfAborted();
  const unfolded = fields.get("preset") === presetName() && $("details[open]", form);
  if (unfolded) $("#settings details", page).setAttribute("open", "");
  for (const part of ["#settings", "#parts", "#preset-name", "#reroll"]) {
    $(part).replaceChildren(...$(part, page).childNodes);
  }
  choosePaper(fields);
}

const letterRegions = ["US", "CA", "MX", "PH", "CL", "CO", "VE", "CR", "GT", "PR"];

/**
 * choosePaper swaps A4 for the paper last chosen, or the region's, unless the fields ask for one.
 * @param {URLSearchParams} fields
 */
export function choosePaper(fields) {
  const paper = $field("#make-paper");
  const regional = letterRegions.some((region) => navigator.language.split("-").slice(1).includes(region));
  if (paper?.value === "a4" && !fields.has("paper")) paper.value = recall("paper") ?? (regional ? "letter" : "a4");
}

function addSection() {
  const last = $("#sections .section:last-child");
  const copy = /** @type {HTMLElement} */ (last.cloneNode(true));
  const values = $$fields("[data-piece]", last).map((input) => (input.dataset.piece === "name" ? "" : input.value));
  for (const [i, input] of $$fields("[data-piece]", copy).entries()) input.value = values[i];
  last.after(copy);
  $("select", copy).focus();
}

/** changed tells of a change to the settings that no control has told of. */
export const changed = () => form.dispatchEvent(new Event("input", { bubbles: true }));

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("click", (event) => {
  const target = targetOf(event);
  if (target.matches("#add-section")) {
    addSection();
    changed();
  } else if (target.matches(".remove-section")) {
    target.closest(".section")?.remove();
    $("#add-section").focus();
    changed();
  }
});
