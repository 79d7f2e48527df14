// The class list: the names as the program read them from a file and from the box, and the teacher's changes to those.

import { $, $$, $field, ask, formData, Problem, say, targetOf } from "./common.js";
import { accountOf, showProblem } from "./problem.js";
import { changed, form } from "./settings.js";
import { recall, stash } from "./store.js";

/**
 * @typedef {{text: string, level?: string, reason?: string}} Line a name, unless there is a reason to leave it out
 * @typedef {{choice: string, label: string, lines: Line[], notes: string[]}} Reading
 * @typedef {{readings: Reading[], doubtful: number}} List
 * @typedef {object} Roll
 * @property {string} text in the box
 * @property {{name: string, key: string}} [file] whose List is stashed
 * @property {string} [choice] of a reading: the file's, or else the box's
 * @property {Record<string, {ticked?: boolean, level?: string}>} edits by the key of a line
 * @property {{keys: string[], choice?: string}} [shown] the lines that the edits were made on
 */

/** @returns {Roll} */
const emptyRoll = () => ({ text: "", edits: {} });

let roll = emptyRoll();
let typed = { text: "", list: /** @type {List | undefined} */ (undefined) };
/** @type {(Line & {key: string})[]} */
let lines = [];

export const theRoll = () => roll;

/** @param {Roll} [other] */
export function useRoll(other) {
  roll = other ?? emptyRoll();
}

export function fillBox() {
  if ($("#roll")) $field("#make-names").value = roll.text;
}

/** @type {(names: string | File, signal?: AbortSignal) => Promise<List>} */
const read = async (names, signal) => (await ask("/page/names", { body: formData([["names", names]]), signal })).json();

/** @param {Line & {key: string}} line */
const asEdited = (line) => ({ ticked: !line.reason, level: line.level ?? "", ...roll.edits[line.key] });

const ticked = () => lines.filter((line) => asEdited(line).ticked);

/** @param {string[]} levels one for each pupil who is ticked */
export function giveLevels(levels) {
  for (const [i, { key }] of ticked().entries()) roll.edits[key] = { ...roll.edits[key], level: levels[i] };
}

/**
 * moveEdits keeps a pupil's edits when her name is respelt, or read from another column.
 * It drops the rest: a change to one class's Ann must not wait for another's.
 */
function moveEdits() {
  const keys = lines.map((line) => line.key);
  const { keys: before = [], choice } = roll.shown ?? {};
  const respelt = keys.filter((key, i) => key !== before[i]).length === 1;
  const byPlace = keys.length === before.length && (respelt || choice !== roll.choice);
  const moved = keys.map((key, i) => [key, roll.edits[byPlace ? before[i] : key]]);
  roll.edits = Object.fromEntries(moved.filter(([, edit]) => edit));
  roll.shown = { keys, choice: roll.choice };
}

/**
 * readPupils shows the list, and returns the fields of those who are ticked.
 * @param {AbortSignal} signal
 * @returns {Promise<[string, string][]>}
 */
export async function readPupils(signal) {
  if (!$("#roll")) return [];
  const { text } = roll;
  if (typed.text !== text) typed = { text, list: text.trim() ? await read(text, signal) : undefined };
  signal.throwIfAborted();
  /** @type {List[]} */
  const [main, ...others] = [roll.file && recall(roll.file.key), typed.list].filter(Boolean);
  const chosen = main?.readings.find(({ choice }) => choice === roll.choice);
  $("#roll").hidden = !main || (!chosen && main.doubtful > 0);
  if (!main) return [];
  if (!chosen && main.doubtful) throw doubtOf(main);
  showList(main, [chosen ?? main.readings[0], ...others.map((list) => list.readings[0])]);
  if (ticked().length === 0) throw new Problem({ field: "names", message: say($("#roll").dataset.nobody) });
  return ticked().flatMap((line) =>
    /** @type {[string, string][]} */ ([["pupil", line.text], ["pupil-level", asEdited(line).level]]));
}

