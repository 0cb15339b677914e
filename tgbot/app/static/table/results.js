// The end of a round, with the cards left added up, and the end of a match.

/** @import { Counted, Ending, Gains, RoundResult, Send, State } from "../frames.js" */
import { cardName, drawCard } from "../cards.js";
import { button, el, mark, redraw, set } from "../dom.js";
import { icon } from "../icons.js";
import { announce } from "../notices.js";
import { drawAvatar, isInPairs, nameAt, ownTeam, teamName, who } from "../people.js";
import { Ring } from "../ring.js";
import { listed, say } from "../words.js";
import { drawStandings } from "./scores.js";

export class Results {
  #ring = new Ring();
  #head = el("header");
  #gains = el("div", "gains");
  #sums = el("div", "sums");
  #foot = el("footer");
  #body = set(el("div", "scroll", this.#head, this.#gains, this.#sums), { tabindex: 0 });
  node = el("section", "results", el("div", "sheet", this.#body, this.#foot));
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    this.node.hidden = true;
  }

  /**
   * @param {State} state
   * @param {string[]} story The last moves, in words.
   */
  show(state, story) {
    const { result, ending, round } = state;
    const isNew = this.node.hidden;
    this.node.hidden = !result && !ending;
    if (this.node.hidden) return;
    const title = headline(state);
    const winner = ending ? ending.winner : result && state.seats[result.seat].team;
    mark(this.node, { won: winner !== null && winner === ownTeam(state), final: ending });
    set(this.node, { "aria-label": title });
    if (isNew) announce(title);
    redraw(this.#head, title, () => [
      el("span", "medal", icon(ending && winner !== null ? "trophy" : "flag")),
      el("h2", "", title),
      el("p", "hint", ending?.text ?? story.at(-1)),
    ]);
    redraw(this.#gains, ending?.gains ?? null, () =>
      ending?.gains ? drawGains(ending.gains) : [],
    );
    redraw(this.#sums, [round, result, state.over], () => {
      const parts = [result && drawCount(state, result), drawStandings(state)];
      return ending ? parts.reverse() : parts;
    });
    redraw(this.#foot, [ending?.can_rematch, ending?.rematch_by, state.is_paused], () =>
      ending
        ? drawOffers(ending, this.#send)
        : [
            el(
              "p",
              "hint next",
              el("span", "dial", this.#ring.node),
              say(state.is_paused ? "app-paused" : "next-deal"),
            ),
          ],
    );
    this.#ring.show(state.clock);
  }
}

/** @param {State} state */
function headline(state) {
  const { ending, result, round } = state;
  if (!ending) return result ? say("app-round-won", { ...who(state, result.seat), round }) : "";
  if (ending.winner === null) return say("app-closed");
  if (ending.winner === ownTeam(state)) return say("app-you-won");
  return say("app-they-won", {
    team: teamName(state, ending.winner),
    count: isInPairs(state) ? 2 : 1,
  });
}

/**
 * @param {State} state
 * @param {RoundResult} result
 */
function drawCount(state, { seat, counted, points }) {
  const team = teamName(state, state.seats[seat].team);
  const hands = counted.map((hand, place) => set(drawCounted(state, hand), { "--place": place }));
  const total = el("li", "total", el("bdi", "", team), " ", el("b", "", `+${points}`));
  return el("ul", "counted", ...hands, set(total, { "--place": counted.length }));
}

/**
 * @param {State} state
 * @param {Counted} hand
 */
function drawCounted(state, { seat, cards, values, points }) {
  const priced = cards.map((code, place) =>
    set(el("span", "priced", drawCard(code), `${values[place]}`), {
      role: "img",
      "aria-label": `${cardName(code)}: ${values[place]}`,
    }),
  );
  return el(
    "li",
    "",
    el("span", "holder", drawAvatar(state.seats[seat]), el("bdi", "", nameAt(state, seat))),
    el("span", "left", ...priced),
    el("b", "", `${points}`),
  );
}

/** @param {Gains} gains */
function drawGains({ standing, xp, coins, rating_change, news }) {
  if (standing !== "played") return [el("p", "hint", say(`app-standing-${standing}`))];
  /** @type {(amount: number, label: string) => HTMLElement} */
  const gain = (amount, label) =>
    el("li", "", el("b", "", amount < 0 ? `−${-amount}` : `+${amount}`), " ", label);
  return [
    el(
      "ul",
      "amounts",
      gain(xp, "XP"),
      coins > 0 && gain(coins, say("app-coins", { count: coins })),
      rating_change !== null && gain(rating_change, say("app-rating")),
    ),
    news.length > 0 && el("ul", "chips", ...news.map((line) => el("li", "", line))),
  ];
}

/**
 * @param {Ending} ending
 * @param {Send} send
 */
function drawOffers({ can_rematch, rematch_by }, send) {
  const asked = { names: listed(rematch_by), count: rematch_by.length };
  return [
    asked.count > 0 && el("p", "hint", say("app-rematch-by", asked)),
    button("action", () => send({ type: "home" }), say("app-home")),
    can_rematch && button("action primary", () => send({ type: "rematch" }), say("button-rematch")),
  ];
}
