// The conversation with the server. The address holds the game, side and level, and the tab the rest.

/** @import { Answer, Command, View } from "./view.js" */

const GONE = "The server has gone. Start it again with “noughts serve”: your game is safe in this page.";
/** A reply that comes sooner than this waits, so that the eye can follow it. */
const PAUSE_MS = 280;

/** A request that the server understood and turned down. */
class Refused extends Error {}

export class Series {
  /** @type {string | null} */
  #series = null;
  #queue = Promise.resolve();
  #waiting = 0;
  #thought = new AbortController();
  #draw;
  #complain;

  /**
   * @param {(view: View) => void} draw
   * @param {(problem: string, lost: boolean) => void} complain
   */
  constructor(draw, complain) {
    this.#draw = draw;
    this.#complain = complain;
  }

  /** Takes up the game in the address. After a reload, the tab's own copy also has its redo and review. */
  start() {
    const kept = recall();
    this.#series = kept.series ?? null;
    const query = new URLSearchParams(location.search);
    const [game, side, level] = ["game", "as", "level"].map((name) => query.get(name));
    /** @type {Command[]} */
    const commands = [];
    if (side && ["x", "o", "both"].includes(side)) commands.push({ side });
    if (level && /^\d$/.test(level)) commands.push({ level: Number(level) });
    if (game) commands.push({ open: game });
    this.send(...(kept.address === location.search ? [] : commands));
  }

  /**
   * Commands go in order, and each cancels the search in hand, whose answer is then dropped.
   * @param {Command[]} commands
   */
  send(...commands) {
    this.#thought.abort();
    this.#waiting += 1;
    this.#queue = this.#queue.then(async () => {
      try {
        const answer = await this.#post({ commands });
        this.#complain(answer.refusal ?? "", false);
        this.#take(answer);
        if (this.#waiting === 1 && answer.view.thinking) void this.#think();
      } catch (error) {
        this.#fail(error);
      }
      this.#waiting -= 1;
    });
  }

  async #think() {
    const { signal } = (this.#thought = new AbortController());
    try {
      const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      const [answer] = await Promise.all([this.#post({ think: true }, signal), pause]);
      if (signal.aborted) return;
      this.#take(answer);
      if (answer.view.thinking) void this.#think();
    } catch (error) {
      if (!signal.aborted) this.#fail(error);
    }
  }

  /**
   * @param {object} ask
   * @param {AbortSignal} [signal]
   * @returns {Promise<Answer>}
   */
  async #post(ask, signal) {
    const body = JSON.stringify({ series: this.#series, ...ask });
    const headers = { "content-type": "application/json" };
    const response = await fetch("/v1/series", { method: "POST", headers, body, signal });
    if (response.ok) return response.json();
    if (this.#series !== null && [413, 422].includes(response.status)) {
      // The tab's copy is from another release, or too large. The address still has the game.
      keep({});
      location.reload();
    }
    throw new Refused(await response.text());
  }

  /** @param {Answer} answer */
  #take({ series, view, refusal }) {
    // A link that could not be read stays in the address, to be mended.
    const unread = refusal !== null && !document.body.dataset.ready;
    this.#series = series;
    if (!unread) {
      const query = new URLSearchParams({ game: view.record, as: view.side, level: String(view.level) });
      history.replaceState(null, "", `?${query}`);
      keep({ series, address: location.search });
    }
    this.#draw(view);
  }

  /** @param {unknown} error */
  #fail(error) {
    this.#complain(error instanceof Refused ? error.message : GONE, true);
  }
}

/** @typedef {{ series?: string, address?: string }} Kept */

/** @returns {Kept} */
function recall() {
  try {
    return JSON.parse(sessionStorage.getItem("noughts") ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/** @param {Kept} kept */
function keep(kept) {
  try {
    sessionStorage.setItem("noughts", JSON.stringify(kept));
  } catch {
    // Without storage a reload keeps the game, and loses only the score.
  }
}
