// The learner's work, as this browser stores it.

import { words } from "./words.js";

/** @typedef {Record<string, string>} Files Each text by its path. */
/** @typedef {{ files: Files, open: string }} Work */

/** Other copies of the site on the host share its storage. */
export const KEY = `noughts-check ${new URL(".", location.href).pathname}`;
const VERSION = 1;
const MOST_EARLIER = 10;

export const draft = {
  version: VERSION,
  /** @type {Work} */
  work: { files: { "tictactoe.py": "" }, open: "tictactoe.py" },
  /** @type {Work[]} What opened files have replaced, the latest first. */
  earlier: [],
  language: navigator.language.slice(0, 2),
};
let maySave = true;

/** @type {(work: Work) => boolean} */
const isWork = ({ files, open }) => open in files && Object.values(files).every((text) => typeof text === "string");

/** What cannot be read is not overwritten either: a later release may have stored it. */
export function load() {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? "null") ?? draft;
    maySave = stored.version === VERSION && [stored.work, ...stored.earlier].every(isWork);
    if (maySave) Object.assign(draft, stored);
  } catch {
    maySave = false;
  }
}

export function save() {
  if (!maySave) throw new Error(words("unread-draft"));
  try {
    localStorage.setItem(KEY, JSON.stringify(draft));
  } catch {
    throw new Error(words("not-saved"));
  }
}

/** @param {Work} work It takes the place of the work in hand, which is kept. */
export function replace(work) {
  if (Object.values(draft.work.files).some(Boolean)) draft.earlier = [draft.work, ...draft.earlier].slice(0, MOST_EARLIER);
  draft.work = work;
}

/** The work in hand goes to the end of the line, so that going back often enough returns to it. */
export function goBack() {
  [draft.work, ...draft.earlier] = [...draft.earlier, draft.work];
}
