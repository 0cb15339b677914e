// The reader's cards: a fan, or rows once a fan would leave too little of each for a thumb.

/** @import { State } from "../frames.js" */
import { cardName, drawCard } from "../cards.js";
import { button, el, labelled, mark, pictured, set } from "../dom.js";
import { say } from "../words.js";
import { cardOf, isBluff, movesWith } from "./choices.js";

// In pixels: the least of a card's width that stays in sight.
const THUMB = 31;
// In cards' widths.
const WIDEST_STEP = 0.78;
const ROWS_IN_SIGHT = 3;

/** @typedef {{code: string, node: HTMLButtonElement}} Held */

export class Hand {
  #fan = el("div", "fan");
  // The style sheet sizes it as a card.
  #gauge = el("span", "gauge");
  node = labelled(el("section", "hand", this.#gauge, this.#fan), say("app-hand"));
  /** @type {Held[]} */
  #held = [];
  /** @type {Held | undefined} Of two twins, this is the one that leaves. */
  #tapped;
  #turn = -1;
  #play;

  /** @param {(card: string) => void} play */
  constructor(play) {
    this.#play = play;
    new ResizeObserver(() => requestAnimationFrame(() => this.#arrange())).observe(this.node);
  }

  /**
   * @param {State} state
   * @param {string | null} pending The move on its way.
   * @returns The cards that are new, and where each of those that have gone was.
   */
  show(state, pending) {
    const focused = this.#focused();
    const spare = [...this.#held].sort(
      (a, b) => Number(a === this.#tapped) - Number(b === this.#tapped),
    );
    const kept = state.hand.map((code) => {
      const place = spare.findIndex((one) => one.code === code);
      return place < 0 ? this.#take(code) : spare.splice(place, 1)[0];
    });
    const arrived = kept.filter((one) => !this.#held.includes(one)).map(({ node }) => node);
    const departed = new Map(spare.map(({ code, node }) => [code, node.getBoundingClientRect()]));
    for (const { node } of spare) node.remove();
    // Twins keep their order, so that a card which stays never has to be put in again.
    const rank = (/** @type {Held} */ one) =>
      this.#held.includes(one) ? this.#held.indexOf(one) : this.#held.length;
    this.#held = kept.sort(
      (a, b) => state.hand.indexOf(a.code) - state.hand.indexOf(b.code) || rank(a) - rank(b),
    );

    for (const [place, held] of this.#held.entries()) {
      const there = this.#fan.children[place] ?? null;
      if (there !== held.node) this.#fan.insertBefore(held.node, there);
      this.#dress(held, state, pending);
    }
    mark(this.node, { choosing: state.moves.length, none: state.seat === null });
    this.#arrange();
    // In a hand that scrolls, a turn's cards could all be out of sight.
    if (this.node.matches(".scrolls") && state.turn !== this.#turn) {
      this.#fan.querySelector(".playable")?.scrollIntoView({ block: "nearest" });
    }
    this.#turn = state.turn;
    if (focused >= 0 && this.#focused() < 0) this.#focus(Math.min(focused, this.#held.length - 1));
    return { arrived, departed };
  }

  /**
   * The arrows go along the cards that can be played or, failing those, along them all.
   * @param {KeyboardEvent} event
   */
  pressKey(event) {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!step) return;
    // Or the page that frames this one would scroll.
    event.preventDefault();
    const all = [...this.#held.keys()];
    const playable = all.filter((place) => this.#held[place].node.matches(".playable"));
    const stops = playable.length ? playable : all;
    if (step < 0) stops.reverse();
    this.#focus(stops.find((place) => (place - this.#focused()) * step > 0) ?? stops[0]);
  }

  #focused() {
    return this.#held.findIndex(({ node }) => node === document.activeElement);
  }

  /** @param {number} place */
  #focus(place) {
    this.#held[place]?.node.focus();
  }

  /** @param {string} code */
  #take(code) {
    const press = () => {
      this.#tapped = held;
      this.#play(code);
    };
    /** @type {Held} */
    const held = { code, node: button("held", press, pictured(drawCard(code), cardName(code))) };
    return held;
  }

  /**
   * @param {Held} held
   * @param {State} state
   * @param {string | null} pending
   */
  #dress(held, state, pending) {
    const { code, node } = held;
    const playable = movesWith(state, code).length > 0;
    const bluff = playable && isBluff(state, code) ? say("app-bluff") : null;
    mark(node, {
      playable,
      advised: cardOf(state.tip?.move ?? "") === code,
      sent: held === this.#tapped && pending && cardOf(pending) === code,
    });
    set(node, {
      "aria-disabled": !playable,
      "data-warning": bluff,
      tabindex: playable || held === this.#held[0] ? 0 : -1,
    });
  }

  #arrange() {
    const count = this.#held.length;
    const room = this.#fan.clientWidth;
    const full = this.#gauge.offsetWidth;
    const fitting = (/** @type {number} */ width) =>
      Math.max(1, Math.floor((room - width) / Math.max(THUMB, width * 0.4)) + 1);
    const width = count > fitting(full) ? Math.round(full * 0.82) : full;
    const rows = Math.ceil(count / fitting(width)) || 1;
    const perRow = Math.ceil(count / rows);
    const step = Math.min(width * WIDEST_STEP, (room - width) / Math.max(1, perRow - 1));
    set(this.#fan, { "--width": `${width}px`, "--rows": rows });
    mark(this.node, { rows: rows > 1, scrolls: rows > ROWS_IN_SIGHT });
    for (const [place, { node }] of this.#held.entries()) {
      const row = Math.floor(place / perRow);
      const offset = (place % perRow) - (Math.min(perRow, count - row * perRow) - 1) / 2;
      // From -1 at the left of the hand to 1 at its right.
      const lean = rows > 1 ? 0 : (2 * offset * step) / room;
      set(node, { "--x": `${offset * step}px`, "--row": row, "--lean": lean });
    }
  }
}
