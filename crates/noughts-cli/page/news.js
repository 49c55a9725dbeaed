// What a screen reader is told.

import { element, part } from "./dom.js";

let lastReport = "";

/** @param {string} news */
export function announce(news) {
  // Orca often says a changed text twice, and a new element once.
  part("news").replaceChildren(element("span", news));
}

/**
 * Announces how the game stands, unless that has not changed.
 * @param {string} report
 */
export function announceOnce(report) {
  if (report !== lastReport) announce((lastReport = report));
}

// When a dialog closes, the page behind it is new to a screen reader, which would say the last news again.
new MutationObserver(() => document.querySelector("dialog[open]") && announce("")).observe(document.body, { subtree: true, attributeFilter: ["open"] });
