// Games that go out: by the clipboard, or by a phone's share sheet.

/** @import { View } from "./view.js" */
import { addressOf } from "./address.js";
import { field, onButton, part } from "./dom.js";
import { announce } from "./news.js";
import * as series from "./series.js";

const COPIED_MS = 1800;

/**
 * In a game with a friend, the link that goes out is always for their side.
 * @param {View} view
 */
const outgoing = (view) => addressOf((view.invitation ?? view).link);

/**
 * @param {HTMLElement} button
 * @param {string} text
 * @param {string} what
 */
async function copy(button, text, what) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    part("by-hand").hidden = false;
    field("copied").value = text;
    field("copied").focus();
    return field("copied").select();
  }
  announce(`The ${what} is copied.`);
  button.classList.add("done");
  setTimeout(() => button.classList.remove("done"), COPIED_MS);
}

/**
 * A desktop's share sheet often lacks the program that people chat in, so there the link is copied.
 * @param {HTMLElement} button
 * @param {string} url
 */
async function send(button, url) {
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return copy(button, url, "link");
  try {
    await navigator.share({ title: "Noughts", url });
  } catch (error) {
    const wasDismissed = error instanceof DOMException && error.name === "AbortError";
    if (!wasDismissed) await copy(button, url, "link");
  }
}

part("local").hidden = !["127.0.0.1", "localhost", "[::1]"].includes(location.hostname);
onButton("send", (button) => series.view && send(button, outgoing(series.view)));
onButton("copy-link", (button) => series.view && copy(button, outgoing(series.view), "link"));
onButton("copy-record", (button) => series.view && copy(button, series.view.record, "record"));
field("copied").addEventListener("blur", () => (part("by-hand").hidden = true));
