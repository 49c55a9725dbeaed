// Draws the board. Cells are kept from one view to the next, so the focus stays and old marks do not redraw.

/** @import { CellView, View } from "./view.js" */
import { attribute, list, part, write } from "./dom.js";

/** Seconds between the moves of a punishment. */
const BEAT = 0.5;
/** A board with a side this long is drawn as a ruled sheet, and not as tiles. */
const DENSE_SIDE = 9;

/** The board's one tab stop. */
export const boardStop = () => /** @type {HTMLElement | null} */ (part("board").querySelector("[tabindex='0']"));

/**
 * @param {View} view
 * @param {boolean} numbers Whether marks show their move numbers.
 */
export function drawBoard(view, numbers) {
  const { columns, rows } = view;
  const board = part("board");
  const template = /** @type {HTMLTemplateElement} */ (part("cell"));
  if (board.dataset.board !== view.board) board.replaceChildren();
  Object.assign(board.dataset, { board: view.board, turn: view.turn });
  board.classList.toggle("dense", rows > 1 && Math.max(columns, rows) >= DENSE_SIDE);
  document.body.dataset.shape = rows === 1 ? "strip" : columns > 1.2 * rows ? "wide" : "square";
  part("play").style.setProperty("--columns", String(columns));
  part("play").style.setProperty("--rows", String(rows));
  const stop = boardStop();
  const middle = Math.floor(rows / 2) * columns + Math.floor(columns / 2);
  list(board, view.cells, () => template.content.cloneNode(true), (button, cell, index) => {
    const [column, row] = [index % columns, rows - Math.floor(index / columns)];
    attribute(button, "tabindex", (stop ? stop === button : index === middle) ? 0 : -1);
    attribute(button, "data-row", rows > 1 && column === 0 ? row : null);
    attribute(button, "data-column", row === 1 ? view.column_names[column] : null);
    attribute(button, "value", index);
    drawCell(button, cell, numbers ? cell.number : null);
  });
}

/**
 * @param {HTMLElement} button
 * @param {CellView} cell
 * @param {number | null} number
 */
function drawCell(button, cell, number) {
  const { last, winning, advised, blamed, order, badge, estimate } = cell;
  attribute(button, "aria-label", number === null || order !== null ? cell.label : `${cell.label}, move ${number}`);
  attribute(button, "aria-disabled", !cell.playable);
  attribute(button, "data-mark", cell.mark ?? "-");
  attribute(button, "data-value", estimate === null ? badge?.value : "estimate");
  button.style.setProperty("--delay", order === null ? null : `${(order - 1) * BEAT}s`);
  const states = { last, winning, advised, blamed, foreseen: order !== null, numbered: (order ?? number) !== null };
  for (const [name, on] of Object.entries(states)) button.classList.toggle(name, on);
  const note = order ?? number ?? (estimate === null ? badge?.short : `~${estimate}`);
  write(/** @type {Element} */ (button.lastElementChild), String(note ?? ""));
}

/**
 * Shows where a finger has aimed, with its row and column, and a button that plays there.
 * @param {View} view
 * @param {number | undefined} aimed
 */
export function drawAim({ cells, columns }, aimed) {
  /** @param {number} index */
  const isInLine = (index) =>
    aimed !== undefined && (index % columns === aimed % columns || Math.floor(index / columns) === Math.floor(aimed / columns));
  [...part("board").children].forEach((button, index) => {
    button.classList.toggle("aimed", index === aimed);
    button.classList.toggle("sighted", isInLine(index));
  });
  part("confirm").hidden = aimed === undefined;
  if (aimed !== undefined) write(part("confirm"), `Play ${cells[aimed].name}`);
}
