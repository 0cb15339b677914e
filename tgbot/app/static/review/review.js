// A finished match gone over again.

/** @import { Child } from "../dom.js" */
/** @import { Moment, Position, Replay, Review, Send, Try } from "../frames.js" */
import { drawCard, drawShape } from "../cards.js";
import { Cover } from "../cover.js";
import { button, el, labelled, mark, pictured, set } from "../dom.js";
import { icon } from "../icons.js";
import { announce } from "../notices.js";
import { cardOf } from "../table/choices.js";
import { say } from "../words.js";
import { drawChart } from "./chart.js";
import { drawPosition } from "./position.js";

// In milliseconds. A slider that is dragged far asks for no more than one page at a time.
const ASKS_AGAIN = 1000;

export class ReviewPage extends Cover {
  /** @type {Map<number, Position>} By the number of the move before. */
  #positions = new Map();
  /** @type {(() => void) | null} Draws the replay's position again, while it is on show. */
  #followReplay = null;
  #asking = 0;
  #isAtSummary = true;
  #review;
  #send;

  /**
   * @param {Review} review
   * @param {Send} send
   * @param {() => void} onClose
   */
  constructor(review, send, onClose) {
    super("review", onClose);
    this.#review = review;
    this.#send = send;
    labelled(this.node, say("button-review"));
    this.#showSummary();
  }

  /** @param {Replay} replay */
  receive({ match, positions }) {
    if (match !== this.#review.match) return;
    for (const position of positions) this.#positions.set(position.number, position);
    this.stopAsking();
    this.#followReplay?.();
  }

  back() {
    if (this.#isAtSummary) this.close();
    else this.#showSummary();
  }

  close() {
    this.stopAsking();
    super.close();
  }

  #showSummary() {
    const { lines, moments } = this.#review;
    const ways = moments.map((one) => button("action", () => this.#showMoment(one), one.title));
    this.#show(
      say("button-review"),
      drawChart(this.#review),
      drawLines(lines),
      ways.length > 0 && el("div", "moments", ...ways),
      button("action primary", () => this.showReplay(), say("app-replay")),
    );
    this.#isAtSummary = true;
  }

  /** @param {Moment} moment */
  #showMoment(moment) {
    if (!moment.tries.length) return this.#showAnswer(moment);
    const tries = moment.tries.map((one) =>
      button("action", () => this.#showAnswer(moment, one), drawMove(one)),
    );
    this.#show(
      moment.title,
      drawPosition(this.#review, moment.position),
      el("section", "box said", el("p", "", moment.question), el("div", "tries", ...tries)),
      button("action", () => this.#showAnswer(moment), say("button-review-reveal")),
    );
  }

  /**
   * @param {Moment} moment
   * @param {Try} [tried]
   */
  #showAnswer(moment, tried) {
    const { moments } = this.#review;
    const next = moments[moments.indexOf(moment) + 1];
    const { answer } = tried ?? moment;
    const mayRetry = tried && !tried.is_good;
    this.#show(
      moment.title,
      drawPosition(this.#review, moment.position),
      drawLines(answer),
      el(
        "footer",
        "",
        mayRetry
          ? button("action", () => this.#showMoment(moment), say("button-review-again"))
          : button("action", () => this.showReplay(moment.position.number), say("app-all-hands")),
        next
          ? button("action primary", () => this.#showMoment(next), say("button-review-next"))
          : button("action primary", () => this.#showSummary(), say("button-review-summary")),
      ),
    );
    announce(answer.join(" "));
  }

  showReplay(from = 0) {
    const { length } = this.#review;
    const slider = set(el("input"), { type: "range", min: 0, max: length, value: from });
    const board = el("div", "board");
    const follow = () => {
      const number = slider.valueAsNumber;
      const position = this.#positions.get(number);
      mark(board, { loading: !position });
      if (!position) return this.#askFor(number);
      const chart = drawChart(this.#review, number);
      board.replaceChildren(...(chart ? [chart] : []), drawPosition(this.#review, position));
      set(slider, { "aria-valuetext": board.querySelector(".story")?.textContent ?? null });
    };
    /** @type {(by: number, picture: "back" | "next", label: string) => HTMLElement} */
    const step = (by, picture, label) => {
      const press = () => {
        slider.stepUp(by);
        follow();
      };
      return labelled(button("round", press, icon(picture)), label);
    };
    slider.addEventListener("input", follow);
    this.#show(
      say("app-all-hands"),
      board,
      el(
        "footer",
        "box steps",
        step(-1, "back", say("app-move-before")),
        labelled(slider, say("app-replay")),
        step(1, "next", say("app-move-after")),
      ),
    );
    this.#followReplay = follow;
    slider.focus();
    follow();
  }

  /** @param {number} number */
  #askFor(number) {
    if (this.#asking) return;
    this.#send({ type: "replay", match: this.#review.match, number });
    // The line may be down, and a request is not kept for it.
    this.#asking = setTimeout(() => {
      this.#asking = 0;
      this.#followReplay?.();
    }, ASKS_AGAIN);
  }

  stopAsking() {
    clearTimeout(this.#asking);
    this.#asking = 0;
  }

  /**
   * @param {string} title
   * @param {Child[]} children
   */
  #show(title, ...children) {
    const page = el("div", "", this.drawTop(title), ...children);
    this.#followReplay = null;
    this.#isAtSummary = false;
    this.node.replaceChildren(...page.childNodes);
    this.node.focus();
  }
}

/** @param {string[]} lines */
const drawLines = (lines) => el("section", "box said", ...lines.map((line) => el("p", "", line)));

/** @param {Try} tried */
function drawMove({ move, label }) {
  if (/^[a-z]/.test(move)) return label;
  const named = move.split("=")[1];
  return pictured(el("span", "", drawCard(cardOf(move)), named && drawShape(named)), label);
}
