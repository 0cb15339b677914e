// One position of a finished match: each seat's cards, the top card, and what led there.

/** @import { Position, Review } from "../frames.js" */
import { cardName, colourName, drawCard, drawShape } from "../cards.js";
import { el, mark, pictured } from "../dom.js";
import { icon } from "../icons.js";
import { drawAvatar, drawName, isPartner, nameAt, ownTeam, teamName, who } from "../people.js";
import { sentence } from "../table/status.js";
import { say, written } from "../words.js";

/**
 * @param {Review} review
 * @param {Position} position
 */
export function drawPosition(review, position) {
  const { top, colour, debt, direction, events } = position;
  const story = events.map((event) => {
    if (event.kind !== "round-won") return sentence(event, review);
    if (event.seat === null || event.held.length)
      return say("app-round-blocked", { round: event.round });
    return say("app-round-won", { ...who(review, event.seat), round: event.round });
  });
  const centre = el(
    "div",
    "now",
    picture(drawCard(top), say("top-card", { card: cardName(top) })),
    top.startsWith("W") && picture(drawShape(colour), colourName(colour)),
    el(
      "div",
      "story",
      ...story.map((line) => line && el("p", "", line)),
      debt > 0 && el("b", "", say("app-debt", { debt })),
    ),
    picture(icon("back"), say(direction > 0 ? "app-clockwise" : "app-anticlockwise")),
  );
  mark(centre, { rising: direction > 0 });
  const seats = position.hands.map((_, seat) => drawSeat(review, position, seat));
  return el("section", "box position", drawScore(review, position), centre, el("ol", "", ...seats));
}

/**
 * @param {Review} review
 * @param {Position} position
 */
function drawScore(review, { round, scores }) {
  const [own, figures] = [ownTeam(review) ?? 0, scores.map(written)];
  const sides =
    new Set(review.seats.map(({ team }) => team)).size < review.seats.length
      ? [`${say("app-us")} ${figures[own]}`, `${say("app-them")} ${figures[1 - own]}`]
      : figures.map((score, team) => `${teamName(review, team)} ${score}`);
  return el("p", "hint", [say("round", { round }), ...sides].join(" · "));
}

/**
 * @param {Review} review
 * @param {Position} position
 * @param {number} seat
 */
function drawSeat(review, { hands, counts, on_turn }, seat) {
  const notes = [
    isPartner(review, seat) && say("app-partner"),
    say("cards", { count: counts[seat] }),
    seat === on_turn && say("app-on-turn"),
  ];
  const cards = hands[seat]?.map((code) => picture(drawCard(code), cardName(code)));
  const row = el(
    "li",
    "",
    drawAvatar(review.seats[seat]),
    drawName(nameAt(review, seat), review.seats),
    el("small", "", notes.filter(Boolean).join(" · ")),
    cards && el("div", "open-hand", ...cards),
  );
  mark(row, { moving: seat === on_turn });
  return row;
}

/** @type {(drawing: Element, label: string) => HTMLElement} */
const picture = (drawing, label) => pictured(el("span", "", drawing), label);
