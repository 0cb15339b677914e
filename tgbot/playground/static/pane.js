// One chat on the page: it shows messages, and acts as one person at a time.

import { Composer } from "./composer.js";
import { arrange, find, template } from "./dom.js";
import { MessageView } from "./message.js";
import { personIn } from "./scene.js";

/** @import { Desk } from "./desk.js" */
/** @import { Message, Scene } from "./scene.js" */

const TOAST_MS = 3500;
const SHARED = "Shared here. Act as someone else, and tap the link.";

export class Pane {
  root = template("pane");
  #composer = new Composer(this.root, (text) => this.say(text));
  /** @type {Map<number, MessageView>} */
  #views = new Map();
  #toastTimer = 0;

  /**
   * `person` is the id of whoever acts here. `desk` brings other chats into view.
   * @param {Desk} desk
   * @param {{id: number, person: number} & Record<"title" | "subtitle" | "colour" | "intro", string>} chat
   */
  constructor(desk, { id, person, title, subtitle, colour, intro }) {
    this.desk = desk;
    this.id = id;
    this.person = person;
    this.title = title;
    this.root.ariaLabel = title;
    this.root.dataset.colour = colour;
    this.part(".avatar").textContent = title[0];
    this.part("h2").textContent = title;
    this.part(".heading p").textContent = subtitle;
    this.part(".alert button").onclick = () => find(this.root, "dialog").close();
    this.part(".intro").replaceWith(template(intro));
    for (const button of this.part(".intro").querySelectorAll("button")) {
      button.onclick = () => this.say(button.value);
    }
  }

  /** @param {string} selector */
  part(selector) {
    return find(this.root, selector);
  }

  /** @param {Scene} scene */
  show(scene) {
    const { name, menus } = personIn(scene, this.person);
    this.#composer.show(name, menus[this.id]);

    const views = new Map();
    for (const message of scene.messages[this.id]) {
      const known = this.#views.get(message.id);
      const view = known ?? new MessageView(message, author(message, scene), this);
      view.show(message);
      views.set(message.id, view);
    }
    this.#views = views;
    arrange(
      this.part(".messages"),
      [...views.values()].map((view) => view.root),
    );
    this.part(".intro").hidden = views.size > 0;
  }

  /** @param {string} text */
  async say(text) {
    this.part(".scroller").scrollTop = 0; // The scroller is reversed: 0 is its bottom.
    await this.act("/say", { text });
  }

  /**
   * @param {number} message
   * @param {string | null} data
   */
  async tap(message, data) {
    const person = this.person;
    const answer = await this.act("/tap", { message, data });
    if (answer?.text && answer.alert) this.#alert(answer.text);
    else if (answer?.text) this.toast(answer.text);
    if (answer?.url) await this.open(answer.url, person);
  }

  /** @param {string} url */
  async open(url, person = this.person) {
    if (/^(https?:\/\/)?t\.me\//.test(url)) {
      const opened = await this.act("/follow", { url, person });
      if (opened?.launch) this.desk.launch(person, opened.launch);
      else if (opened) this.desk.reveal(opened.chat, person, opened.shared ? SHARED : "");
    } else if (/^https?:\/\//.test(url)) {
      window.open(url, "_blank", "noopener");
    } else {
      this.toast("That link leads nowhere in the playground.");
    }
  }

  /**
   * The server's reply. A failure becomes a toast, and no reply.
   * @param {string} path
   * @param {object} [fields]
   */
  async act(path, fields) {
    const body = JSON.stringify({ person: this.person, chat: this.id, ...fields });
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(path, { method: "POST", headers, body }).catch(() => null);
    if (response?.ok) return response.json();
    this.toast(response ? await response.text() : "The playground is not running.");
    return null;
  }

  /**
   * By a button's address, or else by the bot's menu button.
   * @param {string} [app]
   */
  async openApp(app) {
    const opened = await this.act("/open-app", { app });
    if (opened) this.desk.launch(this.person, opened.launch);
  }

  /** @param {string} text */
  toast(text) {
    const toast = this.part(".toast");
    toast.textContent = text;
    clearTimeout(this.#toastTimer);
    this.#toastTimer = setTimeout(() => toast.replaceChildren(), TOAST_MS);
  }

  /** @param {string} text */
  #alert(text) {
    this.part(".alert p").textContent = text;
    find(this.root, "dialog").show();
  }
}

/**
 * @param {Message} message
 * @param {Scene} scene
 */
function author(message, { people, bot }) {
  const index = people.findIndex(({ id }) => id === message.sender);
  return index < 0
    ? { name: bot.name, colour: "bot" }
    : { name: people[index].name, colour: String(index) };
}
