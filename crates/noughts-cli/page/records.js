// Games that come in by pasting, or from a file.

import { attribute, dialog, field, onButton, part, write } from "./dom.js";
import * as series from "./series.js";

/** Far more than any game needs, and small enough for the server's limit on a request. */
const LONGEST_PASTE = 60_000;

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

function load(asFreestyle = false) {
  const text = field("record").value;
  if (text.length <= LONGEST_PASTE) series.send(asFreestyle ? { freestyle: text } : { load: text });
  else reportPaste(`That is too long for one game: the limit is ${LONGEST_PASTE.toLocaleString("en")} characters.`);
}

function loadFile() {
  const file = field("file").files?.[0];
  if (!file) return;
  const reader = new FileReader();
  reader.onload = () => {
    field("record").value = String(reader.result);
    load();
  };
  reader.onerror = () => reportPaste(`${file.name} cannot be read.`);
  // No character takes over four bytes, so this much shows whether the file is too long.
  reader.readAsText(file.slice(0, 4 * (LONGEST_PASTE + 2)));
  field("file").value = "";
}

onButton("show-paste", () => dialog("paste").showModal());
part("open").addEventListener("submit", (event) => {
  event.preventDefault();
  load();
});
field("record").addEventListener("keydown", ({ key, ctrlKey, metaKey }) => key === "Enter" && (ctrlKey || metaKey) && load());
onButton("freestyle", () => load(true));
field("record").addEventListener("input", () => (part("freestyle").hidden = true));
onButton("choose-file", () => field("file").click());
field("file").addEventListener("change", loadFile);
document.addEventListener("paste", ({ target, clipboardData }) => {
  const text = clipboardData?.getData("text");
  if (!text || (target instanceof Element && target.closest("input, dialog"))) return;
  field("record").value = text;
  load();
});

for (const box of document.querySelectorAll("dialog")) {
  box.querySelector(".close")?.addEventListener("click", () => box.close());
}
