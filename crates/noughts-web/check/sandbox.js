// Runs the learner's code in a worker of a frame that has no origin, and so no storage, and may load nothing.

import { field, part } from "../../noughts-cli/page/dom.js";
import { words } from "./words.js";

/** It also refuses the `importScripts` by which Pyodide would notice a worker that is no module, and give up. */
export const SEAL = `<!doctype html><meta http-equiv="Content-Security-Policy" content="default-src 'none';
  script-src 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; worker-src blob:">`;
const START = `<script>onmessage = ({ data: [script, ...parts], ports }) => {
  window.worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  worker.postMessage(parts, ports);
}</script>`;
/** The milliseconds for which Python may be silent as it loads, and as it works. */
const [LOAD_TIME, PATIENCE] = [180_000, 15_000];

const progress = /** @type {HTMLProgressElement} */ (part("progress"));
/** @type {ArrayBuffer[] | undefined} */
let parts;
/** @type {{ frame: HTMLElement, port: MessagePort } | undefined} */
let sandbox;

/** @param {string} file */
async function download(file) {
  const { ok, body } = await fetch(`check/${file}`).catch(() => Response.error());
  if (!ok || !body) throw new Error(words("not-loaded", { file }));
  const count = new TransformStream({ transform: (chunk, out) => ((progress.value += chunk.length), out.enqueue(chunk)) });
  return new Response(body.pipeThrough(count)).arrayBuffer();
}

/** @type {(port: MessagePort, patience: number) => Promise<any>} Any other message is a sign of life. */
function reply(port, patience) {
  let timer = 0;
  return new Promise((resolve, reject) => {
    const wait = () => (timer = setTimeout(() => reject(new Error(words("stuck"))), patience));
    wait();
    part("stop").onclick = () => reject(new Error(words("stopped")));
    port.onmessage = ({ data }) => {
      clearTimeout(timer);
      if (data.failed) reject(new Error(words("failed", { error: data.failed })));
      else if (data.reply) resolve(data.reply);
      else wait();
    };
  }).finally(() => clearTimeout(timer));
}

async function start() {
  enter("loading");
  parts ??= await Promise.all(["worker.js", "arena_bg.wasm", "pyodide.asm.wasm", "python_stdlib.zip"].map(download));
  navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage("check"));
  progress.removeAttribute("value");
  const [{ port1: port, port2 }, frame] = [new MessageChannel(), document.createElement("iframe")];
  frame.onload = () => frame.contentWindow?.postMessage(parts, "*", [port2]);
  document.body.append(Object.assign(frame, { sandbox: "allow-scripts", srcdoc: SEAL + START, hidden: true }));
  sandbox = { frame, port };
  await reply(port, LOAD_TIME);
  return sandbox;
}

/** @param {"loading" | "working" | "ready"} state */
function enter(state) {
  document.body.dataset.state = state;
  for (const id of ["run", "check", "line"]) field(id).disabled = state !== "ready";
}

/** @param {object} [request] With none, Python is only started. After any trouble it is started anew. */
export async function ask(request) {
  try {
    const { port } = sandbox ?? (await start());
    if (!request) return;
    enter("working");
    port.postMessage(request);
    return await reply(port, PATIENCE);
  } catch (error) {
    sandbox?.frame.remove();
    sandbox = undefined;
    throw error;
  } finally {
    enter("ready");
  }
}
