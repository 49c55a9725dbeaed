// What scripts/build-site has esbuild put in.

/** What wasm-bindgen makes of the arena's src/check/page.rs. */
declare module "noughts-arena" {
  export default function start(options: { module_or_path: string }): Promise<unknown>;
  export function initSync(options: { module: ArrayBuffer }): unknown;
  export function check(files: string): string;
  export function languages(): string[];
  export function say(phrase: string, language: string): string;
  export function sources(): string;
}
declare module "*.py" {
  const text: string;
  export default text;
}
declare module "pyodide/pyodide.asm.mjs";
declare module "pyodide/pyodide-lock.json";
