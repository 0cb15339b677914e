// Flights. Nothing waits for one, and with reduced motion there are none.

import { drawBack, drawShape } from "../cards.js";
import { byId, set } from "../dom.js";

const FLIGHT = { duration: 460, easing: "cubic-bezier(.3, .2, .2, 1)" };
const BEAT_MILLISECONDS = 70;
const MOST_BACKS = 6;
const CONFETTI = 44;

const reduced = matchMedia("(prefers-reduced-motion: reduce)");
const isStill = () => reduced.matches || document.hidden;

/** @param {DOMRect} box */
const middle = (box) => [box.x + box.width / 2, box.y + box.height / 2];

/**
 * Brings a card to where it already is.
 * @param {Element} card
 * @param {DOMRect} from
 * @param {number} beats How many to wait.
 */
export function flyIn(card, from, beats) {
  if (isStill()) return;
  const to = card.getBoundingClientRect();
  const [[x, y], [endX, endY]] = [middle(from), middle(to)];
  const start = {
    translate: `${x - endX}px ${y - endY}px`,
    scale: from.width / to.width,
    rotate: "-18deg",
  };
  card.animate(
    [
      { ...start, opacity: 0, offset: 0 },
      { opacity: 1, offset: 0.1 },
    ],
    { ...FLIGHT, delay: beats * BEAT_MILLISECONDS, fill: "backwards" },
  );
}

/**
 * @param {Element} from
 * @param {Element} to
 * @param {number} count
 */
export function flyBacks(from, to, count) {
  if (isStill()) return;
  const [start, end] = [from, to].map((node) =>
    middle(node.getBoundingClientRect())
      .map((at) => `${at}px`)
      .join(" "),
  );
  for (let place = 0; place < Math.min(count, MOST_BACKS); place++) {
    const path = [
      { translate: start, opacity: 1 },
      { opacity: 1, offset: 0.92 },
      { translate: end, scale: 0.45, rotate: "24deg", opacity: 0 },
    ];
    launch(drawBack(), path, { ...FLIGHT, duration: 560, delay: place * BEAT_MILLISECONDS * 1.5 });
  }
}

export function confetti() {
  if (isStill()) return;
  for (let piece = 0; piece < CONFETTI; piece++) {
    const x = Math.random() * 100;
    const path = [
      { translate: `${x}vw -5vh`, opacity: 1 },
      {
        translate: `${x + Math.random() * 30 - 15}vw 105vh`,
        rotate: `${Math.random() * 900}deg`,
        opacity: 1,
      },
    ];
    const shape = set(drawShape("RBGY"[piece % 4]), { "--size": `${10 + Math.random() * 12}px` });
    launch(shape, path, {
      duration: 1800 + Math.random() * 1400,
      delay: 500 + Math.random() * 900,
      easing: "ease-in",
    });
  }
}

/**
 * @param {Element} node
 * @param {Keyframe[]} path
 * @param {KeyframeAnimationOptions} timing
 */
function launch(node, path, timing) {
  byId("air").append(node);
  node.animate(path, timing).onfinish = () => node.remove();
}
