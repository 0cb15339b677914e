// Shows whichever screen the bot sent last, and passes on what the person asks for.

/** @import { Frame, Listing, Request, Review, Screen } from "./frames.js" */
/** @import { ListingPage } from "./listing.js" */
/** @import { Line, Status } from "./line.js" */
/** @import { ReviewPage } from "./review/review.js" */
import { drawLogo } from "./cards.js";
import { byId, el, redraw } from "./dom.js";
import { answered, awaitAnswer, guardFor } from "./guard.js";
import { later } from "./later.js";
import { showReconnecting, toast } from "./notices.js";
import { closePanel } from "./panel.js";
import { Table } from "./table/table.js";
import { askToWrite, attach, showBack } from "./telegram.js";
import { learn, say } from "./words.js";

// A seat's cards go to the chat whenever the app is closed, so the bot must be able to write there.
const TAKES_A_SEAT = ["play", "quick", "invite", "join"];
const IS_DESKTOP = client.platform === "tdesktop";

export class App {
  /** @type {string[][]} Each one's emoji and words. */
  #reactions = [];
  /** @type {Screen | null} */
  #screen = null;
  /** @type {Table | null} */
  #table = null;
  /** @type {HTMLElement} */
  #view = el("div");
  /** @type {ReviewPage | null} */
  #review = null;
  /** @type {ListingPage | null} It lies under any review. */
  #listing = null;
  /** The match whose replay the chat's button asked for, until it is on show. */
  #asked = takeFromAddress("review");
  /** @type {Screen | null} What was on show when the last request went. */
  #askedOver = null;
  #canBeWrittenTo = client.allowsWriting;
  #line;

