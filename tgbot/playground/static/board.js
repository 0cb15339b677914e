// All the chats side by side. Where they do not fit they scroll, and tabs lead to the rest.

import { GroupPane, PrivatePane } from "./chats.js";
import { template } from "./dom.js";

const IN_VIEW = 0.9;

class Tab {
  root = template("tab").firstElementChild;
  #inView = false;
  #messages = [];
  #lastRead = 0;

  constructor(pane, onclick) {
    this.root.querySelector(".name").textContent = pane instanceof GroupPane ? "Group" : pane.title;
    this.root.dataset.colour = pane.root.dataset.colour;
    this.root.onclick = onclick;
    const watch = (entries) => {
      this.#inView = entries.at(-1).intersectionRatio >= IN_VIEW;
      this.show(this.#messages);
    };
    new IntersectionObserver(watch, { threshold: IN_VIEW }).observe(pane.root);
  }

  show(messages) {
    this.#messages = messages;
    if (this.#inView) this.#lastRead = messages.at(-1)?.id ?? 0;
    const unread = messages.filter(({ id, sender }) => id > this.#lastRead && !sender);
    const badge = this.root.querySelector(".unread");
    badge.textContent = unread.length;
    badge.hidden = unread.length === 0;
    badge.classList.toggle("silent", unread.every(({ silent }) => silent));
    this.root.ariaCurrent = String(this.#inView);
  }
}

export class Board {
  #panes = new Map();
  #tabs = new Map();

  constructor(scene) {
    const privates = scene.people.map((_, index) => new PrivatePane(this, scene, index));
    for (const pane of [new GroupPane(this, scene), ...privates]) {
      const tab = new Tab(pane, () => scrollTo(pane));
      this.#panes.set(pane.id, pane);
      this.#tabs.set(pane.id, tab);
      document.querySelector(".panes").append(pane.root);
      document.querySelector(".tabs").append(tab.root);
    }
    scrollTo(privates[0], "instant");
  }

  show(scene) {
    for (const [id, pane] of this.#panes) {
      pane.show(scene);
      this.#tabs.get(id).show(scene.messages[id]);
    }
  }

  /** Brings a chat into view, as the person who followed a link to it. */
  reveal(chat, person) {
    const pane = this.#panes.get(chat);
    if (pane instanceof GroupPane) pane.actAs(person);
    scrollTo(pane);
    pane.root.animate({ outlineColor: ["var(--colour)", "transparent"] }, 1400);
  }
}

function scrollTo(pane, behavior = "auto") {
  pane.root.scrollIntoView({ behavior, inline: "nearest", block: "nearest" });
}
