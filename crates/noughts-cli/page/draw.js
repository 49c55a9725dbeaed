// Draws a view. Elements are kept from one view to the next, so focus stays and old marks do not redraw.

/** @import { Cell, View } from "./view.js" */

/** @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id */
export const field = (id) => /** @type {HTMLInputElement} */ (part(id));

/** Seconds between the moves of a punishment. */
const BEAT = 0.5;

/**
 * Gives `parent` one child for each item, and fills each in.
 * @template T
 * @param {HTMLElement} parent
 * @param {T[]} items
 * @param {() => Node} make
 * @param {(child: HTMLElement, item: T, index: number) => void} fill
 */
function list(parent, items, make, fill) {
  while (parent.children.length > items.length) parent.lastElementChild?.remove();
  while (parent.children.length < items.length) parent.append(make());
  items.forEach((item, index) => fill(/** @type {HTMLElement} */ (parent.children[index]), item, index));
}

/**
 * @param {string} tag
 * @param {string[]} children
 */
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children.map((child) => document.createElement(child)));
  return made;
}

/**
 * @param {HTMLElement} target
 * @param {string} name
 * @param {string | null | undefined} value
 */
function data(target, name, value) {
  if (value) target.dataset[name] = value;
  else delete target.dataset[name];
}

/** @param {View} view */
function drawBoard(view) {
  const board = part("board");
  const template = /** @type {HTMLTemplateElement} */ (part("cell"));
  if (board.dataset.board !== view.board) board.replaceChildren();
  Object.assign(board.dataset, { board: view.board, turn: view.turn });
  board.classList.toggle("strip", view.rows === 1);
  board.style.setProperty("--columns", String(view.columns));
  board.style.setProperty("--rows", String(view.rows));
  const stop = board.querySelector("[tabindex='0']");
  const middle = Math.floor(view.rows / 2) * view.columns + Math.floor(view.columns / 2);
  list(board, view.cells, () => template.content.cloneNode(true), (button, cell, index) => {
    const [column, row] = [index % view.columns, view.rows - Math.floor(index / view.columns)];
    button.tabIndex = (stop ? stop === button : index === middle) ? 0 : -1;
    data(button, "row", view.rows > 1 && column === 0 ? String(row) : null);
    data(button, "column", row === 1 ? view.column_names[column] : null);
    button.dataset.index = String(index);
    drawCell(button, cell);
  });
}

/**
 * @param {HTMLElement} button
 * @param {Cell} cell
 */
function drawCell(button, cell) {
  button.ariaLabel = cell.label;
  button.ariaDisabled = String(!cell.playable);
  button.dataset.mark = cell.mark;
  data(button, "value", cell.badge?.value);
  button.style.setProperty("--delay", `${((cell.order ?? 1) - 1) * BEAT}s`);
  const states = { last: cell.last, winning: cell.winning, advised: cell.advised, foreseen: cell.order !== null };
  for (const [name, on] of Object.entries(states)) button.classList.toggle(name, on);
  /** @type {HTMLElement} */ (button.lastElementChild).textContent = String(cell.order ?? cell.badge?.short ?? "");
}

/** @param {View} view */
function drawReview(view) {
  part("review").hidden = view.review === null;
  list(part("moves"), view.review ?? [], () => element("li", "button"), (item, move, index) => {
    const button = /** @type {HTMLElement} */ (item.firstElementChild);
    const [sign, spoken] = { mistake: [" !", ", a mistake"], unknown: [" ?", ", not proved"] }[move.judgement] ?? ["", ""];
    button.textContent = move.name + sign;
    button.ariaLabel = `Move ${index + 1}: ${move.mark} at ${move.name}${spoken}`;
    button.ariaCurrent = String(move.current);
    Object.assign(button.dataset, { index, mark: move.mark, judgement: move.judgement });
  });
}

/** @param {View} view */
function drawSettings(view) {
  const chosen = { level: String(view.level), side: view.side, board: view.board };
  for (const [name, value] of Object.entries(chosen)) {
    document.getElementsByName(name).forEach((each, index) => {
      const radio = /** @type {HTMLInputElement} */ (each);
      radio.checked = radio.value === value;
      if (name === "level") part(`level-${radio.value}`).textContent = view.levels[index];
    });
  }
  field("values").checked = view.values;
  // A field changes only when the game does, so that nothing half typed is lost.
  for (const name of /** @type {const} */ (["columns", "rows", "k", "record"])) {
    const [input, value] = [field(name), String(view[name])];
    if (input.dataset.shown !== value) input.value = input.dataset.shown = value;
  }
}

/** @param {View} view */
export function draw(view) {
  const hadFocus = document.activeElement !== document.body;
  document.body.classList.toggle("thinking", view.thinking);
  document.body.dataset.ready = "true";
  part("title").textContent = view.title.replace(/(\d)x(\d)/, "$1×$2");
  part("status").textContent = view.status;
  part("detail").textContent = view.detail;
  const said = [view.news, view.status.replace(/[^!]$/, "$&."), view.detail].join(" ").trim();
  if (part("news").textContent !== said) part("news").textContent = said;
  list(part("score"), view.score, () => element("div", "dt", "dd"), (entry, [name, count]) => {
    [entry.children[0].textContent, entry.children[1].textContent] = [name, String(count)];
  });
  const main = view.review ? "r" : view.over && "n";
  list(part("actions"), view.actions, () => element("button"), (button, action, index) => {
    button.textContent = action.label;
    button.title = `Key: ${action.key}`;
    button.ariaKeyShortcuts = action.key;
    button.ariaDisabled = String(!action.enabled);
    button.classList.toggle("main", action.key === main);
    button.dataset.index = String(index);
  });
  drawBoard(view);
  drawReview(view);
  drawSettings(view);
  if (hadFocus && !document.activeElement?.closest("main")) {
    /** @type {HTMLElement} */ (part("board").querySelector("[tabindex='0']")).focus({ preventScroll: true });
  }
}
