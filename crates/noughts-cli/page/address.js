// Keeps the game in the address, with one entry in the browser's history for each game, and one for an open dialog.

/** Browsers limit history calls: past the limit Safari and Firefox throw, and Chromium ignores them. */
const RETRY_MS = 1000;

/**
 * @typedef {object} Entry
 * @property {string} link
 * @property {string} series What the link leaves out, such as the redo and the review.
 * @property {boolean} isNew Whether Back should return to the address as it is now.
 */

export class Address {
  /** @type {Entry[]} Entries that are still to be written, oldest first. */
  #unwritten = [];
  #retry = 0;
  #onWritten;
  /** @type {{ address: string, isLeaving: boolean } | undefined} A dialog's entry, while the history is at one. */
  #cover;

  /**
   * @param {() => void} onWritten Called when the address has caught up.
   * @param {() => void} onTravel Called after Back or Forward has led to another game.
   */
  constructor(onWritten, onTravel) {
    this.#onWritten = onWritten;
    addEventListener("popstate", () => {
      const cover = this.#cover;
      this.#cover = undefined;
      if (!cover?.isLeaving) openDialog()?.close();
      if (cover?.address === location.href) {
        this.#write();
        this.#followDialog();
      } else if (history.state?.isDialog) {
        // Forward has led to the entry of a dialog that is closed.
        history.back();
      } else {
        this.#unwritten = [];
        onTravel();
      }
    });
    new MutationObserver(() => this.#followDialog()).observe(document.body, { subtree: true, attributeFilter: ["open"] });
  }

  /** An open dialog has an entry of its own, so that Back closes it and does nothing else. */
  #followDialog() {
    if (openDialog() && !this.#cover && addDialogEntry()) {
      this.#cover = { address: location.href, isLeaving: false };
    } else if (!openDialog() && this.#cover?.isLeaving === false) {
      this.#cover.isLeaving = true;
      history.back();
    }
  }

  /** @param {Entry} entry */
  show(entry) {
    const last = this.#unwritten.at(-1);
    if (last && !entry.isNew) Object.assign(last, entry, { isNew: last.isNew });
    else this.#unwritten.push(entry);
    this.#write();
  }

  #write() {
    clearTimeout(this.#retry);
    while (!this.#cover && this.#unwritten.length > 0 && writeEntry(this.#unwritten[0])) this.#unwritten.shift();
    if (this.#unwritten.length > 0) this.#retry = setTimeout(() => this.#write(), RETRY_MS);
    this.#onWritten();
  }
}

const openDialog = () => /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog[open]"));

/** @returns {boolean} Whether the browser took it. */
function addDialogEntry() {
  try {
    history.pushState({ ...history.state, isDialog: true }, "");
  } catch {
    return false;
  }
  return history.state?.isDialog === true;
}

/** @param {string} link */
export const addressOf = (link) => new URL(`?${link}`, location.href).href;

/** @returns {string | undefined} The series of the history's current entry, if the page wrote that entry. */
export const seriesInHistory = () => history.state?.series;

/**
 * @param {Entry} entry
 * @returns {boolean} Whether the browser took it.
 */
function writeEntry({ link, series, isNew }) {
  const address = addressOf(link);
  const isWritten = () => address === location.href && series === seriesInHistory() && !history.state.isDialog;
  try {
    if (!isWritten()) history[isNew && address !== location.href ? "pushState" : "replaceState"]({ series }, "", address);
  } catch {
    return false;
  }
  return isWritten();
}
