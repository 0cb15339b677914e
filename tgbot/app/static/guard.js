// A double tap is one tap. For a moment after a tap, and again after the bot's answer to it, the
// page takes no tap on the same spot, nor on a control that has come up or moved since.

import { nameOf } from "./dom.js";

// The scrim closes its panel. A race is won by speed, so Última is left alone.
const CONTROLS = "button:not(.ultima), .scrim";

let milliseconds = 0;
let until = 0;
let isAwaitingAnswer = false;
let tapped = new DOMRect();
/** @type {Set<string>} The other controls, as they were at the last tap. */
let settled = new Set();

/** @param {number} seconds 0 for never. */
export function guardFor(seconds) {
  milliseconds = seconds * 1000;
}

/** The last tap has asked the bot for another screen. */
export function awaitAnswer() {
  isAwaitingAnswer = true;
}

/** A screen has been drawn. */
export function answered() {
  if (isAwaitingAnswer) until = performance.now() + milliseconds;
  isAwaitingAnswer = false;
}

/** @param {Element} control */
const isOff = (control) => control.closest(":disabled, [aria-disabled=true], [inert]") !== null;

/**
 * What a person knows it by. A screen that is drawn again has new nodes for the same controls.
 * @param {Element} control
 */
function look(control) {
  const { x, y, width } = control.getBoundingClientRect();
  return [nameOf(control), isOff(control), ...[x, y, width].map(Math.round)].join();
}

/** @param {MouseEvent} tap A key's has no place. */
function isOnTheSameSpot({ detail, x, y }) {
  const { left, right, top, bottom } = tapped;
  return detail > 0 && left <= x && x <= right && top <= y && y <= bottom;
}

/** @param {MouseEvent} tap */
function judge(tap) {
  const control = tap.target instanceof Element && tap.target.closest(CONTROLS);
  if (!milliseconds || !control || isOff(control)) return;
  // A panel lies inside its scrim, and is no part of it.
  if (control.matches(".scrim") && control !== tap.target) return;
  if (tap.timeStamp < until && (isOnTheSameSpot(tap) || !settled.has(look(control)))) {
    tap.stopPropagation();
    return;
  }
  until = tap.timeStamp + milliseconds;
  tapped = control.getBoundingClientRect();
  const others = [...document.querySelectorAll(CONTROLS)].filter((one) => one !== control);
  settled = new Set(others.map(look));
}

window.addEventListener("click", judge, { capture: true });
