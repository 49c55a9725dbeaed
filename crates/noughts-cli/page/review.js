// Draws a review's graph and its list of moves.

/** @import { View } from "./view.js" */
import { attribute, element, list, part, write } from "./dom.js";

/** Where the graph is drawn, in the units of its `viewBox`. */
const PLOT = { width: 300, left: 22, right: 292, middle: 48, reach: 38 };

/** @param {View} view */
export function drawReview({ review, graph, signs }) {
  part("review").hidden = review === null;
  if (review === null || graph === null) return;
  write(part("signs"), signs);
  part("unproved").hidden = !review.some(({ judgement }) => judgement === "unknown");
  list(part("moves"), review, () => element("li", element("button")), (item, move, index) => {
    const button = /** @type {HTMLElement} */ (item.firstElementChild);
    write(button, move.name + move.sign);
    attribute(button, "aria-label", move.label);
    attribute(button, "aria-current", move.current);
    attribute(button, "tabindex", move.current || (index === 0 && !review.some((each) => each.current)) ? 0 : -1);
    attribute(button, "value", index + 1);
    Object.assign(button.dataset, { mark: move.mark, judgement: move.judgement });
  });
  const ply = review.findIndex((move) => move.current) + 1;
  const current = /** @type {HTMLElement | undefined} */ (part("moves").children[ply - 1]);
  // `scrollIntoView` would move the page too, and on a phone take the board off the screen.
  part("moves").scrollTop = (current?.offsetTop ?? 0) - part("moves").clientHeight / 2 + (current?.offsetHeight ?? 0) / 2;
  const marked = review.flatMap(({ judgement }, index) => (judgement === "mistake" || judgement === "slip" ? [index + 1] : []));
  drawGraph(graph, ply, marked);
}

/**
 * @param {NonNullable<View["graph"]>} graph
 * @param {number} ply The point that the board shows.
 * @param {number[]} marked
 */
function drawGraph(graph, ply, marked) {
  const { left, right, middle, reach } = PLOT;
  /** @param {number} index */
  const across = (index) => left + ((right - left) * index) / Math.max(1, graph.length - 1);
  const points = graph.map(({ lead }, index) => `${across(index)} ${middle - lead * reach}`);
  /** @param {number} index */
  const isProved = (index) => graph[index]?.proved;
  const paths = { proved: "", estimated: "" };
  for (let index = 1; index < graph.length; index += 1) {
    const kind = isProved(index - 1) && isProved(index) ? "proved" : "estimated";
    paths[kind] += `${paths[kind].endsWith(`L${points[index - 1]}`) ? "" : `M${points[index - 1]}`}L${points[index]}`;
  }
  const shapes = {
    ...paths,
    area: `M${left} ${middle}L${points.join("L")}L${right} ${middle}Z`,
    cursor: `M${across(ply)} 4V${2 * middle - 4}`,
    // A proved point between two estimates has no solid line to show for it.
    lone: points.map((point, index) => (isProved(index) && !isProved(index - 1) && !isProved(index + 1) ? `M${point}h0` : "")).join(""),
    marked: marked.map((index) => `M${points[index]}h0`).join(""),
  };
  for (const [name, path] of Object.entries(shapes)) attribute(part(`graph-${name}`), "d", path);
  part("estimated").hidden = paths.estimated === "";
  const { lead, proved } = graph[ply];
  const leader = lead > 0 ? "x" : "o";
  const [ahead, level] = proved ? [`${leader} has a proved win`, "it is a proved draw"] : [`${leader} looks better`, "it looks level"];
  attribute(part("graph"), "aria-label", `A graph of who stood better. At this move ${lead === 0 ? level : ahead}.`);
}

/**
 * The number of moves at the point of the graph that was clicked.
 * @param {MouseEvent} event
 * @param {number} moves
 */
export function plyAt({ clientX }, moves) {
  const box = part("graph").getBoundingClientRect();
  const share = (((clientX - box.left) / box.width) * PLOT.width - PLOT.left) / (PLOT.right - PLOT.left);
  return Math.round(Math.min(1, Math.max(0, share)) * moves);
}
