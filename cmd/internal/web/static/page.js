// The frame of the page: tabs, languages, Back and Forward, and copying a command.

import { $, $$, language, say, targetOf } from "./common.js";
import { address, entryState, go, load, onTravel } from "./host.js";
import { resume } from "./make.js";
import { forgetPages } from "./print.js";
import "./check.js";

const tabs = $$("[role=tab]");
const hashes = ["", "#check-and-solve"];

function showTab() {
  forgetPages();
  const chosen = tabs[Math.max(hashes.indexOf(address().hash), 0)];
  for (const tab of tabs) {
    tab.ariaSelected = String(tab === chosen);
    tab.tabIndex = tab === chosen ? 0 : -1;
    $(`#${tab.getAttribute("aria-controls")}`).hidden = tab !== chosen;
  }
}

/** @param {number} i */
function openTab(i) {
  if (address().hash !== hashes[i]) go(`/${address().search}${hashes[i]}`, { state: entryState() });
  showTab();
  tabs[i].focus();
}

for (const [i, tab] of tabs.entries()) {
  tab.addEventListener("click", () => openTab(i));
  tab.addEventListener("keydown", ({ key }) => ["ArrowLeft", "ArrowRight"].includes(key) && openTab(1 - i));
}

// Another language keeps all the work.
$("#language").addEventListener("change", (event) => {
  const { searchParams, hash } = address();
  searchParams.set("lang", targetOf(event).value);
  go(`/?${searchParams}${hash}`, { state: entryState() });
  load();
});

for (const button of $$(".copy")) {
  button.addEventListener("click", async () => {
    const code = /** @type {HTMLElement} */ (button.nextElementSibling);
    try {
      await navigator.clipboard.writeText(code.textContent ?? "");
      button.textContent = say(button.dataset.copied);
      setTimeout(() => (button.textContent = say(button.dataset.copy)), 1500);
    } catch {
      getSelection()?.selectAllChildren(code); // no clipboard off loopback: ready for Ctrl-C
    }
  });
}

onTravel(() => {
  if ((address().searchParams.get("lang") ?? language) !== language) return load();
  showTab();
  resume();
});
showTab();
resume(true);
