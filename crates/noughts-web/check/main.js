// The exercise's page: it joins the editor, the draft, the console and the report.

import startArena, { languages } from "noughts-arena";
import { field, onButton, part } from "../../noughts-cli/page/dom.js";
import { draft, goBack, KEY, load, replace, save } from "./draft.js";
import { makeEditor } from "./editor.js";
import { download, read } from "./files.js";
import { ask, SEAL } from "./sandbox.js";
import { translate, words } from "./words.js";

const LOOK = "<style>:root { color-scheme: light dark; font: 16px/1.4 Inter, system-ui, sans-serif }</style>";
/** @type {Record<string, string>} The last report, in each language. */
let reports = {};
const drawReport = () => part("findings").setAttribute("srcdoc", SEAL + LOOK + (reports[draft.language] ?? ""));
/** The game in the console. Each new line plays it again from the start. */
let played = { files: {}, game: { file: "", seed: 0, typed: [""] } };

/** @type {(work: (event: any) => unknown) => (event?: Event) => Promise<void>} Shows whatever goes wrong in it. */
const telling = (work) => async (event) => {
  part("notice").textContent = "";
  try {
    await work(event);
  } catch (error) {
    part("notice").textContent = /** @type {Error} */ (error).message;
  }
};

/** @type {typeof telling} For a change of the draft. */
const changing = (change) => telling((event) => Promise.resolve(change(event)).then(draw).then(save));

const edit = makeEditor(part("editor"), (text) => {
  draft.work.files[draft.work.open] = text;
  void telling(save)();
});

/** @param {string} pane */
function show(pane) {
  for (const tab of part("tabs").querySelectorAll("button")) {
    tab.setAttribute("aria-pressed", String(tab.value === pane));
    part(tab.value).hidden = tab.value !== pane;
  }
  part("results").scrollIntoView({ block: "nearest" });
}

function draw() {
  const { files, open } = draft.work;
  translate((field("language").value = draft.language));
  part("files").replaceChildren(...Object.keys(files).map((name) => new Option(name, name, false, name === open)));
  part("back").hidden = draft.earlier.length === 0;
  drawReport();
  edit(files[open]);
}

async function play() {
  const { screen, state, error } = await ask(played);
  part("screen").textContent = screen;
  part("ending").textContent = state === "asks" ? "" : words(`run-${state}`, error ? { error } : {});
  Object.assign(field("line"), { hidden: state !== "asks", value: "" });
  show("console");
  part("console").scrollTop = part("console").scrollHeight;
  part("line").focus();
}

await startArena({ module_or_path: "check/arena_bg.wasm" });
part("language").append(...languages().map((code) => new Option(words("language-name", {}, code), code)));
load();
if (!languages().includes(draft.language)) draft.language = languages()[0];
draw();

part("run").onclick = telling(() => {
  played = { files: { ...draft.work.files }, game: { file: draft.work.open, seed: Date.now(), typed: [] } };
  return play();
});
part("console").onsubmit = telling((event) => {
  event.preventDefault();
  played.game.typed.push(field("line").value);
  return play();
});
part("check").onclick = telling(async () => {
  reports = await ask({ files: draft.work.files });
  show("report");
  drawReport();
});
onButton("tabs", (tab) => show(tab.value));
part("download").onclick = () => download(draft.work);
part("back").onclick = changing(goBack);
part("files").onchange = changing(() => (draft.work.open = field("files").value));
part("language").onchange = changing(() => (draft.language = field("language").value));
window.addEventListener("storage", ({ key }) => key === KEY && (load(), draw()));

const open = changing(async (event) => replace(await read(event)));
for (const id of ["some", "folder"]) {
  part(`open-${id}`).onclick = () => part(id).click();
  part(id).onchange = (event) => open(event).then(() => (field(id).value = ""));
}
window.addEventListener("dragover", (event) => event.preventDefault());
// It is taken before the editor could paste the file into the text.
window.addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  void open(event);
}, { capture: true });
await telling(() => ask())();
