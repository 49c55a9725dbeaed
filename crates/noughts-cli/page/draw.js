// Draws a view.

/** @import { Action, View } from "./view.js" */
import { boardStop, drawBoard } from "./board.js";
import { attribute, element, list, part, typeset, write } from "./dom.js";
import { announceOnce } from "./news.js";
import { drawReview } from "./review.js";
import { drawSettings } from "./settings.js";
import { drawSheet } from "./sheet.js";
import { saved } from "./storage.js";

/** @type {Record<Action["rank"], string>} The group that holds each rank of button. */
const GROUPS = { step: "steps", primary: "offers", secondary: "offers", exit: "exits", aside: "further" };

/**
 * A button lasts for as long as its action is offered, so a key or a second click never meets another in its place.
 * @param {Action[]} actions
 */
function drawActions(actions) {
  for (const id of new Set(Object.values(GROUPS))) {
    const group = part(id);
    const offered = actions.filter((action) => GROUPS[action.rank] === id);
    for (const button of group.querySelectorAll("[value]")) {
      if (!offered.some((action) => action.command === button.getAttribute("value"))) button.remove();
    }
    offered.forEach((action, index) => {
      const button = group.querySelector(`[value="${action.command}"]`) ?? element("button", element("span"));
      if (group.children[index] !== button) group.insertBefore(button, group.children[index] ?? null);
      write(button.children[0], action.label);
      button.className = action.rank === "exit" ? "quiet" : action.rank;
      attribute(button, "value", String(action.command));
      attribute(button, "title", `${action.label} (${action.key.toUpperCase()})`);
      attribute(button, "aria-keyshortcuts", action.key);
      attribute(button, "aria-disabled", !action.enabled);
    });
  }
}

/** @param {View} view */
function drawKeys({ actions, cells, offers_values }) {
  const keys = [
    ["Arrows", "Move"],
    [cells[0].key === null ? "Enter" : "Enter, 1–9", "Play"],
    ...actions.map((action) => [action.key.toUpperCase(), action.label]),
    ...(part("send").hidden ? [] : [["S", "Send"]]),
    ...(offers_values ? [["V", "Values"]] : []),
    ["M", "Numbers"],
  ];
  list(part("keys"), keys, () => element("span", element("kbd"), " ", element("span"), " "), (entry, [key, label]) => {
    write(entry.children[0], key);
    write(entry.children[1], label);
  });
}

/**
 * Runs `change`, and moves the focus to the board if that took away the control that had it.
 * @param {() => void} change
 */
export function keepingFocus(change) {
  const focused = document.activeElement;
  change();
  if (focused !== document.body && focused?.getClientRects().length === 0) boardStop()?.focus({ preventScroll: true });
}

/** @param {View} view */
export function draw(view) {
  const numbers = saved().numbers === true;
  keepingFocus(() => {
    Object.assign(document.body.dataset, { ready: true, mode: view.mode });
    document.body.classList.toggle("thinking", view.thinking);
    document.body.classList.toggle("values", view.values && view.mode !== "puzzle");
    const { day, done } = view.puzzle ?? {};
    const title = day ? `${view.title}. Puzzle of the day, ${day}${done ? ": done" : ""}` : view.title;
    const { status, detail, notice, legend } = view;
    for (const [id, words] of Object.entries({ title, status, detail, notice, legend })) write(part(id), typeset(words));
    announceOnce([view.news, status.replace(/[^.!?]$/, "$&."), view.winning_line, detail, notice, legend].join(" ").trim());
    // The title names the game in the browser's list under Back.
    document.title = view.summary ? `Noughts: ${typeset(view.summary)}` : "Noughts";
    list(part("score"), view.score, () => element("div", element("dt"), element("dd")), (entry, [name, count]) => {
      write(entry.children[0], name);
      write(entry.children[1], String(count));
    });
    part("send").hidden = !part("send").classList.toggle("primary", view.mode === "play" && view.invitation?.is_due === true);
    drawActions(view.actions);
    drawBoard(view, numbers);
    drawSheet(view);
    drawReview(view);
    drawSettings(view, numbers);
    drawKeys(view);
  });
}

/**
 * @param {string} problem "" for none.
 * @param {"reconnect" | "dismiss"} remedy The button to offer with it.
 */
export function drawProblem(problem, remedy) {
  keepingFocus(() => {
    write(part("problem"), problem);
    for (const id of ["reconnect", "dismiss"]) part(id).hidden = problem === "" || id !== remedy;
  });
}
