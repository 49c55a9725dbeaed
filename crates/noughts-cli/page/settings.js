// Draws the settings. They show the view alone, and so never a change that did not happen.

/** @import { View } from "./view.js" */
import { attribute, element, field, list, part, write } from "./dom.js";

export const SIZE_FIELDS = /** @type {const} */ (["columns", "rows", "k"]);

/**
 * Presses one button of a group, which is also the group's tab stop.
 * @param {string} id
 * @param {(value: string, index: number) => boolean} isChosen
 */
function choose(id, isChosen) {
  const buttons = [...part(id).querySelectorAll("button")];
  const chosen = buttons.findIndex((button, index) => isChosen(button.value, index));
  buttons.forEach((button, index) => {
    attribute(button, "aria-pressed", index === chosen);
    button.tabIndex = index === Math.max(0, chosen) ? 0 : -1;
  });
}

/**
 * @param {View} view
 * @param {boolean} numbers
 */
export function drawSettings(view, numbers) {
  list(part("levels"), view.opponents, () => element("button", element("b"), " ", element("span")), (button, opponent) => {
    attribute(button, "name", "level");
    attribute(button, "value", opponent.name);
    write(button.children[0], opponent.name);
    write(button.children[1], opponent.description);
  });
  choose("levels", (_, index) => view.opponents[index].current);
  choose("modes", (mode) => (mode === "puzzle") === (view.mode === "puzzle"));
  choose("boards", (board) => board === view.board);
  choose("sides-offered", (side) => side === view.side);
  choose("opponents", (opponent) => opponent === (view.invitation ? "friend" : view.side === "both" ? "both" : view.side && "computer"));
  part("puzzles").hidden = view.mode !== "puzzle";
  part("values").hidden = !view.offers_values;
  part("board-setting").hidden = view.mode === "review";
  part("opponent-setting").hidden = part("side-setting").hidden = view.mode !== "play";
  part("level-setting").hidden = view.mode !== "play" || view.opponents.length === 0;
  attribute(part("values"), "aria-checked", view.values);
  attribute(part("numbers"), "aria-checked", numbers);
}

/**
 * Puts the board's size back in the fields, and takes away any complaint about them.
 * @param {View} view
 */
export function resetSize(view) {
  for (const name of SIZE_FIELDS) field(name).value = String(view[name]);
  complainOfSize("", null);
}

/**
 * @param {string} complaint
 * @param {string | null} fault The field that it is about.
 */
export function complainOfSize(complaint, fault) {
  write(part("size-problem"), complaint);
  for (const name of SIZE_FIELDS) attribute(field(name), "aria-invalid", name === fault || null);
}
