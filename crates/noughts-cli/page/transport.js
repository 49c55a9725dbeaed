// Asks `noughts serve`. The static site has a file of the same name that asks a Web Worker.

/** @import { Request, Response } from "./view.js" */
import { Rejected } from "./rejected.js";

const RESTART = `“noughts serve --port ${location.port || 80}”`;

/** What to say when a request fails, and when it is overdue. */
export const TROUBLE = {
  lost: `The server has gone. Start it again with ${RESTART}, and your game will go on here.`,
  late: `The server does not answer. Your game will go on when it does, or when you start it again with ${RESTART}.`,
};

/** Enough for a search of the usual length, and the wait for a turn at it. */
const LONGEST_REQUEST_MS = 35_000;

/**
 * @param {Request} request
 * @param {number} patience How many times as long as usual it may take.
 * @param {AbortSignal} [cancel]
 * @returns {Promise<Response>}
 */
export async function ask(request, patience, cancel) {
  const timeout = AbortSignal.timeout(patience * LONGEST_REQUEST_MS);
  const signal = AbortSignal.any(cancel ? [cancel, timeout] : [timeout]);
  const headers = { "content-type": "application/json" };
  const response = await fetch("v1/series", { method: "POST", headers, body: JSON.stringify(request), signal });
  if (response.ok) return response.json();
  const cause = await response.text();
  throw response.status === 422 ? new Rejected(cause) : new Error(cause);
}
