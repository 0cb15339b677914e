// How the people at a table are named and drawn.

/** @import { Company, Seat, State } from "./frames.js" */
import { el, set } from "./dom.js";
import { icon } from "./icons.js";
import { listed, say } from "./words.js";

// Far from the four colours of the cards at first, since pairs use only the first two.
const HUES = [192, 282, 24, 330, 150, 228, 48, 0, 95, 258];
// So many letters of a name fit anywhere.
const ALWAYS_SEEN = 4;

/** @param {number} team */
export const tint = (team) => ({ "--hue": HUES[team % HUES.length] });

/** @param {number} team */
export const teamLetter = (team) => "AB"[team];

/** @param {Pick<Seat, "name" | "team" | "played_by">} seat */
export function drawAvatar({ name, team, played_by }) {
  const initial = name.match(/[\p{L}\p{N}]/u)?.[0].toUpperCase() ?? [...name][0];
  const number = name.match(/ \((\d+)\)$/)?.[1] ?? "";
  const person = initial + number;
  const face = { person, computer: icon("robot"), "stand-in": icon("asleep") }[played_by];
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
 * A name for a tight place. What it shares with another's is cut short first, so that the part
 * which tells the two apart stays in sight.
 * @param {string} name
 * @param {{name: string | null}[]} company
 */
export function drawName(name, company) {
  const letters = [...name];
  const alikes = company.map((other) => alike(name, bareName({ name: other.name ?? "" })));
  const shared = Math.max(0, ...alikes.filter((count) => count < letters.length));
  // From the start of the word in which they differ, unless that is too far back.
  const word = letters.lastIndexOf(" ", shared) + 1;
  const cut = shared - word < ALWAYS_SEEN ? word : shared;
  // A second word keeps its initial too, or "Ana Rita (2)" would shrink to "Ana (2)".
  const parts =
    letters
      .slice(0, cut)
      .join("")
      .match(/^\S+ ?|.+/g) ?? [];
  const common = parts.map((part) => el("span", "common", part));
  return el("bdi", "name", ...common, el("span", "", letters.slice(cut).join("")));
}

/**
 * How many letters two names begin with in common.
 * @param {string} one
 * @param {string} other
 */
function alike(one, other) {
  const [ours, theirs] = [[...one], [...other]];
  const first = ours.findIndex((letter, at) => letter.toLowerCase() !== theirs[at]?.toLowerCase());
  return first < 0 ? ours.length : first;
}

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

/** @param {State} state */
export const isLesson = (state) => state.kind === "lesson";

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
