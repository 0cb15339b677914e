// How the people at a table are named and drawn.

/** @import { Company, Seat, State } from "./frames.js" */
import { el, set } from "./dom.js";
import { icon } from "./icons.js";
import { listed, say } from "./words.js";

// Far from the four colours of the cards at first, since pairs use only the first two.
const HUES = [192, 282, 24, 330, 150, 228, 48, 0, 95, 258];

/** @param {number} team */
export const tint = (team) => ({ "--hue": HUES[team % HUES.length] });

/** @param {number} team */
export const teamLetter = (team) => "AB"[team];

/** @param {Pick<Seat, "name" | "team" | "played_by">} seat */
export function drawAvatar({ name, team, played_by }) {
  const initial = name.match(/[\p{L}\p{N}]/u)?.[0].toUpperCase() ?? [...name][0];
  const face = { person: initial, computer: icon("robot"), "stand-in": icon("asleep") }[played_by];
  return set(el("span", `avatar ${played_by}`, face), { ...tint(team), "aria-hidden": true });
}

/**
 * Without the mark of a computer or of someone away, which the avatar shows.
 * @param {Pick<Seat, "name">} seat
 */
export const bareName = (seat) => seat.name.replace(/^(🤖|💤) /u, "");

/**
 * @param {Company} state
 * @param {number} seat
 */
export const nameAt = (state, seat) =>
  seat === state.seat ? say("you") : bareName(state.seats[seat]);

/**
 * For a sentence that may be about its reader.
 * @param {Company} state
 * @param {number} seat
 */
export const who = (state, seat) => ({
  who: seat === state.seat ? "you" : "other",
  name: bareName(state.seats[seat]),
});

/** @param {State} state */
export const isInPairs = (state) => state.scores.length < state.seats.length;

/** @param {Company} state */
export const ownTeam = (state) => (state.seat === null ? null : state.seats[state.seat].team);

/**
 * @param {Company} state
 * @param {number} seat
 */
export const isPartner = (state, seat) =>
  seat !== state.seat && state.seats[seat].team === ownTeam(state);

/**
 * @param {Company} state
 * @param {number} team
 */
export function teamName(state, team) {
  const seats = [...state.seats.keys()].filter((seat) => state.seats[seat].team === team);
  return listed(seats.map((seat) => nameAt(state, seat)));
}
