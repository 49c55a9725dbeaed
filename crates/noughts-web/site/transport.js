// Asks a Web Worker. In the static site this takes the place of the file that asks `noughts serve`.

/** @import { Request, Response } from "./view.js" */
import { Rejected } from "./rejected.js";

/** What to say when a request fails, and when it is overdue. */
export const TROUBLE = {
  lost: "The game's engine could not be started. Your game is safe, and will go on as soon as it can be.",
  late: "The game's engine is slow to answer. Your game will go on when it does.",
};

/** A worker that the browser has ended sends no word, so one that is silent for this long counts as crashed. */
const SILENCE_MS = { command: 3000, search: 12_000, again: 60_000 };

/** A browser optimises code only once it has run for a while, so the first search is half as fast. Let it be this one. */
const WARM_UP = { commands: [{ link: "game=strip+0&as=x&level=3" }], think: true };

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
/** @type {Worker[]} */
const idle = [];

async function compile() {
  try {
    // `compileStreaming` would fail on a host that does not know the file's type.
    const engine = await WebAssembly.compile(await (await fetch(new URL("engine_bg.wasm", import.meta.url))).arrayBuffer());
    setTimeout(() => askOnce(WARM_UP, SILENCE_MS.search).catch(console.warn));
    return engine;
  } catch (error) {
    compiled = undefined;
    throw error;
  }
}

/** @param {WebAssembly.Module} engine */
function spawn(engine) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.postMessage(engine);
  worker.onerror = () => idle.includes(worker) && idle.splice(idle.indexOf(worker), 1);
  return worker;
}

/**
 * A busy worker hears no message, so a search is cancelled by ending its worker. That loses nothing,
 * because each request carries the whole series.
 * @param {Request} request
 * @param {number} silence The milliseconds to wait for the worker.
 * @param {AbortSignal} [cancel]
 * @returns {Promise<Response>}
 */
async function askOnce(request, silence, cancel) {
  const engine = await (compiled ??= compile());
  cancel?.throwIfAborted();
  const worker = idle.pop() ?? spawn(engine);
  // The command that cancels a search should not have to wait for a worker to start.
  if (request.think && idle.length === 0) idle.push(spawn(engine));
  const done = new AbortController();
  /** @type {{ response?: string, rejection?: string, crash?: string }} */
  const { response, rejection, crash } = await new Promise((resolve) => {
    const { signal } = done;
    const timer = setTimeout(() => resolve({ crash: "the worker is silent" }), silence);
    signal.addEventListener("abort", () => clearTimeout(timer));
    worker.addEventListener("message", ({ data }) => resolve(data), { signal });
    worker.addEventListener("error", ({ message }) => resolve({ crash: message ?? "the worker did not load" }), { signal });
    cancel?.addEventListener("abort", () => resolve({ crash: "cancelled" }), { signal });
    worker.postMessage(JSON.stringify(request));
  });
  done.abort();
  if (crash !== undefined) {
    worker.terminate();
    throw new Error(crash);
  }
  idle.push(worker);
  if (response === undefined) throw new Rejected(rejection);
  return JSON.parse(response);
}

/**
 * @param {Request} request
 * @param {number} patience How many times as long as usual it may take.
 * @param {AbortSignal} [cancel]
 * @returns {Promise<Response>}
 */
export async function ask(request, patience, cancel) {
  try {
    return await askOnce(request, patience * SILENCE_MS[request.think ? "search" : "command"], cancel);
  } catch (error) {
    if (error instanceof Rejected || cancel?.aborted) throw error;
    // Whatever ended one worker may have ended the spare too.
    for (const worker of idle.splice(0)) worker.terminate();
    return askOnce(request, patience * SILENCE_MS.again, cancel);
  }
}
