// Who did what, shown by motion, a word at their seat, and a sound. None of it changes the screen.

/** @import { Event, State } from "../frames.js" */
/** @import { Centre } from "./centre.js" */
/** @import { Seats } from "./seats.js" */
import { el, flash } from "../dom.js";
import { cue } from "../feedback.js";
import { bareName, ownTeam, who } from "../people.js";
import { say } from "../words.js";
import { confetti, flyBacks, flyIn } from "./motion.js";
import { sentence } from "./status.js";

/**
 * @typedef {object} Stage
 * @property {State | null} before Null for the first state at this table.
 * @property {State} state
 * @property {Seats} seats
 * @property {Centre} centre
 * @property {HTMLElement[]} arrived The cards that are new in the hand.
 * @property {Map<string, DOMRect>} departed Where those that have left it were.
 */

// After a break in the line, older ones are history.
const MOST_SHOWN = 8;
const VERDICT_MILLISECONDS = 2600;

/**
 * @param {Event[]} events Those not shown before.
 * @param {Stage} stage
 */
export function perform(events, stage) {
  const { before, state } = stage;
  const fresh = before
    ? events.slice(-MOST_SHOWN)
    : events.slice(-1).filter(({ kind }) => kind === "dealt");
  landDiscards(fresh, stage);
  if (fresh.length) landArrivals(fresh, stage);
  for (const [place, event] of fresh.entries()) {
    moveCards(event, stage);
    remark(event, fresh[place + 1], stage);
    sound(event, state);
  }
  if (before && !before.over && state.ending?.verdict === "won") confetti();
  if (state.moves.length && !before?.moves.length) cue("turn");
}

/**
 * @param {Event[]} events
 * @param {Stage} stage
 */
function landDiscards(events, { state, seats, centre, departed }) {
  const cards = [...centre.discards.children];
  const played = events.filter((event) => event.kind === "played").slice(-cards.length);
  for (const [place, { seat, card }] of played.entries()) {
    const from =
      (seat === state.seat && departed.get(card)) || seats.nodeOf(seat).getBoundingClientRect();
    flyIn(cards[cards.length - played.length + place], from, place * 2);
  }
}

/**
 * @param {Event[]} events
 * @param {Stage} stage
 */
function landArrivals(events, { state, seats, centre, arrived }) {
  const giver = events.flatMap((event) => passes(event, state)).find(([, to]) => to === state.seat);
  const from = (giver ? seats.nodeOf(giver[0]) : centre.pile).getBoundingClientRect();
  // Only the face flies. Its button is in place already, and can be tapped.
  for (const [place, held] of arrived.entries()) flyIn(held.children[0], from, Math.min(place, 8));
}

/**
 * @param {Event} event
 * @param {State} state
 * @returns {number[][]} Each whole hand that changed seats: from where, and to where.
 */
function passes(event, { seats }) {
  if (event.kind === "swapped")
    return [
      [event.seat, event.other],
      [event.other, event.seat],
    ];
  if (event.kind !== "rotated") return [];
  return seats.map((_, seat) => [seat, (seat + event.direction + seats.length) % seats.length]);
}

/**
 * @param {Event} event
 * @param {Stage} stage
 */
function moveCards(event, { state, seats, centre }) {
  /** @type {(from: Element, seat: number, count: number) => void} */
  const give = (from, seat, count) => {
    if (seat !== state.seat) flyBacks(from, seats.nodeOf(seat), count);
  };
  if (event.kind === "drew") give(centre.pile, event.seat, event.count);
  if (event.kind === "dealt") for (const seat of state.seats.keys()) give(centre.pile, seat, 3);
  if (event.kind === "reshuffled") flyBacks(centre.discards, centre.pile, 4);
  for (const [from, to] of passes(event, state))
    give(seats.nodeOf(from), to, Math.min(state.seats[to].cards, 3));
}

/**
 * Good and bad are the reader's. To an onlooker, or to a third player with no teams, it is neither.
 * @param {State} state
 * @param {number | null} winner
 * @param {number | null} loser
 */
function moodOf(state, winner, loser) {
  const isOurs = (/** @type {number | null} */ seat) =>
    seat !== null && state.seats[seat].team === ownTeam(state);
  return isOurs(loser) ? "bad" : isOurs(winner) ? "good" : "";
}

/**
 * @param {Event} event
 * @param {Event | undefined} next
 * @param {Stage} stage
 */
function remark(event, next, { state, seats, centre }) {
  /** @type {(mood: string, title: string, text: string | null) => void} */
  const verdict = (mood, title, text) => {
    centre.node.querySelector(".verdict")?.remove();
    flash(
      centre.node,
      el("p", `verdict ${mood}`, el("b", "", title), " ", text),
      VERDICT_MILLISECONDS,
    );
  };
  if (event.kind === "drew" && event.why !== "turn")
    seats.bubble(event.seat, "bad", `+${event.count}`);
  if (event.kind === "skipped") seats.bubble(event.seat, "bad", say("app-skipped"));
  if (event.kind === "passed") seats.bubble(event.seat, "", say("button-pass"));
  if (event.kind === "called") seats.bubble(event.seat, "good", "Última!");
  if (event.kind === "escaped" || (event.kind === "called" && !event.early)) {
    verdict(moodOf(state, event.seat, null), say("app-safe"), sentence(event, state));
  }
  if (event.kind === "caught") {
    const by = { ...who(state, event.by), other: bareName(state.seats[event.seat]) };
    verdict(
      moodOf(state, event.by, event.seat),
      say("app-caught"),
      say(event.seat === state.seat ? "app-caught-you" : "app-caught-by", by),
    );
  }
  if (event.kind === "challenged") {
    const { seat, against, was_bluff } = event;
    const [winner, loser] = was_bluff ? [seat, against] : [against, seat];
    verdict(
      moodOf(state, winner, loser),
      say(was_bluff ? "app-was-bluff" : "app-was-honest"),
      next?.kind === "drew" ? say("app-draws", { ...who(state, loser), count: next.count }) : null,
    );
  }
}

/**
 * @param {Event} event
 * @param {State} state
 */
function sound(event, state) {
  const isOwn = "seat" in event && event.seat === state.seat;
  if (event.kind === "played") cue("played");
  if (event.kind === "drew") cue(isOwn && event.why !== "turn" ? "penalty" : "drew");
  if (event.kind === "exposed") cue("race");
  if (event.kind === "called" && isOwn) cue("safe");
  if (event.kind === "round-won" && event.seat !== null)
    cue(state.seats[event.seat].team === ownTeam(state) ? "won" : "lost");
}
