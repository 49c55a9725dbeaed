// What outlasts the page. Where the browser allows no storage, it lasts until the tab is closed.

/**
 * @typedef {object} Saved What all tabs share.
 * @property {string} [series] The series last played, with which a new tab starts.
 * @property {string} [log] The games and puzzles so far. Only the engine reads it.
 * @property {string} [unreadable] A log that the engine turned down, kept so that it can be mended.
 * @property {boolean} [numbers] Whether marks show their move numbers.
 * @property {boolean} [inherited] Whether the log has taken in the entry of release 0.1.0.
 * @typedef {{ series?: string, address?: string }} Tab This tab's series, and its address at the time.
 */

/** Storage belongs to the whole host, which may have other copies of the site in other folders. */
const KEY = `noughts ${new URL(".", location.href).pathname}`;
const VERSION = 2;
/** Release 0.1.0 had one entry for the host. It is only ever read, since a copy of that release may still use it. */
const EARLIER = { key: "noughts", version: 1 };

/** @type {Saved | undefined} Takes the place of storage once that has failed. */
let unsaved;

/** @param {"localStorage" | "sessionStorage"} area */
function read(area, key = KEY) {
  try {
    return JSON.parse(window[area].getItem(key) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/**
 * @param {"localStorage" | "sessionStorage"} area
 * @param {object} value
 * @returns {boolean} Whether it is stored. What a later release has stored is left alone.
 */
function store(area, value) {
  if (read(area).version > VERSION) return false;
  try {
    window[area].setItem(KEY, JSON.stringify({ ...value, version: VERSION }));
    return true;
  } catch {
    return false;
  }
}

/**
 * Reads afresh each time, since another tab may have played.
 * @returns {Saved & { earlier?: string }} `earlier` is the entry that the log has yet to take in.
 */
export function saved() {
  const stored = read("localStorage");
  const own = unsaved ?? (stored.version === VERSION ? stored : {});
  const earlier = own.inherited ? {} : read("localStorage", EARLIER.key);
  if (earlier.version !== EARLIER.version) return own;
  return { ...own, series: earlier.series, numbers: earlier.numbers, earlier: JSON.stringify(earlier) };
}

/** @param {Saved} changes */
export function save(changes) {
  const next = { ...saved(), ...changes, earlier: undefined };
  unsaved = store("localStorage", next) ? undefined : next;
}

/** @param {() => void} listener Called when another tab has saved something. */
export const onSavedElsewhere = (listener) => window.addEventListener("storage", ({ key }) => key === KEY && listener());

/** @returns {Tab} */
export const savedTab = () => read("sessionStorage");

/** @param {Tab} tab */
export const saveTab = (tab) => void store("sessionStorage", tab);
