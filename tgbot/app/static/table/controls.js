// The bottom row. Nothing in it ever changes place.

/** @import { Send, State } from "../frames.js" */
import { button, el, labelled, mark, set } from "../dom.js";
import { icon } from "../icons.js";
import { isLesson, isPartner } from "../people.js";
import { Ring } from "../ring.js";
import { say } from "../words.js";
import { SeatView } from "./seats.js";

export class Controls {
  seat = new SeatView();
  #ring = new Ring();
  #moves = ["draw", "pass"];
  #slots;
  #own;
  #react;
  #hint;
  #ultima;
  #back;
  #join;
  #watching = el("p", "watching", icon("eye"), say("app-watching"));

  /** @param {{move: (move: string) => void, ultima: () => void, react: () => void, hint: () => void, send: Send}} on */
  constructor({ move, ultima, react, hint, send }) {
    this.#slots = [0, 1].map((slot) => button("action", () => move(this.#moves[slot])));
    this.#react = labelled(button("react", react, icon("smile")), say("app-react"));
    this.#hint = button("ask", hint, icon("bulb"), say("button-hint"));
    this.#own = el("div", "own", this.seat.node, this.#react, this.#hint);
    this.#ultima = set(button("ultima", ultima, "Última", this.#ring.node), {
      "aria-keyshortcuts": "U",
    });
    this.#back = button("action primary wide", () => send({ type: "back" }), say("button-back"));
    this.#join = button("action primary", () => send({ type: "join" }), say("button-join"));
    this.node = el(
      "footer",
      "controls",
      this.#own,
      ...this.#slots,
      this.#back,
      this.#watching,
      this.#join,
      this.#ultima,
    );
  }

  /**
   * @param {State} state
   * @param {string | null} pending The move on its way.
   */
  show(state, pending) {
    const { moves, role, debt, races, ultima } = state;
    const advised = state.tip?.move;
    const isSeated = state.seat !== null;
    this.#moves = moves.includes("accept") ? ["accept", "challenge"] : ["draw", "pass"];
    for (const [slot, node] of this.#slots.entries()) {
      const move = this.#moves[slot];
      const isOffered = moves.includes(move);
      node.textContent = say(
        move === "draw" && isOffered && debt ? "button-draw-debt" : `button-${move}`,
        { debt },
      );
      node.hidden = role !== "playing";
      set(node, { "aria-disabled": !isOffered || pending !== null });
      mark(node, { primary: isOffered && (advised ?? move) === move, advised: advised === move });
    }
    this.node.hidden = state.over;
    this.#own.hidden = this.#ultima.hidden = !isSeated;
    // Where there are hints, or a lesson, there is nobody to react to.
    this.#react.hidden = state.can_hint || isLesson(state);
    this.#hint.hidden = !state.can_hint;
    set(this.#hint, { "aria-disabled": !moves.length });
    this.#back.hidden = role !== "away";
    this.#watching.hidden = isSeated;
    this.#join.hidden = !state.can_join;

    const race = races.find((one) => one.seat === state.seat) ?? races[0];
    const isUrgent = races.some((one) => !isPartner(state, one.seat));
    mark(this.#ultima, {
      ready: ultima === "call",
      urgent: isUrgent && (ultima === "call" || ultima === "catch"),
      wary: ultima === "catch-partner",
    });
    this.#ring.show(race?.clock);
  }
}
