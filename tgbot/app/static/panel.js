// One question or menu at a time. It never covers the row with Última, so no race is lost to it.

/** @import { Child } from "./dom.js" */
import { button, byId, el, labelled, set } from "./dom.js";
import { icon } from "./icons.js";
import { say } from "./words.js";

/** @type {{node: HTMLElement, kind: string, opener: Element | null} | null} */
let open = null;

/**
 * @param {string} kind
 * @param {string} title
 * @param {Child[]} children
 */
export function openPanel(kind, title, ...children) {
  closePanel();
  const close = labelled(button("round", closePanel, icon("close")), say("button-close"));
  const body = el("div", "panel-body", ...children);
  const panel = el("div", `panel ${kind}`, el("header", "", el("h2", "", title), close), body);
  const node = el(
    "div",
    "scrim",
    set(panel, { role: "dialog", "aria-label": title, tabindex: -1 }),
  );
  node.addEventListener("click", ({ target }) => target === node && closePanel());
  open = { node, kind, opener: document.activeElement };
  byId("screen").firstElementChild?.append(node);
  coverTheRest(node, true);
  (body.querySelector("button") ?? panel).focus({ preventScroll: true });
}

/** @returns {boolean} Whether one was open. */
export function closePanel() {
  if (!open) return false;
  const { node, opener } = open;
  open = null;
  coverTheRest(node, false);
  node.remove();
  if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  return true;
}

/**
 * Asks before something that cannot be undone.
 * @param {{question: string, cost: string | false, yes: string, no: string}} words
 * @param {() => void} then
 */
export function askFirst({ question, cost, yes, no }, then) {
  const agree = () => {
    closePanel();
    then();
  };
  const answers = [button("action", closePanel, no), button("action danger", agree, yes)];
  openPanel("question", question, cost && el("p", "", cost), el("div", "answers", ...answers));
}

export const openKind = () => open?.kind;

/**
 * @param {HTMLElement} scrim
 * @param {boolean} isCovered
 */
function coverTheRest(scrim, isCovered) {
  for (const other of scrim.parentElement?.children ?? []) {
    if (other !== scrim && !other.matches(".controls")) other.toggleAttribute("inert", isCovered);
  }
}

document.addEventListener("keydown", ({ key }) => key === "Escape" && closePanel());
