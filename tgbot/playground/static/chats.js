// The two kinds of pane: a person's private chat with the bot, and the group.

import { element, template } from "./dom.js";
import { Pane } from "./pane.js";
import { personIn } from "./scene.js";

/** @import { Desk } from "./desk.js" */
/** @import { Person, Scene } from "./scene.js" */

export class PrivatePane extends Pane {
  #language;

  /**
   * @param {Desk} desk
   * @param {Scene} scene
   * @param {number} index
   */
  constructor(desk, scene, index) {
    const { id, name } = scene.people[index];
    super(desk, {
      id,
      person: id,
      title: name,
      subtitle: "private chat",
      colour: String(index),
      intro: "private-intro",
    });
    this.root.classList.toggle("first", index === 0);
    this.part(".intro .name").textContent = name;
    const options = Object.entries(scene.languages).map(([code, label]) => new Option(label, code));
    const onchange = () => this.act("/language", { language: this.#language.value });
    this.#language = element("select", { ariaLabel: `${name}’s language`, onchange }, ...options);
    this.part("header").append(this.#language);
    this.part(".composer").before(template("open-app"));
    this.part(".open-app").onclick = () => this.openApp();
  }

  /** @param {Scene} scene */
  show(scene) {
    super.show(scene);
    const { language, about, app } = personIn(scene, this.id);
    this.part(".about").textContent = about;
    this.part(".open-app").hidden = !app;
    this.part(".open-app span").textContent = app;
    // Setting it on every snapshot would undo a choice that is being made.
    if (this.part(".messages").lang !== language) {
      this.part(".messages").lang = this.#language.value = language;
    }
  }
}

export class GroupPane extends Pane {
  /** @type {Map<number, HTMLInputElement>} */
  #choices = new Map();
  #scene;

  /**
   * @param {Desk} desk
   * @param {Scene} scene
   */
  constructor(desk, scene) {
    const { group, people } = scene;
    const admin = people.find((person) => person.admin) ?? people[0];
    super(desk, {
      id: group.id,
      person: admin.id,
      title: group.title,
      subtitle: `group of ${people.length} · ${admin.name} is its admin`,
      colour: "group",
      intro: "group-intro",
    });
    this.#scene = scene;
    this.root.classList.add("group");
    const actors = element(
      "div",
      { className: "actors", role: "radiogroup", ariaLabel: "Who acts in the group" },
      element("span", {}, "Act as"),
      ...people.map((person, index) => this.#choice(person, index)),
    );
    this.part(".composer").before(actors);
  }

  /** @param {Scene} scene */
  show(scene) {
    this.#scene = scene;
    for (const [id, radio] of this.#choices) radio.checked = id === this.person;
    super.show(scene);
  }

  /** @param {number} person */
  actAs(person) {
    this.person = person;
    this.show(this.#scene);
  }

  /**
   * @param {Person} person
   * @param {number} colour
   */
  #choice({ id, name }, colour) {
    const radio = element("input", {
      type: "radio",
      name: "actor",
      onchange: () => this.actAs(id),
    });
    this.#choices.set(id, radio);
    const label = element("label", {}, radio, name);
    label.dataset.colour = String(colour);
    return label;
  }
}
