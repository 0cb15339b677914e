// The end of a round, with the cards left added up, and the end of a match.

/** @import { Counted, Ending, Gains, RoundResult, Send, State } from "../frames.js" */
import { cardName, drawCard } from "../cards.js";
import { button, el, mark, pictured, redraw, set } from "../dom.js";
import { drawOwnTable } from "../home.js";
import { icon } from "../icons.js";
import { announce } from "../notices.js";
import { drawAvatar, drawName, isLesson, nameAt, ownTeam, teamName, who } from "../people.js";
import { Ring } from "../ring.js";
import { listed, say, written } from "../words.js";
import { drawReport } from "./menus.js";
import { drawStandings } from "./scores.js";

// Whoever has blocked a round may hold the whole pile.
const MOST_PRICED = 24;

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
    // A match's result covers the menu, where the way to another table is.
    const other = ending && state.other?.needs_me && state.other;
    const taker = state.seats[result?.seat ?? -1]?.team;
    const won = ending ? ending.verdict === "won" : taker === ownTeam(state);
    mark(this.node, { won, final: ending });
    set(this.node, { "aria-label": title });
    if (isNew) announce(title);
    redraw(this.#head, title, () => [
      el("span", "medal", icon(ending && ending.winner !== null ? "trophy" : "flag")),
      ending && state.title && el("p", "hint", state.title),
      el("h2", "", title),
      ...reasons(state, story).map((line) => line && el("p", "hint", line)),
    ]);
    redraw(this.#gains, ending?.gains ?? null, () =>
      ending?.gains ? drawGains(ending.gains) : [],
    );
    redraw(this.#sums, [round, result, state.over], () => {
      const count = result ? [drawHeld(state, result.held), drawCount(state, result)] : [];
      return ending ? [drawStandings(state), ...count] : [...count, drawStandings(state)];
    });
    redraw(this.#foot, [ending && { ...ending, gains: null }, other, state.is_paused], () =>
      ending
        ? [other && drawOwnTable(other, this.#send), ...drawOffers(state, ending, this.#send)]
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
  if (ending || !result) return ending?.headline ?? "";
  if (result.held.length || result.seat === null) return say("app-round-blocked", { round });
  return say("app-round-won", { ...who(state, result.seat), round });
}

/**
 * @param {State} state
 * @param {string[]} story
 */
function reasons({ ending, result, round }, story) {
  if (!result?.held.length) return [ending?.text ?? story.at(-1)];
  const rule = [say("app-round-fewest"), result.seat === null && say("round-tie")];
  const blocked = ending && `${say("app-round-blocked", { round })}.`;
  return [ending?.text, [blocked, ...rule].filter(Boolean).join(" ")];
}

/**
 * What decided a blocked round, the fewest first.
 * @param {State} state
 * @param {number[]} held By team.
 */
function drawHeld(state, held) {
  const teams = [...held.keys()].sort((a, b) => held[a] - held[b]);
  const lines = teams.map((team) =>
    el("li", "", say("app-in-hand", { team: teamName(state, team), points: held[team] })),
  );
  return lines.length > 0 && el("ul", "chips", ...lines);
}

/**
 * @param {State} state
 * @param {RoundResult} result
 */
function drawCount(state, { seat, counted, points }) {
  if (seat === null) return null;
  const team = teamName(state, state.seats[seat].team);
  const hands = counted.map((hand, place) => set(drawCounted(state, hand), { "--place": place }));
  const total = el("li", "total", el("bdi", "", team), " ", el("b", "", `+${written(points)}`));
  return el("ul", "counted", ...hands, set(total, { "--place": counted.length }));
}

/**
 * @param {State} state
 * @param {Counted} hand
 */
function drawCounted(state, { seat, cards, values, points }) {
  const priced = cards.map((code, place) =>
    pictured(
      el("span", "priced", drawCard(code), `${values[place]}`),
      `${cardName(code)}: ${values[place]}`,
    ),
  );
  return el(
    "li",
    "",
    el("span", "holder", drawAvatar(state.seats[seat]), drawName(nameAt(state, seat), state.seats)),
    el(
      "span",
      "left",
      ...(priced.length > MOST_PRICED ? [say("cards", { count: cards.length })] : priced),
    ),
    el("b", "", written(points)),
  );
}

/** @param {Gains} gains */
function drawGains({ xp, coins, rating_change, news }) {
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
 * @param {State} state
 * @param {Ending} ending
 * @param {Send} send
 */
function drawOffers(state, { next, can_rematch, can_review, rematch_by, rematch }, send) {
  const match = state.table;
  const asked = { names: listed(rematch_by), count: rematch_by.length };
  return [
    next && set(el("p", "outlook", next), { role: "status" }),
    asked.count > 0 && el("p", "hint", say("app-rematch-by", asked)),
    button("action", () => send({ type: "home" }), say("app-home")),
    can_review && button("action", () => send({ type: "review", match }), say("button-review")),
    can_rematch && button("action primary", () => send({ type: "rematch" }), say("button-rematch")),
    rematch &&
      button(
        "action primary",
        () => send({ type: "show", table: rematch }),
        say("app-watch-rematch"),
      ),
    isLesson(state) &&
      button("action primary", () => send({ type: "play" }), say("button-play-now")),
    drawReport(state, send),
  ];
}
