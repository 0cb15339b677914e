// A clock, as a ring that empties. It only shows time: the bot says when the time is up.

/** @import { Clock } from "./frames.js" */
import { svg } from "./dom.js";

// Often enough to look smooth, and seldom enough to spare a battery.
const STEPS = 240;

export class Ring {
  #arc = svg("circle", { cx: 50, cy: 50, r: 46, pathLength: 1 });
  node = svg("svg", { class: "ring", viewBox: "0 0 100 100" }, this.#arc);
  /** @type {Animation | undefined} */
  #running;

  /** @param {Clock | null | undefined} clock */
  show(clock) {
    this.#running?.cancel();
    this.node.classList.toggle("running", Boolean(clock));
    if (!clock) return this;
    this.#running = this.#arc.animate(
      [
        { strokeDashoffset: 0, stroke: "currentColor" },
        { stroke: "currentColor", offset: 0.7 },
        { stroke: "#ff4545", offset: 0.8 },
        { strokeDashoffset: -1, stroke: "#ff4545" },
      ],
      { duration: clock.length * 1000, easing: `steps(${STEPS})`, fill: "forwards" },
    );
    this.#running.currentTime = (clock.length - clock.left) * 1000;
    return this;
  }
}
