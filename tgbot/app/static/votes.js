// The open votes, in a lobby and at a table.

/** @import { Send, Vote } from "./frames.js" */
import { button, el } from "./dom.js";
import { say } from "./words.js";

/**
 * @param {Vote} vote
 * @param {Send} send
 */
export function drawVote({ target, text, cast, needed, can }, send) {
  const count = el("small", "", say("app-vote-count", { votes: cast, needed }));
  const label = say(can === "agree" ? "button-agree" : "button-unvote");
  return el(
    "div",
    "box vote",
    el("p", "words", el("b", "", text), " ", count),
    can && button("action", () => send({ type: can, target }), label),
  );
}
