// One chat on the page: it shows messages, and acts as one person at a time.

import { Composer } from "./composer.js";
import { arrange, template } from "./dom.js";
import { MessageView } from "./message.js";

const TOAST_MS = 3500;

export class Pane {
  root = template("pane").firstElementChild;
  #composer = new Composer(this.root, (text) => this.say(text));
  #views = new Map();
  #toastTimer;

  /** `person` is the id of whoever acts here. `board` brings other chats into view. */
  constructor(board, { id, person, title, subtitle, colour, intro }) {
    Object.assign(this, { board, id, person, title });
    this.root.ariaLabel = title;
    this.root.dataset.colour = colour;
    this.part(".avatar").textContent = title[0];
    this.part("h2").textContent = title;
    this.part(".heading p").textContent = subtitle;
    this.part(".alert button").onclick = () => this.part(".alert").close();
    this.part(".intro").append(template(intro));
    for (const button of this.root.querySelectorAll("[data-say]")) {
      button.onclick = () => this.say(button.dataset.say);
    }
  }

  part(selector) {
    return this.root.querySelector(selector);
  }

  show(scene) {
    const { name, menus } = scene.people.find(({ id }) => id === this.person);
    this.#composer.show(name, menus[this.id]);

    const views = new Map();
    for (const message of scene.messages[this.id]) {
      const known = this.#views.get(message.id);
      const view = known ?? new MessageView(message, author(message, scene), this);
      view.show(message);
      views.set(message.id, view);
    }
    this.#views = views;
    arrange(this.part(".messages"), [...views.values()].map((view) => view.root));
    this.part(".intro").hidden = views.size > 0;
  }

  async say(text) {
    this.part(".scroller").scrollTop = 0; // The scroller is reversed: 0 is its bottom.
    await this.act("/say", { text });
  }

  async tap(message, data) {
    const person = this.person;
    const answer = await this.act("/tap", { message, data });
    if (answer?.text && answer.alert) this.#alert(answer.text);
    else if (answer?.text) this.#toast(answer.text);
    if (answer?.url) await this.open(answer.url, person);
  }

  async open(url, person = this.person) {
    if (/^(https?:\/\/)?t\.me\//.test(url)) {
      const opened = await this.act("/follow", { url, person });
      if (opened) this.board.reveal(opened.chat, person);
    } else if (/^https?:\/\//.test(url)) {
      window.open(url, "_blank", "noopener");
    } else {
      this.#toast("That link leads nowhere in the playground.");
    }
  }

  /** The server's reply. A failure becomes a toast, and no reply. */
  async act(path, fields) {
    const body = JSON.stringify({ person: this.person, chat: this.id, ...fields });
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(path, { method: "POST", headers, body }).catch(() => null);
    if (response?.ok) return response.json();
    this.#toast(response ? await response.text() : "The playground is not running.");
    return null;
  }

  #toast(text) {
    const toast = this.part(".toast");
    toast.textContent = text;
    clearTimeout(this.#toastTimer);
    this.#toastTimer = setTimeout(() => toast.replaceChildren(), TOAST_MS);
  }

  #alert(text) {
    this.part(".alert p").textContent = text;
    this.part(".alert").show();
  }
}

function author(message, { people, bot }) {
  const index = people.findIndex(({ id }) => id === message.sender);
  return index < 0 ? { name: bot.name, colour: "bot" } : { name: people[index].name, colour: index };
}
