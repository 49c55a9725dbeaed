// Games going out and coming in: copying, pasting, and the list of recent games.

/** @import { Series } from "./series.js" */
import { addressOf } from "./address.js";
import { attribute, dialog, element, field, list, onButton, part, typeset, write } from "./dom.js";
import { save, saved } from "./storage.js";

/** Far more than any game needs, and small enough for the server's limit on a request. */
const LONGEST_PASTE = 60_000;
const COPIED_MS = 1800;

/**
 * @param {HTMLElement} button
 * @param {string} text
 * @param {string} what
 */
async function copy(button, text, what) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    part("by-hand").hidden = false;
    field("copied").value = text;
    field("copied").focus();
    return field("copied").select();
  }
  write(part("news"), `The ${what} is copied.`);
  button.classList.add("done");
  setTimeout(() => button.classList.remove("done"), COPIED_MS);
}

/**
 * Closes the box for a pasted game, or shows in it why the game was refused.
 * @param {string | null} refusal
 * @param {boolean} [isOtherRule] Whether the record could be taken under our rule.
 */
export function reportPaste(refusal, isOtherRule = false) {
  part("freestyle").hidden = !isOtherRule;
  write(part("record-problem"), refusal ?? "");
  attribute(field("record"), "aria-invalid", refusal === null ? null : true);
  if (refusal === null) {
    field("record").value = "";
    dialog("paste").close();
  } else if (!dialog("paste").open) {
    dialog("paste").showModal();
  }
}

/**
 * @param {Series} series
 * @param {boolean} [asFreestyle]
 */
function load(series, asFreestyle = false) {
  const text = field("record").value;
  if (text.length <= LONGEST_PASTE) series.send(asFreestyle ? { freestyle: text } : { load: text });
  else reportPaste(`That is too long for one game: the limit is ${LONGEST_PASTE.toLocaleString("en")} characters.`);
}

/** @param {Series} series */
function loadFile(series) {
  const file = field("file").files?.[0];
  if (!file) return;
  const reader = new FileReader();
  reader.onload = () => {
    field("record").value = String(reader.result);
    load(series);
  };
  reader.onerror = () => reportPaste(`${file.name} cannot be read.`);
  // No character takes over four bytes, so this much shows whether the file is too long.
  reader.readAsText(file.slice(0, 4 * (LONGEST_PASTE + 2)));
  field("file").value = "";
}

function drawRecent() {
  const { recent } = saved();
  part("no-games").hidden = recent.length > 0;
  list(part("games"), recent, () => element("li", element("a", element("span"), " ", element("time"), " ", element("small"))), (item, game) => {
    const link = item.children[0];
    attribute(link, "href", addressOf(game.link));
    write(link.children[0], typeset(game.summary));
    write(link.children[1], new Date(game.time).toLocaleString([], { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" }));
    write(link.children[2], new URLSearchParams(game.link).get("game") ?? "");
  });
}

/** @param {Series} series */
export function listenToRecords(series) {
  onButton("copy-link", (button) => series.view && copy(button, addressOf(series.view.link), "link"));
  onButton("copy-record", (button) => series.view && copy(button, series.view.record, "record"));
  field("copied").addEventListener("blur", () => (part("by-hand").hidden = true));

  onButton("show-paste", () => dialog("paste").showModal());
  part("open").addEventListener("submit", (event) => {
    event.preventDefault();
    load(series);
  });
  field("record").addEventListener("keydown", ({ key, ctrlKey, metaKey }) => key === "Enter" && (ctrlKey || metaKey) && load(series));
  onButton("freestyle", () => load(series, true));
  field("record").addEventListener("input", () => (part("freestyle").hidden = true));
  onButton("choose-file", () => field("file").click());
  field("file").addEventListener("change", () => loadFile(series));
  document.addEventListener("paste", ({ target, clipboardData }) => {
    const text = clipboardData?.getData("text");
    if (!text || (target instanceof Element && target.closest("input, dialog"))) return;
    field("record").value = text;
    load(series);
  });

  onButton("show-recent", () => {
    drawRecent();
    dialog("recent").showModal();
  });
  part("games").addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    dialog("recent").close();
    series.send({ link: link.search });
  });
  onButton("forget", () => {
    if (!confirm("Clear the recent games, the score and the puzzle streak?")) return;
    save({ recent: [] });
    series.restart();
    dialog("recent").close();
  });

  for (const box of document.querySelectorAll("dialog")) {
    box.querySelector(".close")?.addEventListener("click", () => box.close());
  }
}
