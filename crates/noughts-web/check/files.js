// Files, folders, zips and notebooks on their way in, and the work on its way out.

import { strToU8, unzipSync, zipSync } from "fflate";
import { fromEvent } from "file-selector";
import { words } from "./words.js";

const MOST_BYTES = 1_000_000;
const IS_TOOLING = /(^|\/)(\.|__MACOSX|__pycache__|venv\/|site-packages\/|node_modules\/)/;
/** @type {(path: string) => boolean} Code, and the data that it may read. */
const isWanted = (path) => /\.(py|ipynb|txt|json|csv)$/i.test(path) && !IS_TOOLING.test(path);

/** @type {(text: string) => string} A notebook's code cells. The lines for Jupyter itself become comments. */
function codeOf(text) {
  /** @type {{ cell_type: string, source: string | string[] }[]} */
  const cells = JSON.parse(text).cells;
  const code = cells.filter((cell) => cell.cell_type === "code").map((cell) => [cell.source].flat().join(""));
  return `${code.join("\n\n\n").replace(/^([ \t]*)(%%?[a-z]|![^=]|pip install)/gm, "$1pass  # $2")}\n`;
}

/** @type {(event: Event) => Promise<import("./draft.js").Work>} What is dropped or chosen. */
export async function read(event) {
  /** @type {import("./draft.js").Files} */
  const files = {};
  let total = 0;
  /** @type {(file: { name: string, originalSize: number }) => boolean} */
  const filter = ({ name, originalSize }) => isWanted(name) && (total += originalSize) <= MOST_BYTES;
  for (const file of /** @type {(File & { path: string })[]} */ (await fromEvent(event))) {
    const [path, isZip] = [file.path.replace(/^\.?\//, ""), /\.zip$/i.test(file.name)];
    if (!isZip && !filter({ name: path, originalSize: file.size })) continue;
    try {
      const bytes = new Uint8Array(await file.arrayBuffer());
      for (const [name, content] of Object.entries(isZip ? unzipSync(bytes, { filter }) : { [path]: bytes })) {
        const text = new TextDecoder("utf-8", { fatal: true }).decode(content);
        const own = name.replace(/^\/+/, "").replace(/\.py(\.txt)?$/i, ".py").replace(/\.ipynb$/i, "_notebook.py");
        // A second file of the same name gets a folder of its own.
        files[own in files ? `${Object.keys(files).length}/${own}` : own] = /\.ipynb$/i.test(name) ? codeOf(text) : text;
      }
    } catch {
      throw new Error(words("unreadable", { file: file.name }));
    }
  }
  if (total > MOST_BYTES) throw new Error(words("too-large"));
  const open = Object.keys(files).sort().find((name) => name.endsWith(".py"));
  if (!open) throw new Error(words("no-python"));
  return { files, open };
}

/** @param {import("./draft.js").Work} work One file as it is, and more as a zip. */
export function download({ files }) {
  const entries = Object.entries(files).map(([name, text]) => [name, strToU8(text)]);
  const [name, content] = entries.length > 1 ? ["tictactoe.zip", zipSync(Object.fromEntries(entries))] : entries[0];
  const href = URL.createObjectURL(new Blob([/** @type {BlobPart} */ (content)]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
