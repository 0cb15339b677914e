// The two kinds of pane: a person's private chat with the bot, and the group.

import { element } from "./dom.js";
import { Pane } from "./pane.js";

export class PrivatePane extends Pane {
  #language;

  constructor(board, scene, index) {
    const { id, name } = scene.people[index];
    super(board, {
      id,
      person: id,
      title: name,
      subtitle: "private chat",
      colour: index,
      intro: "private-intro",
    });
    this.root.classList.toggle("first", index === 0);
    this.part(".intro .name").textContent = name;
    const options = Object.entries(scene.languages).map(([code, label]) => new Option(label, code));
    const onchange = () => this.act("/language", { language: this.#language.value });
    this.#language = element("select", { ariaLabel: `${name}’s language`, onchange }, ...options);
    this.part("header").append(this.#language);
  }

  show(scene) {
    super.show(scene);
    const { language, about } = scene.people.find(({ id }) => id === this.id);
    this.part(".about").textContent = about;
    // Setting it on every snapshot would undo a choice that is being made.
    if (this.part(".messages").lang !== language) {
      this.part(".messages").lang = this.#language.value = language;
    }
  }
}

export class GroupPane extends Pane {
  #choices = new Map();
  #scene;

  constructor(board, scene) {
    const { group, people } = scene;
    const admin = people.find((person) => person.admin);
    super(board, {
      id: group.id,
      person: admin.id,
      title: group.title,
      subtitle: `group of ${people.length} · ${admin.name} is its admin`,
      colour: "group",
      intro: "group-intro",
    });
    this.root.classList.add("group");
    const actors = element(
      "div",
      { className: "actors", role: "radiogroup", ariaLabel: "Who acts in the group" },
      element("span", {}, "Act as"),
      ...people.map((person, index) => this.#choice(person, index)),
    );
    this.part(".composer").before(actors);
  }

  show(scene) {
    this.#scene = scene;
    this.#choices.get(this.person).checked = true;
    super.show(scene);
  }

  actAs(person) {
    this.person = person;
    this.show(this.#scene);
  }

  #choice({ id, name }, colour) {
    const radio = element("input", { type: "radio", name: "actor", onchange: () => this.actAs(id) });
    this.#choices.set(id, radio);
    const label = element("label", {}, radio, name);
    label.dataset.colour = colour;
    return label;
  }
}
