// Every string goes in as a text node, so that no name can ever be markup.

/** @typedef {Node | string | false | null | undefined} Child */

/** @param {Child[]} children */
const present = (children) => /** @type {(Node | string)[]} */ (children.filter(Boolean));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} [classes]
 * @param {Child[]} children
 */
export function el(tag, classes, ...children) {
  const node = document.createElement(tag);
  if (classes) node.className = classes;
  node.append(...present(children));
  return node;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  node.append(...present(children));
  return set(node, tag === "svg" ? { "aria-hidden": true, ...attributes } : attributes);
}

/**
 * @param {string} classes
 * @param {() => void} press
 * @param {Child[]} children
 */
export function button(classes, press, ...children) {
  const node = el("button", classes, ...children);
  node.addEventListener("click", press);
  return node;
}

/**
 * Sets attributes, and custom properties such as `--x`. A null removes one.
 * @template {HTMLElement | SVGElement} Target
 * @param {Target} node
 * @param {Record<string, string | number | boolean | null>} attributes
 */
export function set(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("--")) node.style.setProperty(name, `${value ?? ""}`);
    else if (value === null) node.removeAttribute(name);
    else node.setAttribute(name, `${value}`);
  }
  return node;
}

/**
 * @template {HTMLElement} Target
 * @param {Target} node
 * @param {string} label
 */
export const labelled = (node, label) => set(node, { "aria-label": label });

/**
 * A drawing that is read out as those words, and not as the figures in it.
 * @template {HTMLElement} Target
 * @param {Target} node
 * @param {string} label
 */
export const pictured = (node, label) => set(node, { role: "img", "aria-label": label });

/** @param {Element} control */
export function nameOf(control) {
  const named = control.matches("[aria-label]") ? control : control.querySelector("[aria-label]");
  return named?.getAttribute("aria-label") ?? control.textContent;
}

/**
 * @param {Element} node
 * @param {Record<string, unknown>} classes Each is there only while its value is truthy.
 */
export function mark(node, classes) {
  for (const [name, isOn] of Object.entries(classes)) node.classList.toggle(name, Boolean(isOn));
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Draws a node's children again only if the facts behind them have changed, so that a frame about
 * something else spoils no tap, animation or focus.
 * @param {Element} node
 * @param {unknown} facts
 * @param {() => Child[]} draw
 */
export function redraw(node, facts, draw) {
  const key = JSON.stringify(facts);
  if (drawnFrom.get(node) === key) return;
  drawnFrom.set(node, key);
  const buttons = () => [...node.querySelectorAll("button")];
  const focused = buttons().find((one) => one === document.activeElement);
  node.replaceChildren(...present(draw()));
  if (focused)
    buttons()
      .find((one) => nameOf(one) === nameOf(focused))
      ?.focus();
}

/**
 * Shows a node for a while.
 * @param {Element} parent
 * @param {Element} node
 * @param {number} milliseconds
 */
export function flash(parent, node, milliseconds) {
  parent.append(node);
  setTimeout(() => node.remove(), milliseconds);
}

/** @param {string} id One that index.html has. */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
