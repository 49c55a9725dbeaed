// The conversation with the engine: commands go in order, and searches run between them.

/** @import { Command, Request, Response, View } from "./view.js" */
import { Rejected } from "./rejected.js";
import { onSavedElsewhere, save, saved } from "./storage.js";
import { TROUBLE, ask } from "./transport.js";

/** A reply that comes sooner than this waits, so that the eye can tell it from the move before. */
const PAUSE_MS = 100;
/** When an answer is overdue. The engine gives a search 10 seconds at most, times the view's `patience`. */
const OVERDUE_MS = { command: 4000, search: 14_000 };
const RETRY_MS = 1500;

/**
 * @typedef {object} Listener
 * @property {(response: Response, command?: Command) => void} answered `command` is what it answers, if anything.
 * @property {(trouble: string) => void} troubled Gets "" when the trouble is over.
 */

/** @type {View | undefined} From the last answer. */
export let view;
/** @type {string | undefined} The series as the engine stores it. */
let series;
/** @type {string | undefined} The log that the view was made from. */
let viewedLog;
/** @type {{ link: string } | undefined} A link that the address shows, and that the engine has not had yet. */
let dueLink;
let queue = Promise.resolve();
let waiting = 0;
/** @type {AbortController | undefined} */
let search;
/** @type {keyof typeof TROUBLE | undefined} */
let troubleShown;
let retry = 0;
/** @type {Listener} */
let listener;

export const isBusy = () => waiting > 0;

/**
 * @param {string | undefined} text A stored series to go on with.
 * @param {Listener} given
 */
export function start(text, given) {
  [series, listener] = [text, given];
  onSavedElsewhere(() => view && !isBusy() && !search && saved().log !== viewedLog && refresh());
}

/**
 * Sends a command. A function is asked for it once the earlier ones are answered, and may give none.
 * @param {Command | ((view: View) => Command | undefined)} wish
 */
export function send(wish) {
  // Clicks on a page that seemed dead must not all happen later.
  if (troubleShown === "late") return;
  enqueue(async () => {
    if (dueLink) await catchUp();
    const command = typeof wish === "function" ? view && wish(view) : wish;
    if (command) await exchange(command);
  });
}

/**
 * Opens the address's link. Unlike a command, it is tried until the engine has answered.
 * @param {string} link
 * @param {string | undefined} text The series that the link was made from, which then takes its place.
 */
export function follow(link, text) {
  enqueue(() => {
    if (text !== undefined) [view, series] = [undefined, text];
    dueLink = { link: text === undefined ? link : "" };
    return catchUp();
  });
}

/** Asks for the view, and changes nothing. */
export function refresh() {
  enqueue(catchUp);
}

/** @param {() => Promise<void>} job */
function enqueue(job) {
  waiting += 1;
  queue = queue.then(async () => {
    await job().catch(fail);
    waiting -= 1;
    think();
  });
}

async function catchUp() {
  const link = dueLink;
  await exchange(link);
  if (dueLink === link) dueLink = undefined;
}

/**
 * Cancels the search in hand, whose answer is then dropped.
 * @param {Command | undefined} command
 */
async function exchange(command) {
  search?.abort();
  search = undefined;
  for (let isTaken = false; !isTaken; ) isTaken = (await consult({ commands: command ? [command] : [] }))(command);
}

function think() {
  if (isBusy() || search || troubleShown || !view?.thinking) return;
  const { signal } = (search = new AbortController());
  const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  Promise.all([consult({ think: true }, signal), pause])
    .then(([take]) => {
      if (signal.aborted) return;
      search = undefined;
      take();
      think();
    })
    .catch((error) => signal.aborted || fail(error));
}

/**
 * @param {Request} request
 * @param {AbortSignal} [cancel]
 * @returns {Promise<(command?: Command) => boolean>} Makes the answer the series' state. It does not if another tab
 * has written the log meanwhile, which the answer would then overwrite: the request must be made again.
 */
async function consult(request, cancel) {
  const { log, earlier } = saved();
  const patience = (request.think && view?.patience) || 1;
  // Until the first answer the page is still loading, which on a slow line is no fault.
  const overdue = setTimeout(() => viewedLog && report("late"), patience * OVERDUE_MS[request.think ? "search" : "command"]);
  const whole = { ...request, series, log, earlier, now: Date.now() };
  const response = await ask(whole, patience, cancel).finally(() => clearTimeout(overdue));
  return (command) => {
    if (response.log !== log || earlier) {
      if (saved().log !== log) return false;
      save({ log: response.log, ...(earlier && { inherited: true }) });
    }
    ({ view, series, log: viewedLog } = response);
    report(undefined);
    try {
      listener.answered(response, command);
    } catch (error) {
      // A fault in the page must not be blamed on the engine.
      reportError(error);
    }
    return true;
  };
}

/** @param {unknown} error */
function fail(error) {
  if (error instanceof Rejected && (series !== undefined || saved().log !== undefined)) {
    // The link still has the game. The log is set aside only if it is what cannot be read.
    if (series === undefined) save({ log: undefined, unreadable: saved().log });
    search?.abort();
    series = undefined;
    dueLink = { link: dueLink?.link || (view?.link ?? location.search) };
    return refresh();
  }
  console.warn(error);
  report("lost");
  retry = setTimeout(refresh, RETRY_MS);
}

/** @param {keyof typeof TROUBLE | undefined} trouble */
function report(trouble) {
  clearTimeout(retry);
  if (trouble !== troubleShown) listener.troubled(trouble ? TROUBLE[trouble] : "");
  troubleShown = trouble;
}
