// The table in words: what is wanted now, and what has just happened.

/** @import { Event, State } from "../frames.js" */
import { cardName } from "../cards.js";
import { el, mark, redraw, set } from "../dom.js";
import { announce } from "../notices.js";
import { bareName, who } from "../people.js";
import { listed, say } from "../words.js";
import { cardOf } from "./choices.js";

export class Status {
  #note = el("p", "note");
  node = el("div", "status", this.#note);
  #spoken = "";

  /**
   * @param {State} state
   * @param {string} lastMove
   */
  show(state, lastMove) {
    const [race, turn, hint] = [raceLine(state), turnLine(state), advice(state)];
    const isOwnTurn = state.moves.length > 0;
    const [headline, detail] = race ? [race, turn] : [turn, hint ?? lastMove];
    mark(this.#note, { race, "own-turn": isOwnTurn });
    set(this.#note, { hidden: headline ? null : "" });
    redraw(this.#note, [headline, detail], () => [
      el("b", "", headline),
      " ",
      el("span", "", detail),
    ]);

    const top = say("app-top", { card: cardName(state.top, state.colour) });
    const spoken = race || (isOwnTurn ? [turn, top, hint].filter(Boolean).join(". ") : "");
    if (spoken && spoken !== this.#spoken) announce(spoken);
    this.#spoken = spoken;
  }
}

/** @param {State} state */
function raceLine({ races, seat, seats, ultima }) {
  if (!races.length) return "";
  if (races.some((race) => race.seat === seat)) return say("app-race-you");
  const name = listed(races.map((race) => bareName(seats[race.seat])));
  return say(ultima === "catch-partner" ? "app-race-partner" : "app-race", {
    name,
    count: races.length,
  });
}

/** @param {State} state */
function turnLine({ is_paused, role, on_turn, seat, seats, is_slow, clock }) {
  if (is_paused) return say("app-paused");
  if (role === "away") return say("app-away");
  if (on_turn === null) return "";
  const turn =
    on_turn === seat
      ? say("app-your-turn")
      : say("app-their-turn", { name: bareName(seats[on_turn]) });
  // A ring that takes a day to empty says little.
  return is_slow && clock
    ? `${turn} · ${say("app-hours", { hours: Math.ceil(clock.left / 3600) })}`
    : turn;
}

/** @param {State} state */
function advice({ moves, hand, debt, drawn, four_by, wrong_challenge, seats, ultima, role }) {
  if (role === "waiting") return say("app-next-deal");
  if (!moves.length) return null;
  const hasACard = moves.some((move) => hand.includes(cardOf(move)));
  if (moves.includes("challenge") && four_by !== null) {
    return say("app-four", { name: bareName(seats[four_by]), debt, wrong: wrong_challenge });
  }
  if (debt) return say(hasACard ? "prompt-debt-or-answer" : "prompt-debt", { debt });
  if (!hasACard) return say("prompt-stuck");
  if (ultima === "call") return say("prompt-call");
  return drawn && say("prompt-drawn", { card: cardName(drawn) });
}

/**
 * @param {Event} event
 * @param {State} state
 * @returns {string | null} Null for one that the next event, or the screen, tells better.
 */
export function sentence(event, state) {
  switch (event.kind) {
    case "dealt":
      return say("move-dealt", { round: event.round });
    case "played":
      return say("move-played", {
        ...who(state, event.seat),
        card: cardName(event.card, event.colour),
      });
    case "drew":
      return say(event.count ? `move-drew-${event.why}` : "move-drew-nothing", {
        ...who(state, event.seat),
        count: event.count,
      });
    case "passed":
    case "skipped":
    case "challenged":
    case "called":
      return say(`move-${event.kind}`, who(state, event.seat));
    case "caught":
      return say("move-caught", who(state, event.by));
    case "escaped":
      return say("app-escaped", who(state, event.seat));
    case "swapped":
      return say(event.other === state.seat ? "move-swapped-with-you" : "move-swapped", {
        ...who(state, event.seat),
        other: bareName(state.seats[event.other]),
      });
    case "rotated":
      return say("move-rotated");
    case "reshuffled":
      return say("app-reshuffled");
    default:
      return null;
  }
}
