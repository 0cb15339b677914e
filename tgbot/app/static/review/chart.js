// The reader's chance of winning through the match, as in the chat's picture.

/** @import { Review } from "../frames.js" */
import { el, set, svg } from "../dom.js";
import { say } from "../words.js";

const WIDTH = 300;

/**
 * @param {Review} review
 * @param {number} [at] The move to point at. The chart is then a low one.
 */
export function drawChart({ chances, length, round_ends, moments }, at) {
  if (!chances.length) return null;
  const [lastNumber, lastChance] = chances[chances.length - 1];
  const height = at === undefined ? 120 : 40;
  const x = (/** @type {number} */ number) => (WIDTH * number) / (length + 1);
  const y = (/** @type {number} */ chance) => height * (1 - chance);
  const chanceAfter = (/** @type {number} */ move) =>
    chances.find(([number]) => number > move)?.[1] ?? lastChance;
  /** @param {(chance: number) => number} limit */
  const area = (limit) =>
    `0,${y(0.5)} ${chances.map(([n, chance]) => [x(n), y(limit(chance))]).join(" ")} ${x(lastNumber)},${y(0.5)}`;
  /** @type {(move: number, kind: string) => SVGElement} */
  const dot = (move, kind) =>
    svg("circle", { class: kind, cx: x(move + 1), cy: y(chanceAfter(move)), r: 5 });
  const drawing = svg(
    "svg",
    { viewBox: `-6 -6 ${WIDTH + 12} ${height + 12}` },
    svg("polygon", { class: "ahead", points: area((chance) => Math.max(chance, 0.5)) }),
    svg("polygon", { class: "behind", points: area((chance) => Math.min(chance, 0.5)) }),
    svg("path", {
      class: "grid",
      d: [`M0 ${y(0.5)}H${WIDTH}`, ...round_ends.map((n) => `M${x(n)} 0V${height}`)].join(""),
    }),
    svg("polyline", { points: chances.map(([n, chance]) => [x(n), y(chance)]).join(" ") }),
    ...(at === undefined
      ? moments.map(({ position, tries }) => dot(position.number, tries.length ? "slip" : "best"))
      : [dot(at, "here")]),
  );
  const figure = at === undefined ? "" : `: ${Math.round(100 * chanceAfter(at))}%`;
  const caption = el("figcaption", "hint", say("review-chances") + figure);
  return set(el("figure", "box chart", caption, drawing), { "aria-label": say("review-chances") });
}
