// What clicks and taps do.

/** @import { Action, Command, Side, View } from "./view.js" */
import { drawAim } from "./board.js";
import { field, onButton, part } from "./dom.js";
import { draw, drawProblem, keepingFocus } from "./draw.js";
import { plyAt } from "./review.js";
import * as series from "./series.js";
import { SIZE_FIELDS, resetSize } from "./settings.js";
import { save, saved } from "./storage.js";

/** A fingertip cannot be sure of a cell with fewer pixels across, so the first tap only aims. */
const SMALLEST_SURE_TAP = 30;

/** @type {number | undefined} The cell that a second tap would play. */
let aimed;

/** @param {View} view */
export function stopAiming(view) {
  if (aimed !== undefined) keepingFocus(() => drawAim(view, (aimed = undefined)));
}

/**
 * The move is judged when its turn in the queue comes, so a double click plays once and is no error.
 * @param {number} index
 * @returns {(view: View) => Command | undefined}
 */
export const move = (index) => (view) => (view.cells[index]?.playable ? { play: index } : undefined);

/**
 * @param {(action: Action) => boolean} isMeant
 * @returns {(view: View) => Command | undefined}
 */
export const action = (isMeant) => (view) => view.actions.find((each) => each.enabled && isMeant(each))?.command;

export function toggleNumbers() {
  save({ numbers: !saved().numbers });
  if (series.view) draw(series.view);
}

/** Today's date where the player is, as 2026-12-25. */
function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

// Safari calls every click's pointer a mouse, so the kind is taken from the press.
let isTouch = false;
part("board").addEventListener("pointerdown", ({ pointerType }) => (isTouch = pointerType === "touch"));
onButton("board", (button, { detail }) => {
  const [index, { view }] = [Number(button.value), series];
  const isUnsure = isTouch && detail > 0 && button.offsetWidth * (visualViewport?.scale ?? 1) < SMALLEST_SURE_TAP;
  if (!isUnsure || index === aimed) series.send(move(index));
  else if (view) drawAim(view, (aimed = view.cells[index].playable ? index : undefined));
});
onButton("confirm", () => aimed !== undefined && series.send(move(aimed)));

/** @type {HTMLElement | undefined} */
let lastClicked;
onButton("actions", (button, { detail }) => {
  // The second half of a double click may land on a button that the first half put there.
  if (detail < 2 || button === lastClicked) series.send(action(({ command }) => command === button.value));
  if (detail < 2) lastClicked = button;
});
onButton("further", ({ value }) => series.send(action(({ command }) => command === value)));
onButton("moves", ({ value }) => series.send({ goto: Number(value) }));
part("graph").addEventListener("click", (event) => series.send({ goto: plyAt(event, series.view?.review?.length ?? 0) }));
onButton("reconnect", () => series.refresh());
onButton("dismiss", () => drawProblem("", "dismiss"));

onButton("modes", ({ value }) =>
  series.send(({ mode }) => (mode === value ? undefined : value === "puzzle" ? "puzzle" : "close")),
);
onButton("daily", () => series.send({ daily: today() }));
onButton("boards", ({ value }) => {
  if (series.view) resetSize(series.view);
  series.send(({ board }) => (board === value ? undefined : { open: value }));
});
onButton("levels", ({ value }) => series.send(({ opponents }) => opponents.find(({ name }) => name === value)?.command));
onButton("sides-offered", ({ value }) => series.send({ side: /** @type {Side} */ (value) }));
onButton("opponents", ({ value }) => series.send(value === "both" ? { side: value } : value === "friend" ? value : "computer"));
onButton("values", () => series.send("values"));
onButton("numbers", toggleNumbers);
part("size").addEventListener("submit", (event) => {
  event.preventDefault();
  const [columns, rows, k] = SIZE_FIELDS.map((name) => field(name).value);
  series.send({ size: { columns, rows, k } });
});
