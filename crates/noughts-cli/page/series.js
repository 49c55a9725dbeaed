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

export class Series {
  /** @type {Response | undefined} */
  #last;
  /** @type {string | undefined} */
  #text;
  /** @type {{ link: string } | undefined} A link that the address shows, and that the engine has not had yet. */
  #link;
  #queue = Promise.resolve();
  #waiting = 0;
  /** @type {AbortController | undefined} */
  #search;
  /** @type {keyof typeof TROUBLE | undefined} */
  #trouble;
  #hasAnswered = false;
  #retry = 0;
  #listener;

  /**
   * @param {string | undefined} text A stored series to go on with.
   * @param {Listener} listener
   */
  constructor(text, listener) {
    this.#text = text;
    this.#listener = listener;
    onSavedElsewhere(() => this.#last && !this.isBusy && !this.#search && saved().log !== this.#last.log && this.refresh());
  }

  get view() {
    return this.#last?.view;
  }

  get games() {
    return this.#last?.games ?? [];
  }

  get isBusy() {
    return this.#waiting > 0;
  }

  /**
   * Sends a command. A function is asked for it once the earlier ones are answered, and may give none.
   * @param {Command | ((view: View) => Command | undefined)} wish
   */
  send(wish) {
    // Clicks on a page that seemed dead must not all happen later.
    if (this.#trouble === "late") return;
    this.#enqueue(async () => {
      if (this.#link) await this.#catchUp();
      const command = typeof wish === "function" ? this.view && wish(this.view) : wish;
      if (command) await this.#exchange(command);
    });
  }

  /**
   * Opens the address's link. Unlike a command, it is tried until the engine has answered.
   * @param {string} link
   * @param {string | undefined} text The series that the link was made from, which then takes its place.
   */
  follow(link, text) {
    this.#enqueue(() => {
      if (text !== undefined) [this.#last, this.#text] = [undefined, text];
      this.#link = { link: text === undefined ? link : "" };
      return this.#catchUp();
    });
  }

  /** Asks for the view, and changes nothing. */
  refresh() {
    this.#enqueue(() => this.#catchUp());
  }

  /** @param {() => Promise<void>} job */
  #enqueue(job) {
    this.#waiting += 1;
    this.#queue = this.#queue.then(async () => {
      await job().catch((error) => this.#fail(error));
      this.#waiting -= 1;
      this.#think();
    });
  }

  async #catchUp() {
    const link = this.#link;
    await this.#exchange(link);
    if (this.#link === link) this.#link = undefined;
  }

  /**
   * Cancels the search in hand, whose answer is then dropped.
   * @param {Command | undefined} command
   */
  async #exchange(command) {
    this.#search?.abort();
    this.#search = undefined;
    for (let isTaken = false; !isTaken; ) isTaken = (await this.#ask({ commands: command ? [command] : [] }))(command);
  }

  #think() {
    if (this.isBusy || this.#search || this.#trouble || !this.view?.thinking) return;
    const { signal } = (this.#search = new AbortController());
    const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    Promise.all([this.#ask({ think: true }, signal), pause])
      .then(([take]) => {
        if (signal.aborted) return;
        this.#search = undefined;
        take();
        this.#think();
      })
      .catch((error) => signal.aborted || this.#fail(error));
  }

  /**
   * @param {Request} request
   * @param {AbortSignal} [cancel]
   * @returns {Promise<(command?: Command) => boolean>} Makes the answer the series' state. It does not if another tab
   * has written the log meanwhile, which the answer would then overwrite: the request must be made again.
   */
  async #ask(request, cancel) {
    const { log, earlier } = saved();
    const patience = (request.think && this.view?.patience) || 1;
    // Until the first answer the page is still loading, which on a slow line is no fault.
    const overdue = setTimeout(() => this.#hasAnswered && this.#report("late"), patience * OVERDUE_MS[request.think ? "search" : "command"]);
    const whole = { ...request, series: this.#text, log, earlier, now: Date.now() };
    const response = await ask(whole, patience, cancel).finally(() => clearTimeout(overdue));
    return (command) => {
      if (response.log !== log || earlier) {
        if (saved().log !== log) return false;
        save({ log: response.log, ...(earlier && { inherited: true }) });
      }
      [this.#last, this.#text, this.#hasAnswered] = [response, response.series, true];
      this.#report(undefined);
      try {
        this.#listener.answered(response, command);
      } catch (error) {
        // A fault in the page must not be blamed on the engine.
        reportError(error);
      }
      return true;
    };
  }

  /** @param {unknown} error */
  #fail(error) {
    if (error instanceof Rejected && (this.#text !== undefined || saved().log !== undefined)) {
      // The link still has the game. The log is set aside only if it is what cannot be read.
      if (this.#text === undefined) save({ log: undefined, unreadable: saved().log });
      this.#search?.abort();
      this.#text = undefined;
      this.#link = { link: this.#link?.link || (this.view?.link ?? location.search) };
      return this.refresh();
    }
    console.warn(error);
    this.#report("lost");
    this.#retry = setTimeout(() => this.refresh(), RETRY_MS);
  }

  /** @param {keyof typeof TROUBLE | undefined} trouble */
  #report(trouble) {
    clearTimeout(this.#retry);
    if (trouble !== this.#trouble) this.#listener.troubled(trouble ? TROUBLE[trouble] : "");
    this.#trouble = trouble;
  }
}
