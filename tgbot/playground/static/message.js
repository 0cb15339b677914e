// One message, edited in place.

import { element, find, template } from "./dom.js";
import { Keyboard } from "./keyboard.js";
import { formatted } from "./text.js";

/** @import { Pane } from "./pane.js" */
/** @import { Attachment, Message } from "./scene.js" */

const CLOCK = new Intl.DateTimeFormat([], { hour: "2-digit", minute: "2-digit", hourCycle: "h23" });

export class MessageView {
  root = template("message");
  #chat;
  #keyboard;
  /** @type {Message | undefined} */
  #shown;

  /**
   * @param {Message} message
   * @param {{name: string, colour: string}} author
   * @param {Pane} chat
   */
  constructor(message, author, chat) {
    this.#chat = chat;
    this.#keyboard = new Keyboard(this.#part(".keyboard"), ({ app, url, data }) => {
      if (app) return chat.openApp(app);
      return url ? chat.open(url) : chat.tap(message.id, data);
    });
    this.root.classList.add(message.sender ? "outgoing" : "incoming");
    this.#part(".author").textContent = author.name;
    this.#part(".author").dataset.colour = author.colour;
    if (message.quote) {
      this.#part(".quote").hidden = false;
      this.#part(".quote b").textContent = message.quote.name;
      this.#part(".quote span").textContent = message.quote.text;
    }
  }

  /** @param {Message} message */
  show(message) {
    if (message.edits === this.#shown?.edits) return;
    if (message.file && message.file.url !== this.#shown?.file?.url) this.#attach(message.file);
    this.#write(message);
    const time = CLOCK.format(message.date * 1000);
    this.#part("time").textContent = message.edits ? `edited ${time}` : time;
    this.#keyboard.show(message.keyboard);
    this.#shown = message;
  }

  /**
   * A quote that has been opened stays open through an edit.
   * @param {Message} message
   */
  #write({ text, entities }) {
    const quotes = () => [...this.root.querySelectorAll(".foldable")];
    const before = quotes();
    this.#part(".text").replaceChildren(formatted(text, entities, this.#chat));
    for (const [index, quote] of quotes().entries()) {
      quote.ariaExpanded = before[index]?.ariaExpanded ?? "false";
    }
  }

  /** @param {Attachment} file */
  #attach(file) {
    const holder = this.#part(".attachment");
    if (file.kind === "document") {
      holder.replaceChildren(documentLink(file));
      return;
    }
    // A reused <img> keeps the old picture up until the new one has loaded.
    const image = holder.querySelector("img") ?? element("img", { alt: "A picture from the bot" });
    Object.assign(image, { src: file.url, width: file.width, height: file.height });
    holder.replaceChildren(element("a", { href: file.url, target: "_blank" }, image));
  }

  /** @param {string} selector */
  #part(selector) {
    return find(this.root, selector);
  }
}

/** @param {Attachment} file */
function documentLink({ url, name, size }) {
  return element(
    "a",
    { className: "document", href: url, download: name },
    element("b", {}, name),
    element("small", {}, size < 1024 ? `${size} B` : `${(size / 1024).toFixed(1)} KB`),
  );
}
