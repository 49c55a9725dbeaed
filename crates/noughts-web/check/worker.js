// Runs the arena and Python in the sandbox. The first message has their files, and the port for requests.

import { check, initSync, sources } from "noughts-arena";
import { loadPython } from "./python.js";

/** @type {Awaited<ReturnType<typeof loadPython>>[]} */
const pythons = [];

/** @param {{ files: import("./draft.js").Files, game?: object }} request to play this game, or else to check */
async function answer({ files, game }) {
  let [python] = pythons;
  const restart = (hashSeed = "0") => (python = pythons[Number(hashSeed) % 2]).restart(Object.entries(files));
  // The arena calls these.
  Object.assign(self, { python: { restart, answer: (line = "") => python.answer("handle", line) } });
  const named = Object.entries(files).map(([name, text]) => ({ name, text }));
  if (!game) return { reply: JSON.parse(check(JSON.stringify(named))) };
  restart();
  return JSON.parse(python.answer("play", JSON.stringify(game)));
}

/** @type {(parts: ArrayBuffer[], showLife: () => void) => Promise<object>} */
async function load([arena, pyodide, library], showLife) {
  // Pyodide asks for its two files, and no real request could leave the sandbox.
  const headers = { "Content-Type": "application/wasm" };
  self.fetch = async (address) => new Response(String(address).endsWith(".wasm") ? pyodide : library, { headers });
  initSync({ module: arena });
  // Before the arena clears a strategy, it asks again in a Python whose sets have another order.
  for (const hashSeed of [0, 1]) pythons.push(await loadPython(hashSeed, JSON.parse(sources()), showLife));
  return { reply: "ready" };
}

self.onmessage = (/** @type {MessageEvent} */ { data, ports: [port] }) => {
  /** @param {Promise<object>} work */
  const send = async (work) => port.postMessage(await work.catch((error) => ({ failed: String(error) })));
  port.onmessage = ({ data }) => send(answer(data));
  void send(load(data, () => port.postMessage({})));
};