  /** @param {Line} line */
  constructor(line) {
    this.#line = line;
    // Telegram Web can put the app away in a tab that stays in sight, and the other way round.
    let isActive = true;
    const tellFront = () => line.setFront(isActive && !document.hidden);
    attach({
      back: () => this.#back(),
      front: (isInFront) => {
        isActive = isInFront;
        tellFront();
      },
    });
    document.addEventListener("visibilitychange", tellFront);
    document.addEventListener("keydown", (event) => this.#table?.pressKey(event));
    window.addEventListener("online", () => line.hurry());
    if (IS_DESKTOP)
      window.addEventListener("focus", async () => (await later).follow(this.#screen, this.#send));
  }

  /** @param {Frame} frame */
  async receive(frame) {
    if (frame.type === "welcome") {
      const language = document.documentElement.lang;
      this.#reactions = frame.reactions.map((emoji, place) => [emoji, frame.phrases[place]]);
      guardFor(frame.double_tap_seconds);
      await learn(frame.language);
      if (language !== document.documentElement.lang) this.#screen = null;
    } else if (frame.type === "toast") {
      toast(frame.text);
      if (frame.is_refusal) this.#review?.stopAsking();
      if (frame.is_refusal) later.then(({ cue }) => cue("refused"));
    } else if (frame.type === "reaction") this.#table?.react(frame);
    else if (frame.type === "review") await this.#showReview(frame);
    else if (frame.type === "listing") await this.#showListing(frame);
    else if (frame.type === "replay") this.#review?.receive(frame);
    else if (frame.type !== "pong") await this.#show(frame);
  }

  /** @param {Status} status */
  showStatus(status) {
    showReconnecting(status === "broken");
    if (status === "open" || status === "broken") return;
    this.#uncover();
    this.#screen = this.#table = null;
    this.#mount(el("div"));
    this.#offerOthers();
    const retry = { label: "stop-play-here", press: () => this.#line.open() };
    stops.show(`stop-${status}`, { logo: drawLogo(), ...(status === "elsewhere" && { retry }) });
  }

  /** @param {Screen} screen */
  async #show(screen) {
    const isNew = !this.#screen || !continues(this.#screen, screen);
    const isFirst = !this.#screen;
    const notice = noticeOn(screen);
    if (this.#cover && notice && notice !== noticeOn(this.#screen)) toast(notice);
    this.#screen = screen;
    if (mustBeSeen(screen) || (isNew && screen.type === "state")) this.#uncover();
    // It may have been about the table that has gone.
    else if (isNew && !this.#review) this.#listing?.close();
    if (isFirst && this.#asked) this.#send({ type: "review", match: this.#asked });
    if (screen.type === "state") {
      if (isNew) {
        this.#table = new Table(screen, this.#line, this.#send, this.#reactions);
        this.#mount(this.#table.node);
      }
      this.#table?.show(screen);
    } else {
      const { drawHome, drawLobby, showProgress } = await later;
      this.#table = null;
      if (isNew) this.#mount(el("div", `page ${screen.type}`));
      if (screen.type === "home") {
        this.#canBeWrittenTo = screen.can_be_written_to;
        showProgress(screen.progress, this.#send);
      }
      redraw(this.#view, { ...screen, progress: null }, () => {
        // Its question was about the seats as they were.
        closePanel();
        return screen.type === "home"
          ? drawHome(screen, this.#send)
          : drawLobby(screen, this.#send);
      });
    }
    if (!this.#line.pending) answered();
    document.documentElement.dataset.theme = screen.theme;
    this.#offerOthers();
  }

  /** @param {Review} frame */
  async #showReview(frame) {
    const { ReviewPage } = await later;
    const isAsked = frame.match === this.#asked;
    this.#asked = null;
    this.#review?.close();
    if (this.#screen && isUrgent(this.#screen)) return toast(say("app-review-later"));
    this.#review = new ReviewPage(
      frame,
      (request) => this.#line.send(request),
      () => {
        this.#review = null;
        this.#offerBack();
      },
    );
    if (isAsked) this.#review.showReplay();
    this.#offerBack();
    answered();
  }

  /** @param {Listing} frame */
  async #showListing(frame) {
    const { ListingPage } = await later;
    // On a slow line, their turn may have come since they asked.
    if (this.#screen && this.#screen !== this.#askedOver && mustBeSeen(this.#screen))
      return answered();
    this.#review?.close();
    closePanel();
    this.#listing ??= new ListingPage(this.#send, () => {
      this.#listing = null;
      this.#offerBack();
    });
    this.#listing.show(frame);
    this.#offerBack();
    answered();
  }

  #uncover() {
    this.#review?.close();
    this.#listing?.close();
  }

  get #cover() {
    return this.#review ?? this.#listing;
  }

  #offerBack() {
    showBack(this.#cover !== null || (this.#screen !== null && this.#screen.type !== "home"));
  }

  async #offerOthers() {
    if (IS_DESKTOP) (await later).offerOthers(this.#screen, this.#send);
  }

  /** @param {HTMLElement} view */
  #mount(view) {
    closePanel();
    this.#view = view;
    byId("screen").replaceChildren(view);
    this.#offerBack();
  }

  #send = async (/** @type {Request} */ request) => {
    if (TAKES_A_SEAT.includes(`${request.type}`) && !this.#canBeWrittenTo && (await askToWrite())) {
      this.#canBeWrittenTo = true;
      this.#line.send({ type: "allow" });
    }
    if (request.type && request.type !== "react") awaitAnswer();
    this.#askedOver = this.#screen;
    this.#line.send(request);
  };

  #back() {
    if (this.#cover) this.#cover.back();
    else if (!closePanel()) this.#send({ type: "home" });
  }
}

/**
 * It is read once, so that a reload does not act on it again.
 * @param {string} name
 */
function takeFromAddress(name) {
  const address = new URL(location.href);
  const value = address.searchParams.get(name);
  address.searchParams.delete(name);
  history.replaceState(history.state, "", address);
  return value;
}

/**
 * Whether the reader has a turn with a running clock, which nothing must cover.
 * @param {Screen} screen
 */
const isUrgent = (screen) =>
  screen.type === "state" && !screen.is_slow && screen.moves.length > 0 && screen.clock !== null;

/**
 * The deal waits for it to be seen, so nothing may hide it.
 * @param {Screen | null} screen
 */
const noticeOn = (screen) => (screen?.type === "lobby" ? screen.notice.join("\n") : "");

/** @param {Screen} screen */
const isRacing = (screen) =>
  screen.type === "state" && screen.seat !== null && screen.races.some(({ clock }) => clock);

/** @param {Screen} screen */
const mustBeSeen = (screen) => isUrgent(screen) || isRacing(screen);

/**
 * Whether it is the same screen a moment later. A rematch is a new one.
 * @param {Screen} before
 * @param {Screen} now
 */
function continues(before, now) {
  if (before.type === "lobby" && now.type === "lobby") return before.table === now.table;
  if (before.type !== "state" || now.type !== "state") return before.type === now.type;
  return before.table === now.table && before.turn <= now.turn && (now.over || !before.over);
}
