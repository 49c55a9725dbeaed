// Steps through the games on a tournament's page. `src/commands/bots/match/html.rs` makes the data.

/** @param {string} id */
const part = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/**
 * @typedef {object} Game
 * @property {number[]} moves
 * @property {number[]} line
 * @property {string} ending
 * @property {[kind: string, detail: string] | null} fault
 * @property {string} record
 */
/** @type {{ columns: number, cells: string[], names: string[], pairs: [seats: number[], games: Game[]][] }} */
const { columns, cells, names, pairs } = JSON.parse(part("data").textContent ?? "");

/** @param {number} turn */
const markOf = (turn) => (turn % 2 ? "o" : "x");

/**
 * @param {string} id
 * @param {string[]} labels
 */
function offer(id, labels) {
  part(id).replaceChildren(...labels.map((label, index) => new Option(label, String(index))));
}

const players = () => [Number(part("x").value), Number(part("o").value)];
const games = () => pairs.find(([seats]) => seats.join() === players().join())?.[1] ?? [];

/**
 * @param {number[]} moves
 * @param {number[]} line
 */
function draw(moves, line) {
  const tiles = cells.map((name, index) => {
    const turn = moves.indexOf(index);
    const mark = turn < 0 ? "" : markOf(turn);
    const tile = Object.assign(document.createElement("div"), { textContent: mark, className: mark });
    tile.dataset.name = name;
    tile.classList.toggle("last", index === moves[moves.length - 1]);
    tile.classList.toggle("line", line.includes(index));
    tile.setAttribute("role", "listitem");
    tile.setAttribute("aria-label", `${name}: ${mark || "empty"}${line.includes(index) ? ", in the winning line" : ""}`);
    return tile;
  });
  part("board").replaceChildren(...tiles);
}

/**
 * @param {Game} game
 * @param {number} ply
 */
function caption(game, ply) {
  /** @param {number} turn */
  const who = (turn) => `${names[players()[turn % 2]]} (${markOf(turn)})`;
  const sentences = [
    ply
      ? `Move ${ply} of ${game.moves.length}: ${who(ply - 1)} plays ${cells[game.moves[ply - 1]]}.`
      : `The start: ${who(0)} moves first.`,
  ];
  if (ply === game.moves.length) {
    const line = game.line.length ? ` with ${game.line.map((cell) => cells[cell]).join(", ")}` : "";
    sentences.push(`The end: ${game.ending}${line}${game.fault ? `: ${game.fault[1]}` : ""}.`);
  }
  return sentences.join(" ");
}

/** @param {number} wanted How many moves to show. */
function show(wanted) {
  const game = games()[Number(part("game").value)];
  const moves = game?.moves ?? [];
  const ply = Math.max(0, Math.min(wanted, moves.length));
  Object.assign(part("ply"), { max: moves.length, value: ply });
  draw(moves.slice(0, ply), game && ply === moves.length ? game.line : []);
  const none = players()[0] === players()[1] ? "Choose two different players." : "These two have not played.";
  part("caption").textContent = game ? caption(game, ply) : none;
  part("record").textContent = game?.record ?? "";
}

/** The pair and game that the address names: `#x=0&o=2&game=3`, or `#player=0&fault=crash`. */
function addressed() {
  const { x, o, game, player, fault } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  for (const [seats, games] of pairs) {
    const index = games.findIndex((each) => each.fault?.[0] === fault && seats[each.moves.length % 2] === Number(player));
    if (index >= 0) return { seats, index, ply: Infinity };
  }
  const played = pairs.filter(([, games]) => games.length).map(([seats]) => seats);
  const seats = names[Number(x)] && names[Number(o)] ? [Number(x), Number(o)] : (played[0] ?? [0, 1]);
  // A score's link names no game, and one of the two may only play second.
  if (!game && !played.some((each) => each.join() === seats.join())) seats.reverse();
  return { seats, index: Number(game ?? 1) - 1, ply: 0 };
}

/** The menus and the board always show what the address names. */
function follow() {
  const { seats, index, ply } = addressed();
  [part("x").value, part("o").value] = seats.map(String);
  offer("game", games().map((game, number) => `${number + 1}: ${game.ending}`));
  part("game").value = String(games()[index] ? index : 0);
  show(ply);
}

/** @param {number} game From 1. */
function go(game) {
  location.hash = `x=${part("x").value}&o=${part("o").value}&game=${game}`;
}

function reveal() {
  part("replay").scrollIntoView({ block: "center" });
  part("ply").focus({ preventScroll: true });
}

const isStrip = columns === cells.length;
part("board").classList.toggle("strip", isStrip);
part("board").style.setProperty("--columns", String(isStrip ? Math.min(columns, 20) : columns));
part("board").style.setProperty("--cell", !isStrip && columns < 5 ? "76px" : "46px");
offer("x", names);
offer("o", names);
part("x").onchange = part("o").onchange = () => go(1);
part("game").onchange = () => go(Number(part("game").value) + 1);
part("ply").oninput = () => show(Number(part("ply").value));
part("back").onclick = () => show(Number(part("ply").value) - 1);
part("next").onclick = () => show(Number(part("ply").value) + 1);
// The page scrolls only after the link is followed, so that Back returns to the link.
for (const link of document.links) link.onclick = () => setTimeout(reveal);
window.onhashchange = follow;
// Paper has no buttons, so it gets the end of the game.
window.onbeforeprint = () => show(Infinity);
follow();
if (location.hash) reveal();
