// The command box, with the bot's menu.

import { element, find } from "./dom.js";

/** @import { Command } from "./scene.js" */

export class Composer {
  #input;
  #toggle;
  #menu;
  #say;
  /** @type {Command[]} */
  #commands = [];

  /**
   * @param {HTMLElement} pane
   * @param {(text: string) => void} say
   */
  constructor(pane, say) {
    const form = find(pane, "form");
    this.#input = find(form, "input");
    this.#toggle = find(form, ".open-menu");
    this.#menu = find(pane, ".menu");
    this.#say = say;

    form.onsubmit = (event) => {
      event.preventDefault();
      if (this.#input.value.trim()) this.#send(this.#input.value);
    };
    this.#input.oninput = () => this.#offer(this.#input.value.toLowerCase());
    this.#toggle.onclick = () => (this.#menu.hidden ? this.#offer("/") : this.#close());
    pane.addEventListener("keydown", (event) => event.key === "Escape" && this.#close());
    document.addEventListener("click", (event) => {
      if (!event.composedPath().includes(form)) this.#close();
    });
  }

  /**
   * @param {string} name
   * @param {Command[]} commands
   */
  show(name, commands) {
    this.#input.placeholder = this.#input.ariaLabel = `Message as ${name}`;
    this.#commands = commands;
  }

  /** @param {string} typed */
  #offer(typed) {
    const matches = this.#commands.filter(([name]) => typed && `/${name}`.startsWith(typed));
    this.#menu.replaceChildren(...matches.map((command) => this.#item(command)));
    this.#menu.hidden = matches.length === 0;
    this.#toggle.ariaExpanded = String(matches.length > 0);
  }

  /** @param {Command} command */
  #item([name, description]) {
    return element(
      "button",
      { type: "button", onclick: () => this.#send(`/${name}`) },
      element("b", {}, `/${name}`),
      " ",
      element("span", {}, description),
    );
  }

  #close() {
    this.#offer("");
  }

  /** @param {string} text */
  #send(text) {
    this.#input.value = "";
    this.#close();
    this.#say(text);
  }
}