/** @param {List} list */
function doubtOf({ readings, doubtful }) {
  const fixes = readings.slice(0, doubtful).map(({ label, choice }) => ({
    label,
    act() {
      roll.choice = choice;
      changed();
    },
  }));
  const { doubt, stuck } = $("#roll").dataset;
  return new Problem({ field: "names", message: say(doubt), summary: stuck, fixes });
}

/**
 * @param {List} main
 * @param {Reading[]} readings
 */
function showList(main, readings) {
  const seen = new Map();
  lines = readings.flatMap((reading) => reading.lines).map((line) => {
    seen.set(line.text, (seen.get(line.text) ?? 0) + 1);
    return { ...line, key: `${seen.get(line.text)} ${line.text}` };
  });
  moveEdits();

  const menu = $field("#names-column");
  menu.replaceChildren(...main.readings.map(({ label, choice }) => new Option(label, choice)));
  Object.assign(menu, { value: readings[0].choice, hidden: main.readings.length < 2 });
  const last = lines.findLastIndex((line) => asEdited(line).ticked);
  const shifts = lines.some((line, i) => i < last && asEdited(line).ticked === Boolean(line.reason));
  const notes = [...readings.flatMap((reading) => reading.notes), ...shifts ? [$("#roll").dataset.shifted] : []];
  $("#roll-notes").textContent = notes.join("\n");

  // Rows are reused, so that the one in use keeps the focus.
  const list = $("#roll-lines");
  const template = /** @type {HTMLTemplateElement} */ ($("#roll template"));
  while (list.children.length < lines.length) list.append($("li", template.content).cloneNode(true));
  for (const [i, row] of $$("li", list).entries()) {
    if (lines[i]) showLine(row, lines[i], $("select", template.content).ariaLabel);
    else row.remove();
  }
  const count = ticked().length;
  $("#roll-count").textContent = say($("#roll-count").dataset.words, count);
  const left = count < lines.length && say($("#roll-source").dataset.left, lines.length - count);
  $("#roll-source").textContent = [left, roll.file?.name].filter(Boolean).map((text) => `· ${text}`).join(" ");
}

/**
 * @param {HTMLElement} row
 * @param {Line & {key: string}} line
 * @param {string | null} levelLabel
 */
function showLine(row, line, levelLabel) {
  const { ticked: isTicked, level } = asEdited(line);
  row.dataset.key = line.key;
  $field("input", row).checked = isTicked;
  $("span", row).textContent = line.text;
  $("small", row).textContent = isTicked ? "" : line.reason ?? "";
  Object.assign($("select", row), { value: level, hidden: !isTicked, ariaLabel: say(levelLabel, line.text) });
}

/** @param {HTMLInputElement} input */
async function readFile(input) {
  const [file] = input.files ?? [];
  input.value = "";
  if (!file) return;
  input.ariaBusy = "true";
  try {
    roll = { ...emptyRoll(), file: { name: file.name, key: stash(await read(file)) } };
    fillBox();
    changed();
  } catch (error) {
    showProblem($("#make"), { ...accountOf(error), field: "names" });
  }
  input.ariaBusy = null;
}

// These hear of a change before the tab does, which listens further out.
form.addEventListener("input", (event) => {
  const target = targetOf(event);
  const key = target.closest("li")?.dataset.key;
  const edit = target.type === "checkbox" ? { ticked: target.checked } : { level: target.value };
  if (key) roll.edits[key] = { ...roll.edits[key], ...edit };
  if (target.id === "make-names") roll.text = target.value;
  if (target.id === "names-column") roll.choice = target.value;
  if (target.id === "names-file") readFile(target);
});
form.addEventListener("click", (event) => {
  const { id } = targetOf(event);
  if (id === "pick-names") $("#names-file").click();
  if (id !== "forget-names") return;
  useRoll();
  fillBox();
  $("#make-names").focus();
  changed();
});
