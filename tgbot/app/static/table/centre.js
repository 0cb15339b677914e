// The middle of the table: the two piles, and round them the colour, the direction and any debt.

/** @import { State } from "../frames.js" */
import { cardName, colourName, drawBack, drawCard, drawShape } from "../cards.js";
import { button, el, labelled, mark, pictured, redraw, set, svg } from "../dom.js";
import { say } from "../words.js";

const ARROW = "M-30-36.1A47 47 0 0123.5-40.7M20.3-47L23.5-40.7 16.7-39.1";

export class Centre {
  #count = el("b", "count");
  #stack = el("span", "", drawBack(), this.#count);
  #orbit = set(el("div", "orbit", drawArrows()), { role: "img" });
  #colour = el("p", "in-force");
  #debt = el("p", "debt");
  discards = set(el("div", "discards"), { role: "img" });

  /** @param {() => void} draw */
  constructor(draw) {
    // The keyboard has Draw among the controls.
    this.pile = set(button("pile", draw, this.#stack), { tabindex: -1 });
    this.node = el(
      "section",
      "centre",
      this.#orbit,
      this.pile,
      this.discards,
      this.#colour,
      this.#debt,
    );
  }

  /** @param {State} state */
  show({ top, under, colour, direction, debt, pile, moves }) {
    this.node.className = `centre ${colour}`;
    this.#count.textContent = `${pile}`;
    mark(this.pile, { offered: moves.includes("draw"), empty: !pile });
    pictured(this.#stack, say("app-pile", { count: pile }));
    set(this.pile, { "aria-disabled": !moves.includes("draw") });
    mark(this.#orbit, { reversed: direction < 0 });
    labelled(this.#orbit, say(direction < 0 ? "app-anticlockwise" : "app-clockwise"));
    labelled(this.discards, say("top-card", { card: cardName(top, colour) }));
    redraw(this.discards, [under, top], () => [...under, top].map(drawDiscard));
    redraw(this.#colour, colour, () => [drawShape(colour), colourName(colour)]);
    redraw(this.#debt, debt, () => [
      debt > 0 && pictured(el("b", "", `+${debt}`), say("app-debt", { debt })),
    ]);
  }
}

function drawArrows() {
  const arrows = [90, 270].map((turn) => svg("path", { d: ARROW, transform: `rotate(${turn})` }));
  return svg("svg", { viewBox: "-50 -50 100 100" }, ...arrows);
}

/**
 * Its slant comes from its name, so it lies still when the next card lands on it.
 * @param {string} code
 */
function drawDiscard(code) {
  const scatter = [...code].reduce((sum, letter) => sum * 7 + letter.charCodeAt(0), 0);
  return set(drawCard(code), { "--slant": (scatter % 9) - 4 });
}
