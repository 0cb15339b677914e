// One message, edited in place.

import { element, template } from "./dom.js";
import { Keyboard } from "./keyboard.js";
import { formatted } from "./text.js";

const CLOCK = new Intl.DateTimeFormat([], { hour: "2-digit", minute: "2-digit", hourCycle: "h23" });

export class MessageView {
  root = template("message").firstElementChild;
  #chat;
  #keyboard;
  #shown;

  constructor(message, author, chat) {
    this.#chat = chat;
    this.#keyboard = new Keyboard(this.#part(".keyboard"), (button) =>
      button.url ? chat.open(button.url) : chat.tap(message.id, button.data),
    );
    this.root.classList.add(message.sender ? "outgoing" : "incoming");
    this.#part(".author").textContent = author.name;
    this.#part(".author").dataset.colour = author.colour;
    if (message.quote) {
      this.#part(".quote").hidden = false;
      this.#part(".quote b").textContent = message.quote.name;
      this.#part(".quote span").textContent = message.quote.text;
    }
  }

  show(message) {
    if (message.edits === this.#shown?.edits) return;
    if (message.file?.url !== this.#shown?.file?.url) this.#attach(message.file);
    this.#part(".text").replaceChildren(formatted(message.text, message.entities, this.#chat));
    const time = CLOCK.format(message.date * 1000);
    this.#part("time").textContent = message.edits ? `edited ${time}` : time;
    this.#keyboard.show(message.keyboard);
    this.#shown = message;
  }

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

  #part(selector) {
    return this.root.querySelector(selector);
  }
}

function documentLink({ url, name, size }) {
  return element(
    "a",
    { className: "document", href: url, download: name },
    element("b", {}, name),
    element("small", {}, size < 1024 ? `${size} B` : `${(size / 1024).toFixed(1)} KB`),
  );
}
