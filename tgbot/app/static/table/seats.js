// The seats round the table, clockwise from the reader's own, which sits among the controls.

/** @import { State } from "../frames.js" */
/** @import { Child } from "../dom.js" */
import { el, flash, labelled, mark, redraw, set } from "../dom.js";
import {
  bareName,
  drawAvatar,
  drawName,
  isInPairs,
  nameAt,
  ownTeam,
  teamLetter,
  tint,
} from "../people.js";
import { Ring } from "../ring.js";
import { say } from "../words.js";

// For each number of other players, how many sit down each side. The rest sit along the top.
const DOWN_A_SIDE = [0, 0, 1, 1, 1, 2, 2, 2, 3, 3];
// In hundredths of the table, by how many share that edge.
const SIDE_HEIGHTS = [[], [42], [70, 28], [92, 59, 26]];
const TOP_PLACES = [[], [50], [29, 71], [24, 50, 76]];
const MOST_BACKS = 7;
const BUBBLE_MILLISECONDS = 2200;

/** @param {number} count Of seats, the one at the bottom included. */
function placesFor(count) {
  const side = SIDE_HEIGHTS[DOWN_A_SIDE[count - 1]];
  const top = TOP_PLACES[count - 1 - 2 * side.length];
  return [
    [50, 100],
    ...side.map((y) => [0, y]),
    ...top.map((x) => [x, 0]),
    ...side.map((y) => [100, y]).reverse(),
  ];
}

export class SeatView {
  #ring = new Ring();
  #face = el("span", "face");
  #plate = el("span", "plate");
  node = el("span", "seat", this.#face, this.#ring.node, this.#plate);

  /**
   * @param {State} state
   * @param {number} index
   */
  show(state, index) {
    const seat = state.seats[index];
    const race = state.races.find((one) => one.seat === index);
    const isOnTurn = state.on_turn === index;
    const tag = tagOf(state, index);
    mark(this.node, { "on-turn": isOnTurn, exposed: race, last: seat.cards === 1 });
    this.#ring.show(race?.clock ?? (isOnTurn ? state.clock : null));
    redraw(this.#face, seat, () => [
      drawBacks(seat.cards),
      drawAvatar(seat),
      el("b", "count", `${seat.cards}`),
    ]);
    redraw(this.#plate, [state.seats.map(bareName), tag], () => [
      drawName(bareName(seat), state.seats),
      tag && el("small", "", tag),
    ]);
    const facts = [
      nameAt(state, index),
      tag,
      seat.played_by !== "person" && say(`app-${seat.played_by}`),
      say("cards", { count: seat.cards }),
      isOnTurn && say("app-on-turn"),
    ];
    set(this.node, {
      role: "img",
      "aria-label": facts.filter(Boolean).join(", "),
      ...tint(seat.team),
    });
  }
}

export class Seats {
  node = labelled(el("section", "seats"), say("app-players"));
  /** @type {SeatView[]} */
  #views = [];
  #own;

  /** @param {SeatView} own */
  constructor(own) {
    this.#own = own;
  }

  /** @param {State} state */
  show(state) {
    const count = state.seats.length;
    redraw(this.node, [count, state.seat], () => {
      this.#views = state.seats.map((_, seat) =>
        seat === state.seat ? this.#own : new SeatView(),
      );
      return placesFor(count).map(([x, y], step) => {
        const view = this.#views[((state.seat ?? 0) + step) % count];
        mark(view.node, { "on-the-right": x === 100 });
        return view !== this.#own && set(view.node, { "--x": x, "--y": y });
      });
    });
    mark(this.node, { crowded: count > 5, watched: state.seat === null });
    for (const [seat, view] of this.#views.entries()) view.show(state, seat);
  }

  /** @param {number} seat */
  nodeOf(seat) {
    return this.#views[seat].node;
  }

  /**
   * @param {number} seat
   * @param {string} kind
   * @param {Child} content
   */
  bubble(seat, kind, content) {
    const node = this.nodeOf(seat);
    node.querySelector(".bubble")?.remove();
    flash(node, el("span", `bubble ${kind}`, content), BUBBLE_MILLISECONDS);
  }
}

/**
 * @param {State} state
 * @param {number} index
 */
function tagOf(state, index) {
  const { team } = state.seats[index];
  if (!isInPairs(state) || index === state.seat) return "";
  if (state.seat === null) return say("app-team", { mark: teamLetter(team) });
  return team === ownTeam(state) ? say("app-partner") : "";
}

/** @param {number} cards */
function drawBacks(cards) {
  const length = Math.min(cards, MOST_BACKS);
  const backs = Array.from({ length }, (_, place) =>
    set(el("i"), { "--place": place - (length - 1) / 2 }),
  );
  return el("span", "backs", ...backs);
}
