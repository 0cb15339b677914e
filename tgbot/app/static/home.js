// With no table on screen: one's own tables, and the three ways to a new one.

/** @import { Home, OwnTable, QuickWait, Send } from "./frames.js" */
/** @import { Icon } from "./icons.js" */
import { drawLogo } from "./cards.js";
import { button, el, set } from "./dom.js";
import { icon } from "./icons.js";
import { Ring } from "./ring.js";
import { listed, say } from "./words.js";

let individual = false;

/**
 * @param {Home} home
 * @param {Send} send
 */
export function drawHome(home, send) {
  const ways = [
    way("play", say("button-play-now"), say("app-play-about"), () =>
      send({ type: "play", individual }),
    ),
    way("bolt", say("app-quick"), say("app-quick-about"), () => send({ type: "quick" })),
    way("friends", say("app-invite"), say("app-invite-about"), () =>
      send({ type: "invite", individual }),
    ),
  ];
  const mode = drawModes(individual, (chosen) => {
    individual = chosen;
    for (const one of mode.querySelectorAll("button"))
      set(one, { "aria-pressed": one.value === `${chosen}` });
  });
  return [
    el("div", "hero felt", drawLogo(), el("p", "", say("app-hello", { name: home.name }))),
    ...home.tables.map((table) => drawOwnTable(table, send)),
    ...(home.quick ? [drawWait(home.quick, send)] : [...ways, mode]),
  ];
}

/**
 * @param {OwnTable} table
 * @param {Send} send
 */
export function drawOwnTable(table, send) {
  const title = table.is_my_turn
    ? "app-your-turn"
    : table.is_lobby
      ? "app-to-lobby"
      : "app-to-table";
  const about =
    [table.title, listed(table.names)].filter(Boolean).join(" · ") || say("app-play-about");
  const node = way(table.is_slow ? "clock" : "flag", say(title), about, () =>
    send({ type: "show", table: table.table }),
  );
  node.classList.add("own");
  return node;
}

/**
 * In pairs, or each for themselves.
 * @param {boolean} isIndividual
 * @param {(isIndividual: boolean) => void} choose
 */
export function drawModes(isIndividual, choose) {
  const modes = [false, true].map((mode) => {
    const node = button("", () => choose(mode), say(mode ? "button-individual" : "button-pairs"));
    return set(node, { value: mode, "aria-pressed": mode === isIndividual });
  });
  return el("div", "modes", ...modes);
}

/**
 * @param {Icon} picture
 * @param {string} title
 * @param {string} about
 * @param {() => void} press
 */
function way(picture, title, about, press) {
  const words = el("span", "words", el("b", "", title), " ", el("small", "", about));
  return button(`way ${picture}`, press, el("span", "tile", icon(picture)), words, icon("next"));
}

/**
 * @param {QuickWait} wait
 * @param {Send} send
 */
function drawWait({ waiting, clock, text }, send) {
  return el(
    "section",
    "box wait",
    el("div", "dial", icon("bolt"), new Ring().show(clock).node),
    set(el("h2", "", say("app-looking")), { role: "status" }),
    el("p", "", text ?? say("app-waiting", { count: waiting })),
    button("action", () => send({ type: "cancel" }), say("button-cancel")),
  );
}
