// A card that the bot offers in several ways: a Wild in each colour, or a 7 with each player.

/** @import { State } from "../frames.js" */
import { colourName, drawShape } from "../cards.js";
import { button, el } from "../dom.js";
import { openPanel } from "../panel.js";
import { bareName, drawAvatar, drawName, ownTeam } from "../people.js";
import { say } from "../words.js";

/** @param {string} move Such as R7, W4=B or R7>2. */
export const cardOf = (move) => move.split(/[=>]/)[0];

/**
 * @param {State} state
 * @param {string} card
 */
export const movesWith = (state, card) => state.moves.filter((move) => cardOf(move) === card);

/**
 * @param {State} state
 * @param {string} card
 */
export const isBluff = (state, card) => card === "W4" && state.four_is_bluff;

/**
 * @param {State} state
 * @param {string} card
 * @param {(move: string) => void} make
 */
export function askWhich(state, card, make) {
  const moves = movesWith(state, card);
  const isColour = moves[0].includes("=");
  const options = moves.map((move) => {
    const choice = move.slice(card.length + 1);
    return isColour
      ? button(`colour ${choice}`, () => make(move), drawShape(choice), colourName(choice))
      : button("player", () => make(move), ...describe(state, Number(choice)));
  });
  openPanel(
    "choice",
    say(isColour ? "app-which-colour" : "app-swap-with"),
    isBluff(state, card) && el("p", "warning", say("prompt-bluff")),
    el("div", isColour ? "colours" : "players", ...options),
  );
}

/**
 * @param {State} state
 * @param {number} index
 */
function describe(state, index) {
  const seat = state.seats[index];
  const notes = [
    say("cards", { count: seat.cards }),
    seat.team === ownTeam(state) && say("app-partner"),
  ];
  return [
    drawAvatar(seat),
    drawName(bareName(seat), state.seats),
    " ",
    el("small", "", notes.filter(Boolean).join(" · ")),
  ];
}
