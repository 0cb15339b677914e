// The socket to the bot. It comes back by itself, and carries a move across a break just once.

/** @import { Frame, Request, State } from "./frames.js" */
import { keep, recall } from "./kept.js";

/**
 * A line that stays broken becomes unreachable, and is still tried.
 * @typedef {"open" | "broken" | "unreachable" | Final} Status
 * @typedef {"closed" | "signed-out" | "expired" | "banned" | "elsewhere"} Final
 */

/** @type {Record<number, Final>} The close codes after which trying again would not help. */
const FINAL = { 4401: "expired", 4403: "banned", 4409: "elsewhere" };
const SLOW_DOWN = [4408, 4429];
// All in milliseconds.
const FIRST_RETRY = 250;
const LAST_RETRY = 4000;
const QUIET = 10_000;
const ANSWER = 2000;
const OPENING = 10_000;
const UNREACHABLE = 12_000;

export class Line {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Status} */
  #status = "broken";
  /** @type {{table: string, turn: number, move: string} | null} Made, and not yet answered. */
  #move = null;
  #hasSentMove = false;
  #isInFront = !document.hidden;
  #ticket = recall("ticket") ?? "";
  #failures = 0;
  #timer = 0;
  #isAwaiting = false;
  /** Runs while there is no line. */
  #outage = 0;
  #table = new URLSearchParams(location.search).get("table")?.match(/^[\w-]{1,64}$/)?.[0];
  #onFrame;
  #onStatus;

  /**
   * @param {(frame: Frame) => void} onFrame
   * @param {(status: Status) => void} onStatus
   */
  constructor(onFrame, onStatus) {
    this.#onFrame = onFrame;
    this.#onStatus = onStatus;
  }

  open() {
    this.#hangUp();
    const socket = new WebSocket(new URL("live", location.href).href.replace("http", "ws"));
    socket.onopen = () => {
      const signIn = { init_data: client.initData, ticket: this.#ticket, table: this.#table };
      socket.send(JSON.stringify({ ...signIn, front: this.#isInFront }));
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => this.#lose(code);
    this.#socket = socket;
    this.#after(OPENING, () => this.#lose());
    this.#outage ||= setTimeout(() => this.#report("unreachable"), UNREACHABLE);
  }

  close() {
    this.#hangUp();
    this.#report("closed");
  }

  /**
   * With no line it is dropped: later, it could mean something else.
   * @param {Request} request
   */
  send(request) {
    if (this.#status === "open") this.#write(request);
  }

  /** @param {Request} request */
  #write(request) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(request));
    if (!this.#isAwaiting) this.#after(ANSWER, () => this.#probe());
    this.#isAwaiting = true;
  }

  /**
   * One move a turn. It waits for a line, and names its turn so that it cannot be made twice.
   * @param {State} state
   * @param {string} move
   */
  move({ table, turn }, move) {
    if (this.#move) return;
    this.#move = { table, turn, move };
    if (this.#status === "open") this.#sendMove();
  }

  /** The move that is on its way. */
  get pending() {
    return this.#move?.move ?? null;
  }

  /** @param {boolean} isInFront */
  setFront(isInFront) {
    if (isInFront === this.#isInFront) return;
    this.#isInFront = isInFront;
    this.#write({ type: "front", front: isInFront });
    if (isInFront) this.hurry();
  }

  /** There is reason to think that the network is back. */
  hurry() {
    if (this.#isTrying && !this.#socket) this.open();
  }

  get #isTrying() {
    return this.#status === "broken" || this.#status === "unreachable";
  }

  #sendMove() {
    if (!this.#move || this.#hasSentMove) return;
    this.#hasSentMove = true;
    this.#write(this.#move);
  }

  /** @param {Frame} frame */
  #receive(frame) {
    this.#isAwaiting = false;
    this.#after(QUIET, () => this.#probe());
    if (frame.type === "welcome") {
      this.#ticket = frame.ticket;
      keep("ticket", frame.ticket);
    } else if (frame.type === "toast") {
      if (frame.is_refusal) this.#forgetMove();
    } else if (frame.type === "home" || "table" in frame) {
      const table = frame.type === "home" ? "home" : frame.table;
      if (table !== this.#table) putInAddress(table);
      this.#table = table;
      const isSameTurn =
        frame.type === "state" &&
        frame.table === this.#move?.table &&
        frame.turn === this.#move.turn;
      if (isSameTurn && frame.moves.length) this.#sendMove();
      else this.#forgetMove();
      this.#failures = 0;
      this.#report("open");
    }
    this.#onFrame(frame);
  }

  #forgetMove() {
    this.#move = null;
    this.#hasSentMove = false;
  }

  // A phone's socket often dies with no word, so silence is tested.
  #probe() {
    this.#isAwaiting = true;
    this.#write({ type: "ping" });
    this.#after(ANSWER, () => this.#lose());
  }

  #lose(code = 0) {
    this.#hangUp();
    if (code in FINAL) return this.#report(FINAL[code]);
    if (this.#status !== "unreachable") this.#report("broken");
    const wait = SLOW_DOWN.includes(code) ? LAST_RETRY : FIRST_RETRY * 2 ** this.#failures++;
    // Spread out, or a restarted bot would meet every page at once.
    this.#after(Math.min(wait, LAST_RETRY) * (0.5 + Math.random() / 2), () => this.open());
  }

  #hangUp() {
    clearTimeout(this.#timer);
    this.#hasSentMove = false;
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  /** @param {Status} status */
  #report(status) {
    this.#status = status;
    if (!this.#isTrying) {
      clearTimeout(this.#outage);
      this.#outage = 0;
    }
    this.#onStatus(status);
  }

  /**
   * @param {number} milliseconds
   * @param {() => void} then
   */
  #after(milliseconds, then) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, milliseconds);
  }
}

/**
 * So that a reload comes back to what is on screen, and not to what first opened the page.
 * @param {string} table
 */
function putInAddress(table) {
  const address = new URL(location.href);
  address.searchParams.set("table", table);
  history.replaceState(history.state, "", address);
}
