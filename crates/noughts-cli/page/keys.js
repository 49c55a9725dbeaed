// What keys do.

import { boardStop } from "./board.js";
import { action, move, toggleNumbers } from "./controls.js";
import { part } from "./dom.js";
import * as series from "./series.js";

/**
 * Makes a group of buttons one tab stop, within which the arrows move the focus and change nothing.
 * @param {HTMLElement} group
 */
function rove(group) {
  group.addEventListener("focusin", ({ target }) => {
    for (const button of group.querySelectorAll("button")) button.tabIndex = button === target ? 0 : -1;
  });
  group.addEventListener("keydown", (event) => {
    const buttons = [...group.querySelectorAll("button")];
    const index = buttons.findIndex((button) => button === event.target);
    const across = getComputedStyle(group).gridTemplateColumns.split(" ").length;
    const start = index - (index % across);
    const down = buttons.length > across ? across : 1;
    const next = {
      ArrowLeft: index - 1,
      ArrowRight: index + 1,
      ArrowUp: index - down,
      ArrowDown: index + down,
      Home: start,
      End: Math.min(start + across, buttons.length) - 1,
    }[event.key];
    if (next === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    buttons[next]?.focus();
  });
}

for (const group of [part("board"), part("moves"), ...document.querySelectorAll(".choices")]) {
  rove(/** @type {HTMLElement} */ (group));
}
document.addEventListener("keydown", (event) => {
  const isTyping = /** @type {Element} */ (event.target).closest("input, dialog");
  if (isTyping || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
  // A held key must stop working when it is let go, so its repeats do not queue.
  if (event.repeat && series.isBusy()) return;
  const key = event.key.toLowerCase();
  if (key === "m") toggleNumbers();
  else if (key === "v") series.send(({ offers_values }) => (offers_values ? "values" : undefined));
  else if (key === "s" && !part("send").hidden) part("send").click();
  else if (key === "escape") series.send(({ mode, thinking }) => (mode !== "play" || thinking ? "close" : undefined));
  else if (key.startsWith("arrow")) step(event);
  else if (/^\d$/.test(key)) series.send((view) => move(view.cells.findIndex((cell) => cell.key === Number(key)))(view));
  else if (key.length === 1) series.send(action((each) => each.key === key));
});

/**
 * Outside any group, left and right step through a review, or else enter the board.
 * @param {KeyboardEvent} event
 */
function step(event) {
  const meant = { ArrowLeft: "back", ArrowRight: "next" }[event.key];
  if (meant && series.view?.mode === "review") series.send(action(({ command }) => command === meant));
  else if (meant) boardStop()?.focus();
}
