// A Python that can be started afresh at once. The arena cannot wait for Pyodide to load again, so a start
// puts back the memory that Pyodide had before any learner's code ran. That leans on Pyodide's insides:
// its version is pinned, and the browser tests try this.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lockFileContents from "pyodide/pyodide-lock.json";
import driver from "./noughts_page.py";

const [OURS, THEIRS] = ["/noughts", "/tmp/learner/solution"];

/**
 * @param {number} hashSeed fixes the order of Python's sets
 * @param {string[][]} sources the path and the text of each of the worker's files
 * @param {() => void} showLife is called often, unless Python is stuck inside a library
 */
export async function loadPython(hashSeed, sources, showLife) {
  const env = { PYTHONHASHSEED: String(hashSeed), PYTHONDONTWRITEBYTECODE: "1" };
  const options = { indexURL: "file:///", createPyodideModule, lockFileContents, env, jsglobals: {} };
  const pyodide = /** @type {any} */ (await loadPyodide(options));
  const { FS, _module: core } = pyodide;

  /** @type {(folder: string, files: string[][]) => void} */
  const write = (folder, files) => {
    for (const [name, text] of files) {
      FS.mkdirTree(`${folder}/${name}`.replace(/[^/]*$/, ""));
      FS.writeFile(`${folder}/${name}`, text);
    }
  };
  /** @type {(code: string) => void} It makes no object that JavaScript holds, which a start would leave dangling. */
  const run = (code) => {
    const [status, errors] = pyodide._api.rawRun(code);
    if (status !== 0) throw new Error(errors);
  };

  pyodide.setStdout({ write: (/** @type {Uint8Array} */ bytes) => (showLife(), bytes.length) });
  write(OURS, [...sources, ["noughts_page.py", driver]]);
  run(`import os, shutil, sqlite3, sys; sys.path[0] = "${OURS}"; import noughts_page`);
  const [memory, stack] = [core.HEAPU8.slice(), core.stackSave()];

  return {
    /** @param {string[][]} files the learner's, which become the current folder */
    restart(files) {
      core.HEAPU8.fill(0, memory.length).set(memory);
      core.stackRestore(stack);
      run(`os.chdir("/"); shutil.rmtree("/tmp"); os.makedirs("${THEIRS}"); os.chdir("${THEIRS}")`);
      write(THEIRS, files);
    },
    /** @type {(work: "handle" | "play", line: string) => string} */
    answer(work, line) {
      showLife();
      try {
        run(`(lambda page: page.answer(page.${work}, ${JSON.stringify(line)}))(__import__("noughts_page"))`);
        return FS.readFile("/tmp/reply", { encoding: "utf8" });
      } catch (error) {
        // Such as the end of the browser's stack, which is not the learner's fault.
        return JSON.stringify({ failed: String(error) });
      }
    },
  };
}
