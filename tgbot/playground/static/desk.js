// All the chats side by side. Where they do not fit they scroll, and tabs lead to the rest.

import { GroupPane, PrivatePane } from "./chats.js";
import { find, template } from "./dom.js";
import { Phone } from "./phone.js";

/** @import { Pane } from "./pane.js" */
/** @import { Launch, Message, Scene } from "./scene.js" */

const IN_VIEW = 0.9;

class Tab {
  root = template("tab");
  #inView = false;
  /** @type {Message[]} */
  #messages = [];
  #lastRead = 0;

  /**
   * @param {Pane} pane
   * @param {() => void} onclick
   * @param {() => void} onViewChange
   */
  constructor(pane, onclick, onViewChange) {
    find(this.root, ".name").textContent = pane instanceof GroupPane ? "Group" : pane.title;
    this.root.dataset.colour = pane.root.dataset.colour;
    this.root.onclick = onclick;
    /** @param {IntersectionObserverEntry[]} entries */
    const watch = (entries) => {
      this.#inView = entries[entries.length - 1].intersectionRatio >= IN_VIEW;
      this.show(this.#messages);
      onViewChange();
    };
    new IntersectionObserver(watch, { threshold: IN_VIEW }).observe(pane.root);
  }

  get inView() {
    return this.#inView;
  }

  /** @param {Message[]} messages */
  show(messages) {
    this.#messages = messages;
    if (this.#inView) this.#lastRead = messages.at(-1)?.id ?? 0;
    const unread = messages.filter(({ id, sender }) => id > this.#lastRead && !sender);
    const badge = find(this.root, ".unread");
    badge.textContent = String(unread.length);
    badge.hidden = unread.length === 0;
    badge.classList.toggle(
      "silent",
      unread.every(({ silent }) => silent),
    );
    this.root.ariaCurrent = String(this.#inView);
  }
}

export class Desk {
  /** @type {Map<number, Pane>} */
  #panes = new Map();
  /** @type {Map<number, Tab>} */
  #tabs = new Map();
  /** @type {Map<number, Phone>} */
  #phones = new Map();
  #storageKey;

  /** @param {Scene} scene */
  constructor(scene) {
    this.#storageKey = `first chat in ${scene.run}`;
    const privates = scene.people.map((_, index) => new PrivatePane(this, scene, index));
    for (const pane of [new GroupPane(this, scene), ...privates]) {
      const tab = new Tab(
        pane,
        () => scrollTo(pane),
        () => this.#remember(),
      );
      this.#panes.set(pane.id, pane);
      this.#tabs.set(pane.id, tab);
      find(document, ".panes").append(pane.root);
      find(document, ".tabs").append(tab.root);
    }
    const remembered = this.#panes.get(Number(sessionStorage.getItem(this.#storageKey)));
    scrollTo(remembered ?? privates[0], "instant", remembered ? "start" : "nearest");
  }

  /** @param {Scene} scene */
  show(scene) {
    for (const [id, pane] of this.#panes) {
      pane.show(scene);
      this.#tabs.get(id)?.show(scene.messages[id]);
    }
  }

  /**
   * Brings a chat into view, as the person who followed a link to it.
   * @param {number} chat
   * @param {number} person
   * @param {string} hint
   */
  reveal(chat, person, hint) {
    const pane = this.#panes.get(chat);
    if (!pane) return;
    if (hint) pane.toast(hint);
    if (pane instanceof GroupPane) pane.actAs(person);
    scrollTo(pane);
    pane.root.animate({ outlineColor: ["var(--colour)", "transparent"] }, 1400);
  }

  /**
   * Opens a Mini App beside that person's chat, in place of any that they have open.
   * @param {number} person
   * @param {Launch} launch
   */
  launch(person, launch) {
    const pane = this.#panes.get(person);
    if (!pane) return;
    const phone = new Phone(pane, launch);
    this.#phones.get(person)?.close();
    this.#phones.set(person, phone);
    pane.root.after(phone.root);
    scrollTo(phone);
  }

  /** Keeps the first chat in view for a reload. */
  #remember() {
    const first = [...this.#tabs.keys()].find((id) => this.#tabs.get(id)?.inView);
    if (first) sessionStorage.setItem(this.#storageKey, String(first));
  }
}

/**
 * @param {Pane | Phone} pane
 * @param {ScrollBehavior} behavior
 * @param {ScrollLogicalPosition} inline
 */
function scrollTo(pane, behavior = "auto", inline = "nearest") {
  pane.root.scrollIntoView({ behavior, inline, block: "nearest" });
}
