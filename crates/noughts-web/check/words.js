// The page's words. They are in the arena's catalogues, with those of the report.

import { say } from "noughts-arena";

/** @type {(kind: string, values?: object, language?: string) => string} In the page's language by default. */
export const words = (kind, values = {}, language = document.documentElement.lang) =>
  say(JSON.stringify([`page.${kind}`, values]), language);

/** @param {string} language */
export function translate(language) {
  document.documentElement.lang = language;
  for (const each of document.querySelectorAll("[data-words]")) {
    const text = words(each.getAttribute("data-words") ?? "");
    if (each.matches("input, select, iframe")) each.setAttribute("aria-label", text);
    else each.textContent = text;
  }
}
