// The list of recent games.

/** @import { GameRow } from "./view.js" */
import { addressOf } from "./address.js";
import { attribute, dialog, element, list, onButton, part, typeset, write } from "./dom.js";
import * as series from "./series.js";

const WHEN = new Intl.DateTimeFormat([], { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });

/** @param {GameRow[]} games */
export function drawRecent(games) {
  part("no-games").hidden = games.length > 0;
  const row = () => element("li", element("a", element("span"), " ", element("time"), " ", element("small", element("span"), element("span"))));
  list(part("games"), games, row, ({ children: [link] }, game) => {
    attribute(link, "href", addressOf(game.link));
    attribute(link, "data-command", JSON.stringify(game.command));
    link.classList.toggle("due", game.your_move);
    write(link.children[0], typeset(game.summary));
    write(link.children[1], WHEN.format(game.time));
    const [players, record] = link.children[2].children;
    write(players, game.players);
    write(record, `: ${game.record}`);
    // The moves are there to be seen. Heard, they would bury the row.
    attribute(record, "aria-hidden", true);
  });
}

onButton("show-recent", () => dialog("recent").showModal());
part("games").addEventListener("click", (event) => {
  const link = /** @type {Element} */ (event.target).closest("a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  dialog("recent").close();
  series.send(JSON.parse(String(link.dataset.command)));
});
onButton("forget", () => {
  if (!confirm("Clear the recent games, the score and the puzzle streak?")) return;
  series.send("forget");
  dialog("recent").close();
});
