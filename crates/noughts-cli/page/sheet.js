// Draws a game on a strip as the exercise prints it: one row for each move.

/** @import { View } from "./view.js" */
import { attribute, element, list, part, write } from "./dom.js";

/** A longer strip's cells would be too small to read. */
const LONGEST_STRIP = 40;
/** Blank rows fill the sheet to this many, so that it does not start as a void. */
const FEWEST_ROWS = 10;

/** @param {View} view */
export function drawSheet({ rows, cells }) {
  const sheet = part("sheet");
  sheet.hidden = rows > 1 || cells.length > LONGEST_STRIP;
  if (sheet.hidden) return;
  const moves = Math.max(0, ...cells.map((cell) => (cell.order === null ? (cell.number ?? 0) : 0)));
  const length = Math.max(moves, Math.min(FEWEST_ROWS, cells.length));
  list(sheet, Array.from({ length }), () => element("div"), (row, _, index) => {
    const move = index + 1;
    attribute(row, "data-move", move);
    row.classList.toggle("blank", move > moves);
    list(row, cells, () => element("span"), (span, cell) => {
      const isWritten = move <= moves && cell.mark !== null && cell.order === null && (cell.number ?? 0) <= move;
      attribute(span, "data-mark", isWritten ? cell.mark : null);
      span.classList.toggle("fresh", isWritten && (cell.number === move || (cell.winning && move === moves)));
      write(span, (isWritten && cell.mark) || "");
    });
  });
}
