// The tab that makes things. The server turns the form into a plan, and the
// preview and the downloads are fetched from the plan's addresses.

import {
  $, $$, clearProblem, element, fieldsOf, language, latest, post, recall, remember, say,
  showCommand, showMessage, showProblem, typingPause, valueOf,
} from "./common.js";

const tab = $("#make");
const form = $("#settings");
const desk = $("#desk");
const preview = $("#preview");

let page = 1;
let pages = 1;
let shown = null; // the plan behind the preview, with its texts; null while there is none
let settled; // resolves when the latest change has been previewed

const namesKey = () => `names.${form.elements.preset.value}`;
const atPage = (url, paged) => (paged ? `${url}&page=${page}` : url);

const show = latest(async (signal) => {
  $("#stuck").hidden = true;
  try {
    const fields = fieldsOf(form);
    for (const section of $$("#sections .section")) fields.append("section", $$("[data-part]", section).map(valueOf).join(":"));
    const plan = await (await post("/page/plan", fields, signal)).json();
    plan.body = new URLSearchParams(plan.texts.map((name) => [name, fields.get(name)]));
    showPlan(plan);
    await showPreview(plan, signal);
    shown = plan;
    clearProblem(tab);
  } catch (error) {
    if (signal.aborted) return;
    $("#notes").replaceChildren();
    showProblem(tab, error);
    $("#stuck").textContent = $(".field ~ .problem", tab) ? $("#stuck").dataset.setting : $(".problem p", tab).textContent;
    $("#stuck").hidden = false;
  }
  for (const button of $$("#download, #other-downloads button")) button.disabled = !shown;
  desk.setAttribute("aria-busy", "false");
});

function refresh(delay = 0) {
  shown = null;
  desk.setAttribute("aria-busy", "true");
  remember(namesKey(), form.elements.names?.value);
  if (form.elements.seed?.value === "" && document.activeElement !== form.elements.seed) drawSeed();
  settled = show(delay);
}

function drawSeed() {
  form.elements.seed.value = Math.floor(Math.random() * 1e6);
}

function showPlan(plan) {
  history.replaceState(null, "", plan.address + location.hash);
  for (const field of $$(".field", form)) field.hidden = plan.idle.includes(field.dataset.field);
  showCommand(tab, plan.command);
  $("#reroll").textContent = form.dataset.reroll;
  $("#reroll").hidden = !form.elements.seed || plan.idle.includes("seed");
  const [main, ...others] = plan.downloads;
  $("#download").textContent = main.label;
  $("#other-downloads").replaceChildren(...others.map(({ label }, i) =>
    element("button", { type: "button", className: "link", textContent: label, onclick: (event) => download(i + 1, event.target) })));
}

async function showPreview(plan, signal) {
  let response;
  try {
    response = await post(atPage(plan.preview, plan.paged), plan.body, signal);
  } catch (error) {
    if (error.option !== "page" || page === 1) throw error;
    page = 1; // the document has become shorter
    return showPreview(plan, signal);
  }
  const picture = await response.blob();
  const alt = await describe(picture);
  const next = element("img", { src: URL.createObjectURL(picture) });
  await next.decode();
  URL.revokeObjectURL(signal.aborted ? next.src : preview.src);
  signal.throwIfAborted();
  preview.style.setProperty("--shape", next.naturalWidth / next.naturalHeight);
  Object.assign(preview, { src: next.src, alt, hidden: false });
  showPager(plan.paged ? Number(response.headers.get("X-Pages")) : 1);
  const notes = response.headers.get("X-Note")?.split(", ") ?? [];
  $("#notes").replaceChildren(...notes.map((note) => element("p", { className: "note", textContent: decodeURIComponent(note) })));
}

// describe returns an SVG's own description, which an img element does not pass on.
async function describe(picture) {
  const [desc] = picture.type.includes("svg") ? (await picture.text()).match(/<desc[^]*?<\/desc>/) ?? [] : [];
  return desc ? new DOMParser().parseFromString(desc, "text/xml").documentElement.textContent : preview.dataset.alt;
}

function showPager(count) {
  pages = count;
  $("#pager").classList.toggle("absent", pages === 1);
  $("#page").value = page;
  $("#pages").textContent = say($("#pages").dataset.words, pages);
  $("#previous").setAttribute("aria-disabled", page === 1);
  $("#next").setAttribute("aria-disabled", page === pages);
}

