// What clicks and keys do. The page knows no rule: it sends commands and draws what comes back.

/** @import { View } from "./view.js" */
import { draw, field, part } from "./draw.js";
import { Series } from "./series.js";

/** @type {View | undefined} */
let view;

const series = new Series(
  (next) => draw((view = next)),
  (problem, lost) => {
    part("problem").textContent = problem;
    part("reconnect").hidden = !lost;
  },
);

/**
 * Calls `act` with the index of whichever button in a group is clicked.
 * @param {string} id
 * @param {(index: number) => void} act
 */
function onButton(id, act) {
  part(id).addEventListener("click", ({ target }) => {
    const button = /** @type {Element} */ (target).closest("button");
    if (button) act(Number(button.dataset.index));
  });
}

/** @param {number} index */
function play(index) {
  if (view?.cells[index].playable || view?.review) series.send({ play: index });
}

/** @param {View["actions"][number] | undefined} action */
function perform(action) {
  if (action?.enabled) series.send(action.command);
}

onButton("board", play);
onButton("actions", (index) => perform(view?.actions[index]));
onButton("moves", (index) => series.send({ goto: index + 1 }));

// The board is one tab stop, which follows the focus.
part("board").addEventListener("focusin", ({ target }) => {
  for (const cell of part("board").querySelectorAll("button")) cell.tabIndex = cell === target ? 0 : -1;
});

part("board").addEventListener("keydown", (event) => {
  const board = part("board");
  const index = Number(/** @type {HTMLElement} */ (event.target).dataset.index);
  const across = getComputedStyle(board).gridTemplateColumns.split(" ").length;
  const start = index - (index % across);
  const next = {
    ArrowLeft: index - 1,
    ArrowRight: index + 1,
    ArrowUp: index - across,
    ArrowDown: index + across,
    Home: start,
    End: start + across - 1,
  }[event.key];
  if (next === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  /** @type {HTMLElement | undefined} */ (board.children[next])?.focus();
});

document.addEventListener("keydown", (event) => {
  const typing = /** @type {Element} */ (event.target).matches(".row input");
  if (!view || typing || event.ctrlKey || event.metaKey || event.altKey) return;
  const index = view.cells.findIndex((cell) => cell.key !== null && String(cell.key) === event.key);
  if (index >= 0) play(index);
  else if (event.key === "v") series.send("values");
  else if (event.key === "Escape" && view.review) series.send("close");
  else perform(view.actions.find((action) => action.key === event.key.toLowerCase()));
});

document.addEventListener("change", ({ target }) => {
  const { name, id, value } = /** @type {HTMLInputElement} */ (target);
  if (name === "level") series.send({ level: Number(value) });
  if (name === "side") series.send({ side: value });
  if (name === "board") series.send({ open: value });
  if (id === "values") series.send("values");
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const [columns, rows, k] = ["columns", "rows", "k"].map((id) => field(id).valueAsNumber);
  series.send({ open: event.target === part("size") ? `${columns}x${rows}:${k}` : field("record").value });
});

part("copy").addEventListener("click", async () => {
  field("record").select();
  const copied = await navigator.clipboard.writeText(field("record").value).then(() => true, () => false);
  const said = copied ? "The record is copied." : "The record is selected: copy it with the keyboard.";
  part("detail").textContent = part("news").textContent = said;
});

part("reconnect").addEventListener("click", () => (view ? series.send() : series.start()));

series.start();
