// An inline keyboard. Its buttons are siblings that wrap into rows, so one that an edit leaves
// unchanged stays the same node in the same parent, and a click in progress still lands.

import { arrange, element } from "./dom.js";

/** @import { Button } from "./scene.js" */

export class Keyboard {
  #root;
  #press;
  /** @type {Map<string, HTMLElement>} */
  #nodes = new Map();

  /**
   * @param {HTMLElement} root
   * @param {(button: Button) => Promise<void>} press
   */
  constructor(root, press) {
    this.#root = root;
    this.#press = press;
  }

  /** @param {Button[][]} rows */
  show(rows) {
    const nodes = new Map();
    for (const row of rows) {
      for (const button of row) {
        let key = JSON.stringify(button);
        while (nodes.has(key)) key += "+";
        const node = this.#nodes.get(key) ?? this.#create(button);
        node.style.setProperty("--in-row", String(row.length));
        nodes.set(key, node);
      }
    }
    this.#nodes = nodes;
    arrange(this.#root, [...nodes.values()]);
  }

  /** @param {Button} button */
  #create(button) {
    const node = element("button", { type: "button" }, button.label);
    if (button.style) node.classList.add(button.style);
    if (button.url || button.app) node.classList.add("link");
    node.onclick = async () => {
      node.ariaBusy = "true";
      await this.#press(button);
      node.ariaBusy = null;
    };
    return node;
  }
}
