// A match on screen. Each state is drawn at once and in full; the motion then only explains it.

/** @import { Reacted, Send, State } from "../frames.js" */
/** @import { Line } from "../line.js" */
import { button, el, labelled, redraw } from "../dom.js";
import { awaitAnswer } from "../guard.js";
import { icon } from "../icons.js";
import { later } from "../later.js";
import { announce, toast } from "../notices.js";
import { closePanel, openKind } from "../panel.js";
import { nameAt } from "../people.js";
import { say } from "../words.js";
import { Centre } from "./centre.js";
import { askWhich, movesWith } from "./choices.js";
import { Controls } from "./controls.js";
import { Hand } from "./hand.js";
import { Scoreboard } from "./scores.js";
import { Seats } from "./seats.js";
import { Status, sentence } from "./status.js";

const MOVES_REMEMBERED = 12;

export class Table {
  #centre = new Centre(() => this.#move("draw"));
  #hand = new Hand((card) => this.#play(card));
  #status = new Status();
  #vote = el("div", "votes");
  #scoreboard = new Scoreboard(async () => (await later).openScores(this.#state, this.#story));
  /** @type {string[]} The last moves, in words. */
  #story = [];
  #lastPlace = -1;
  #hasShown = false;
  #state;
  #line;
  #send;
  #seats;
  #controls;
  #results;

  /**
   * @param {State} state
   * @param {Line} line
   * @param {Send} send
   * @param {string[][]} reactions
   */
  constructor(state, line, send, reactions) {
    this.#state = state;
    this.#line = line;
    this.#send = send;
    this.#controls = new Controls({
      move: (move) => this.#move(move),
      ultima: () => this.#pressUltima(),
      react: async () => (await later).openReactions(this.#state, reactions, send),
      hint: () => this.#state.moves.length && send({ type: "hint", turn: this.#state.turn }),
      send,
    });
    this.#seats = new Seats(this.#controls.seat);
    this.#results = later.then(({ Results }) => {
      const results = new Results(send);
      this.#controls.node.before(results.node);
      return results;
    });
    const home = labelled(
      button("round", () => send({ type: "home" }), icon("back")),
      say("app-home"),
    );
    const menu = labelled(
      button("round menu", async () => (await later).openMenu(this.#state, send), icon("menu")),
      say("app-menu"),
    );
    this.node = el(
      "div",
      "table",
      el("header", "top", home, this.#scoreboard.node, menu),
      this.#vote,
      el("div", "arena", el("div", "felt"), this.#centre.node, this.#seats.node),
      this.#status.node,
      this.#hand.node,
      this.#controls.node,
    );
  }

  /** @param {State} state */
  show(state) {
    const before = this.#hasShown ? this.#state : null;
    const events = state.events.filter(({ place }) => place > this.#lastPlace);
    const sentences = events.flatMap((event) => sentence(event, state) ?? []);
    this.#lastPlace = events.at(-1)?.place ?? this.#lastPlace;
    this.#story = [...this.#story, ...sentences].slice(-MOVES_REMEMBERED);
    if (openKind() === "choice" && (state.turn !== before?.turn || !state.moves.length))
      closePanel();
    if (before) sentences.forEach(announce);
    for (const { text } of state.votes)
      if (!before?.votes.some((vote) => vote.text === text)) announce(text);
    this.#state = state;
    this.#hasShown = true;

    const change = this.#hand.show(state, this.#line.pending);
    this.#controls.show(state, this.#line.pending);
    this.#seats.show(state);
    this.#centre.show(state);
    this.#scoreboard.show(state);
    this.#status.show(state, events, this.#story.at(-1) ?? "");
    this.#results.then((results) => results.show(state, this.#story));
    this.node.classList.toggle("awaited-elsewhere", state.other?.needs_me === true);
    later.then(({ drawVote }) =>
      redraw(this.#vote, state.votes, () => [
        state.votes[0] && drawVote(state.votes[0], this.#send),
      ]),
    );
    const stage = { before, state, seats: this.#seats, centre: this.#centre, ...change };
    later.then(({ perform }) => perform(events, stage));
  }

  /** @param {Reacted} reaction */
  react({ seat, emoji, text }) {
    const line = `${nameAt(this.#state, seat)}: ${emoji} ${text}`;
    // A result lies over the seats.
    if (this.#state.result || this.#state.over) return toast(line);
    this.#seats.bubble(seat, "phrase", `${emoji} ${text}`);
    announce(line);
  }

  /** @param {KeyboardEvent} event */
  pressKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const key = event.key.toLowerCase();
    if (key === "u") this.#pressUltima();
    if (key === "d") this.#move("draw");
    if (key === "p") this.#move("pass");
    if (!openKind()) this.#hand.pressKey(event);
  }

  /** @param {string} card */
  #play(card) {
    const moves = movesWith(this.#state, card);
    if (this.#line.pending || !moves.length) return;
    if (moves.length === 1) this.#move(moves[0]);
    else askWhich(this.#state, card, (move) => this.#move(move));
  }

  /** @param {string} move */
  #move(move) {
    if (this.#line.pending || !this.#state.moves.includes(move)) return;
    closePanel();
    awaitAnswer();
    this.#line.move(this.#state, move);
    later.then(({ cue }) => cue("tap"));
    this.#hand.show(this.#state, move);
    this.#controls.show(this.#state, move);
  }

  #pressUltima() {
    const { table, seat, over, ultima } = this.#state;
    if (seat === null || over) return;
    const id = Math.random().toString(36).slice(2);
    this.#send({ move: "ultima", table, id, warned: ultima === "catch-partner" });
    later.then(({ cue }) => cue("tap"));
  }
}
