// A page that lies over the screen, which goes on underneath. One may lie over another.

/** @import { Child } from "./dom.js" */
import { button, byId, el, labelled, set } from "./dom.js";
import { icon } from "./icons.js";
import { say } from "./words.js";

export class Cover {
  #under = [...document.querySelectorAll(".cover")].at(-1) ?? byId("screen");
  #opener = document.activeElement;
  #onClose;

  /**
   * @param {string} kind
   * @param {() => void} onClose
   */
  constructor(kind, onClose) {
    this.#onClose = onClose;
    this.node = set(el("div", `page cover ${kind}`), { role: "dialog", tabindex: -1 });
    this.node.addEventListener("keydown", (event) => {
      event.stopPropagation();
      if (event.key === "Escape") this.back();
    });
    this.#under.after(this.node);
    this.#under.toggleAttribute("inert", true);
  }

  back() {
    this.close();
  }

  close() {
    this.node.remove();
    this.#under.toggleAttribute("inert", false);
    if (this.#opener instanceof HTMLElement) this.#opener.focus({ preventScroll: true });
    this.#onClose();
  }

  /**
   * @param {string} title
   * @returns {Child}
   */
  drawTop(title) {
    const back = button("round", () => this.back(), icon("back"));
    return el("div", "top", labelled(back, say("app-go-back")), el("h2", "", title));
  }
}
