// Joins the engine's answers to the screen, the address and storage. The page knows no rule of the game.

/** @import { Command, Response } from "./view.js" */
import { Address, seriesInHistory } from "./address.js";
import { boardStop } from "./board.js";
import { stopAiming } from "./controls.js";
import { part } from "./dom.js";
import { draw, drawProblem } from "./draw.js";
import "./keys.js";
import { drawRecent } from "./recent.js";
import { reportPaste } from "./records.js";
import * as series from "./series.js";
import { complainOfSize, resetSize } from "./settings.js";
import "./sharing.js";
import { save, saveTab, saved, savedTab } from "./storage.js";

/** @type {Response | undefined} */
let shown;
/** Whether the address holds a link that could not be read. It stays, to be mended, until the player does something else. */
let isLinkFaulty = false;
/** Whether the next link to be answered is the address's own, which therefore needs no new entry in the history. */
let isTravelling = false;

const tab = savedTab();
series.start((location.search && tab.series) || saved().series, {
  answered,
  troubled(trouble) {
    drawProblem(trouble, "reconnect");
    if (shown && trouble) resetSize(shown.view);
  },
});
const address = new Address(() => saveTab({ series: shown?.series, address: location.search }), followAddress);

function followAddress() {
  isTravelling = true;
  series.follow(location.search, seriesInHistory());
}

/**
 * @param {Response} response
 * @param {Command} [command]
 */
function answered(response, command) {
  const { view, refusal, fault } = response;
  const before = shown?.view;
  /** @param {string} name */
  const is = (name) => typeof command === "object" && name in command;
  const hasTravelled = isTravelling && is("link");
  const isAnotherGame = before !== undefined && before.serial !== view.serial;
  const leavesFaultyLink = isLinkFaulty && command !== undefined && refusal === null;
  // A tab that has only caught up with another is not the one last played.
  const hasChanged = command !== undefined || before?.link !== view.link || before.thinking;
  shown = response;
  if (hasTravelled) isTravelling = false;
  if (hasTravelled || leavesFaultyLink) isLinkFaulty = refusal !== null;

  // The address goes first, or the old game's entry in the history would get the new game's title.
  if (!isLinkFaulty) {
    const isNew = !hasTravelled && (leavesFaultyLink || (isAnotherGame && before.link !== view.link));
    address.show({ link: view.link, series: response.series, isNew });
    if (hasChanged) save({ series: response.series });
  }
  draw(view);
  drawRecent(response.games);
  if (command || before?.record !== view.record) stopAiming(view);

  const isAboutSize = is("size") && refusal !== null;
  if (isAboutSize) complainOfSize(refusal ?? "", fault);
  else if (command || !before) resetSize(view);
  const isPaste = is("load") || is("freestyle");
  if (isPaste) reportPaste(refusal, fault === "rule");
  if (command) drawProblem(isAboutSize || isPaste ? "" : (refusal ?? ""), "dismiss");
  if (isAnotherGame || (command && before?.mode !== view.mode)) revealBoard();
}

/** In a small window the settings are under the board, which must come back into view when it changes. The focus comes too. */
function revealBoard() {
  if (["status", "board"].some((id) => part(id).getBoundingClientRect().top < 0)) scrollTo({ top: 0 });
  const focused = document.activeElement?.getBoundingClientRect();
  if (document.activeElement !== document.body && focused && (focused.top < 0 || focused.bottom > innerHeight)) boardStop()?.focus();
}

// After a reload the tab's own series is used, since the history may have lagged behind it.
if (location.search && !(tab.series && tab.address === location.search)) followAddress();
else series.refresh();
