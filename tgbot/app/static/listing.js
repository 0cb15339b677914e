// Whatever the bot lists: a ranking, the shop, the rules. Each entry says what a tap on it sends.

/** @import { Entry, Listing, Section, Send } from "./frames.js" */
import { Cover } from "./cover.js";
import { button, el, labelled, mark, redraw, set } from "./dom.js";
import { icon } from "./icons.js";

export class ListingPage extends Cover {
  #send;

  /**
   * @param {Send} send
   * @param {() => void} onClose
   */
  constructor(send, onClose) {
    super("listing", onClose);
    this.#send = send;
  }

  /** @param {Listing} listing */
  show(listing) {
    labelled(this.node, listing.title);
    redraw(this.node, listing, () => [
      this.drawTop(listing.title),
      ...listing.sections.map((section) => this.#drawSection(section)),
    ]);
    if (!this.node.contains(document.activeElement)) this.node.focus({ preventScroll: true });
  }

  /** @param {Section} section */
  #drawSection({ look, title, entries, note }) {
    /** @type {Send} */
    const send = (request) => {
      if (look === "turns") this.node.scrollTo(0, 0);
      this.#send(request);
    };
    const drawn = entries.map((entry) => drawEntry(entry, send));
    return el(
      "section",
      "",
      title && el("h3", "", title),
      drawn.length > 0 && el("div", look, ...drawn),
      note && el("p", "hint", note),
    );
  }
}

/**
 * @param {Entry} entry
 * @param {Send} [send]
 */
export function drawEntry(entry, send) {
  const { title, lines = [], value, share, theme, is_chosen, send: request } = entry;
  const words = [title && el("b", "", title), ...lines.map((line) => el("small", "", line))];
  const parts = [
    theme
      ? set(el("span", "sample felt"), { "data-theme": theme })
      : entry.mark && el("span", "mark", entry.mark),
    el("span", "words", ...words, share !== undefined && drawBar(share)),
    value && el("span", "value", value),
  ];
  const node =
    request === undefined
      ? el("span", "entry", ...parts)
      : set(
          button("entry", () => request && send?.(request), ...parts, icon("next")),
          {
            "aria-pressed": is_chosen ?? null,
            disabled: request ? null : "",
          },
        );
  mark(node, { chosen: is_chosen });
  return node;
}

/** @param {number} share From 0 to 1. */
export const drawBar = (share) => set(el("i", "bar"), { "--share": share });
