// The table in words: what is wanted now, and what has just happened.

/** @import { Company, Event, State } from "../frames.js" */
import { cardName } from "../cards.js";
import { el, mark, redraw, set } from "../dom.js";
import { announce } from "../notices.js";
import { bareName, isPartner, who } from "../people.js";
import { listed, say } from "../words.js";
import { cardOf } from "./choices.js";

export class Status {
  #note = el("p", "note");
  node = el("div", "status", this.#note);
  #spoken = "";
  /** @type {string | null} What has changed the reader's cards since their last move. */
  #upset = null;

  /**
   * @param {State} state
   * @param {Event[]} events Those not shown before.
   * @param {string} lastMove
   */
  show(state, events, lastMove) {
    for (const event of events) {
      if (changesHand(event, state.seat)) this.#upset = sentence(event, state);
      else if (event.kind === "dealt" || isMoveBy(event, state.seat)) this.#upset = null;
    }
    // A tip says all that matters, so it takes the place of the rest.
    const { tip } = state;
    const [race, turn] = tip ? [[], tip.title] : [raceLines(state), turnLine(state)];
    const isOwnTurn = state.moves.length > 0 || tip !== null;
    const hints = tip ? [tip.text] : [isOwnTurn && this.#upset, advice(state)].filter(Boolean);
    const missed = warning(state);
    // At a slow table a race lasts the whole turn, so it must not hide what the turn is about.
    const [headline, ...details] = race.length
      ? [...race, [turn, ...hints].join(" · "), missed]
      : [turn, ...(hints.length ? hints : [lastMove]), missed];
    mark(this.#note, { race: race.length, "own-turn": isOwnTurn, tip });
    set(this.#note, { hidden: headline ? null : "" });
    redraw(this.#note, [headline, details], () => [
      el("b", "", headline),
      ...details.flatMap((line) => (line ? [" ", el("span", "", line)] : [])),
    ]);

    const top = say("top-card", { card: cardName(state.top, state.colour) });
    const told = [...(isOwnTurn ? [turn, top, ...hints] : []), missed];
    const spoken = race.join(" ") || told.filter(Boolean).join(". ");
    if (spoken && spoken !== this.#spoken) announce(spoken);
    this.#spoken = spoken;
  }
}

/**
 * @param {Event} event
 * @param {number | null} seat
 */
function changesHand(event, seat) {
  if (event.kind === "swapped") return event.seat === seat || event.other === seat;
  if (event.kind === "drew") return event.seat === seat && event.why.startsWith("caught");
  return event.kind === "rotated";
}

/** @type {(event: Event, seat: number | null) => boolean} */
const isMoveBy = (event, seat) =>
  (event.kind === "played" || event.kind === "drew") && event.seat === seat;

/** @param {State} state */
function raceLines(state) {
  const exposed = state.races.map(({ seat }) => seat);
  const rivals = exposed.filter((seat) => seat !== state.seat && !isPartner(state, seat));
  const about = (/** @type {number[]} */ seats) => ({
    name: listed(seats.map((seat) => bareName(state.seats[seat]))),
    count: seats.length,
  });
  const order = rivals.length && state.ultima === "call" ? [say("app-race-after-call")] : [];
  if (exposed.some((seat) => seat === state.seat)) return [say("app-race-you")];
  if (rivals.length) return [say("app-race", about(rivals)), ...order];
  return state.ultima === "catch-partner" ? [say("app-race-partner", about(exposed))] : [];
}

/** @param {State} state */
function warning({ has_missed_turn, moves }) {
  // Silence over a +4 only accepts it.
  if (!has_missed_turn || moves.includes("accept")) return "";
  return say(moves.length ? "prompt-missed" : "app-missed");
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
    ? `${turn} · ${say("whole-hours", { hours: Math.ceil(clock.left / 3600) })}`
    : turn;
}

/** @param {State} state */
function advice(state) {
  const { moves, hand, debt, drawn, four_by, wrong_challenge, seats, ultima, role } = state;
  if (role === "waiting") return say("app-next-deal");
  if (!moves.length) return null;
  const hasACard = moves.some((move) => hand.includes(cardOf(move)));
  if (moves.includes("challenge") && four_by !== null) {
    const costs = say("app-four", { name: bareName(seats[four_by]), debt, wrong: wrong_challenge });
    return hasACard ? `${costs} ${say("prompt-four-stack")}` : costs;
  }
  if (debt) return say(hasACard ? "prompt-debt-or-answer" : "prompt-debt", { debt });
  if (!hasACard) return say("prompt-stuck");
  if (ultima === "call" && !raceLines(state).length) return say("prompt-call");
  return drawn && say("prompt-drawn", { card: cardName(drawn) });
}

/**
 * @param {Event} event
 * @param {Company} state
 * @returns {string | null} Null for one that the next event, or the screen, tells better.
 */
export function sentence(event, state) {
  /** @param {number} seat */
  const mover = (seat) => {
    if (!event.auto || state.seats[seat].played_by === "computer") return who(state, seat);
    const key = seat === state.seat ? "for-you" : "for-them";
    return { who: "other", name: say(key, { name: bareName(state.seats[seat]) }) };
  };
  switch (event.kind) {
    case "dealt":
      return say("move-dealt", { round: event.round });
    case "played":
      return say("move-played", {
        ...mover(event.seat),
        card: cardName(event.card, event.colour),
      });
    case "drew":
      return say(event.count ? `move-drew-${event.why}` : "move-drew-nothing", {
        ...mover(event.seat),
        count: event.count,
      });
    case "passed":
    case "skipped":
    case "challenged":
    case "called":
      return say(`move-${event.kind}`, mover(event.seat));
    case "caught":
      return say("move-caught", mover(event.by));
    case "escaped":
      return say("app-escaped", mover(event.seat));
    case "swapped":
      return say(event.other === state.seat ? "move-swapped-with-you" : "move-swapped", {
        ...mover(event.seat),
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
