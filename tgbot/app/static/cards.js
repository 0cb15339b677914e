// The cards, drawn as in the chat's pictures: each colour has a shape. styles/cards.css paints them.

import { el, set, svg } from "./dom.js";
import { say } from "./words.js";

/** @type {Record<string, string>} */
const COLOURS = { R: "red", B: "blue", G: "green", Y: "yellow" };
const RAINBOW = ["R", "Y", "G", "B"];

/** @type {Record<string, string>} Each fills a square of 100 about the origin. */
const SHAPES = {
  R: "M0-42a42 42 0 100 84 42 42 0 000-84z",
  B: "M0-48L44 0 0 48-44 0z",
  G: "M0 42L-36 5A23 23 0 010-24 23 23 0 0136 5z",
  Y: "M0-46L16-20 46-13 26 11 29 42 0 30-29 42-26 11-46-13-16-20z",
};
/** @type {Record<string, string>} */
const SIGNS = {
  S: "M0-36a36 36 0 100 72 36 36 0 000-72zM25-25l-50 50",
  R: "M-34-21h64M15-38l19 17-19 17M34 21h-64M-15 4l-19 17 19 17",
};
/** @type {Record<string, [size: number, drop: number]>} The room for a rank inside each shape. */
const ROOM = { R: [37, 0], B: [32, 0], G: [31, 0], Y: [28, 3] };

/** @param {string} code Such as R7, B+2, GS, W or W4. */
export function drawCard(code) {
  const [colour, rank] = [code[0], code.slice(1)];
  return blank(colour, colour === "W" ? wildFace(rank && "+4") : plainFace(colour, rank));
}

export function drawBack() {
  const words = [88, 112].map((y) =>
    svg("text", { class: "ink", x: 50, y, "font-size": 27 }, "MAU"),
  );
  return blank("W back", [rainbow(50, 58, 0.8), ...words]);
}

/** @param {string} colour */
export const drawShape = (colour) =>
  svg(
    "svg",
    { class: `shape ${colour}`, viewBox: "-54 -54 108 108" },
    shape(colour, "", 0, 0, 100),
  );

export function drawLogo() {
  const cards = ["B+2", "GR", "W", "Y7", "R1"].map((code, place) =>
    set(drawCard(code), { "--place": place - 2 }),
  );
  return el("div", "logo", el("div", "spread", ...cards), el("h1", "", "Mau-Mau"));
}

/** @param {string} colour */
export const colourName = (colour) => say(`colour-${COLOURS[colour]}`);

/**
 * @param {string} code
 * @param {string} [named] The colour that a Wild was given.
 */
export function cardName(code, named) {
  const [colour, rank] = [code[0], code.slice(1)];
  if (colour !== "W") return say("app-card", { rank, colour: colourName(colour) });
  const wild = say(rank ? "app-wild-four" : "app-wild");
  return named ? `${wild} (${colourName(named)})` : wild;
}

/**
 * @param {string} classes
 * @param {SVGElement[]} face
 */
const blank = (classes, face) =>
  el("span", `card ${classes}`, svg("svg", { viewBox: "0 0 100 144" }, ...face));

/**
 * @param {string} colour
 * @param {string} rank
 */
function plainFace(colour, rank) {
  const [size, drop] = ROOM[colour];
  return [
    shape(colour, "emblem", 50, 75, 72),
    rankMark(rank, "numeral", 50, 75 + drop, size * 0.9),
    rankMark(rank, "ink", rank === "+2" ? 23 : 20, 22, 20),
    shape(colour, "pip", 17.5, 44, 14),
    rankMark(rank, "ink", rank === "+2" ? 78 : 81, 125, 16),
  ];
}

/** @param {string} rank */
function wildFace(rank) {
  const pips = RAINBOW.map((colour, place) =>
    shape(colour, `tone ${colour}`, 23 + 18 * place, 99, 15),
  );
  if (!rank) return [rainbow(21, 27, 0.3), rainbow(50, 82, 0.98), ...pips];
  return [
    rankMark(rank, "ink", 24, 22, 20),
    rainbow(50, 78, 0.92),
    rankMark(rank, "ink", 49, 106, 38),
  ];
}

/**
 * @param {string} colour
 * @param {string} paint
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
const shape = (colour, paint, x, y, size) =>
  svg("path", { class: `solid ${paint}`, d: SHAPES[colour], transform: at(x, y, size / 100) });

/**
 * @param {string} rank
 * @param {string} paint
 * @param {number} x
 * @param {number} y
 * @param {number} height
 */
function rankMark(rank, paint, x, y, height) {
  if (rank in SIGNS) {
    return svg("path", {
      class: `sign ${paint}`,
      d: SIGNS[rank],
      transform: at(x, y, height / 84),
    });
  }
  const size = height * (rank.length > 1 ? 1.2 : 1.5);
  // The font's digits are two thirds of its size high.
  return svg("text", { class: paint, x, y: y + size / 3, "font-size": size }, rank);
}

/**
 * @param {number} x
 * @param {number} y Of its feet.
 * @param {number} scale
 */
function rainbow(x, y, scale) {
  const arches = RAINBOW.map((colour, band) => {
    const radius = 34 - 7.5 * band;
    return svg("path", {
      class: `arch tone ${colour}`,
      d: `M${-radius} 0a1 1 0 01${2 * radius} 0`,
    });
  });
  return svg("g", { transform: at(x, y, scale) }, ...arches);
}

/** @type {(x: number, y: number, scale: number) => string} */
const at = (x, y, scale) => `translate(${x} ${y}) scale(${scale})`;
