// The command box, with the bot's menu.

import { element } from "./dom.js";

export class Composer {
  #input;
  #toggle;
  #menu;
  #say;
  #commands = [];

  constructor(pane, say) {
    const form = pane.querySelector(".composer");
    this.#input = form.querySelector("input");
    this.#toggle = form.querySelector(".open-menu");
    this.#menu = pane.querySelector(".menu");
    this.#say = say;

    form.onsubmit = (event) => {
      event.preventDefault();
      if (this.#input.value.trim()) this.#send(this.#input.value);
    };
    this.#input.oninput = () => this.#offer(this.#input.value.toLowerCase());
    this.#toggle.onclick = () => (this.#menu.hidden ? this.#offer("/") : this.#close());
    pane.addEventListener("keydown", (event) => event.key === "Escape" && this.#close());
    document.addEventListener("click", ({ target }) => form.contains(target) || this.#close());
  }

  show(name, commands) {
    this.#input.placeholder = this.#input.ariaLabel = `Message as ${name}`;
    this.#commands = commands;
  }

  #offer(typed) {
    const matches = this.#commands.filter(([name]) => typed && `/${name}`.startsWith(typed));
    this.#menu.replaceChildren(...matches.map((command) => this.#item(command)));
    this.#menu.hidden = matches.length === 0;
    this.#toggle.ariaExpanded = String(matches.length > 0);
  }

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

  #send(text) {
    this.#input.value = "";
    this.#close();
    this.#say(text);
  }
}