function turnTo(number) {
  page = Math.min(Math.max(Math.trunc(number) || page, 1), pages);
  refresh();
}

function zoom() {
  $("#zoom").textContent = $("#zoom").dataset[$("#stage").classList.toggle("enlarged") ? "out" : "in"];
}

// download waits for the preview to catch up with the form, so that the two never differ.
async function download(index, button) {
  if (button.getAttribute("aria-busy")) return;
  button.setAttribute("aria-busy", "true");
  try {
    for (let awaited; awaited !== settled;) await (awaited = settled);
    const wanted = shown?.downloads[index];
    if (!wanted) return;
    const file = await (await post(atPage(wanted.url, wanted.paged), shown.body)).blob();
    const link = element("a", { href: URL.createObjectURL(file), download: wanted.name });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
  } catch (error) {
    showProblem(tab, error);
  } finally {
    button.removeAttribute("aria-busy");
  }
}

// choosePreset brings in the preset's controls, and keeps the school's paper.
const choosePreset = latest(async (signal) => {
  const address = new URLSearchParams({ preset: form.elements.preset.value, lang: language });
  if (form.elements.paper && !$("#sections")) remember("paper", form.elements.paper.value);
  if (recall("paper") && address.get("preset") !== "book") address.set("paper", recall("paper"));
  desk.setAttribute("aria-busy", "true");
  try {
    const text = await (await fetch(`/?${address}`, { signal })).text();
    const fresh = $("#settings", new DOMParser().parseFromString(text, "text/html"));
    form.replaceChildren(...fresh.children);
    form.dataset.reroll = fresh.dataset.reroll;
  } catch {
    if (signal.aborted) return;
  }
  start();
});

function start() {
  if (form.elements.names) form.elements.names.value = recall(namesKey()) ?? "";
  page = 1;
  refresh();
}

// readNames has the server decode a file. Where that is in doubt, the teacher picks the reading.
async function readNames(input) {
  const body = new FormData();
  body.append("names", input.files[0]);
  input.value = "";
  const use = (names) => {
    form.elements.names.value = names.join("\n");
    form.elements.names.focus();
    refresh();
  };
  try {
    const { readings } = await (await post("/page/names", body)).json();
    if (readings.length === 1) return use(readings[0]);
    const box = showMessage(tab, input.closest(".field"), $("#pick-names").dataset.doubt);
    const telling = (names) => names.filter((name, i) => readings.some((other) => other[i] !== name)).slice(0, 3).join(" · ");
    box.append(...readings.map((names) => element("button", { type: "button", textContent: telling(names), onclick: () => use(names) })));
    box.scrollIntoView({ block: "nearest" });
    $("button", box).focus();
  } catch (error) {
    error.option = "names";
    showProblem(tab, error);
  }
}

function addSection() {
  const last = $("#sections .section:last-child");
  const copy = last.cloneNode(true);
  for (const input of $$("[data-part]", copy)) input.value = $(`[data-part=${input.dataset.part}]`, last).value;
  last.after(copy);
  $("select", copy).focus();
  refresh();
}

function removeSection(button) {
  button.closest(".section").remove();
  $("#add-section").focus();
  refresh();
}

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", ({ target }) => {
  if (target.type !== "file") refresh(target.matches("select, [type=checkbox]") ? 0 : typingPause);
  else if (target.files.length) readNames(target);
});
form.addEventListener("click", ({ target }) => {
  if (target.matches("#pick-names")) $("#names-file").click();
  if (target.matches("#add-section")) addSection();
  if (target.matches(".remove-section")) removeSection(target);
});
$("#presets").addEventListener("change", () => (settled = choosePreset()));
$("#reroll").addEventListener("click", () => {
  drawSeed();
  refresh();
});
$("#download").addEventListener("click", ({ target }) => download(0, target));
$("#zoom").addEventListener("click", zoom);
preview.addEventListener("click", zoom);
$("#previous").addEventListener("click", () => turnTo(page - 1));
$("#next").addEventListener("click", () => turnTo(page + 1));
$("#page").addEventListener("change", ({ target }) => turnTo(Number(target.value)));
$("#stuck").addEventListener("click", (event) => {
  event.preventDefault();
  $(".problem", tab)?.scrollIntoView({ block: "center" });
  $("[aria-invalid]", tab)?.focus();
});

start();
