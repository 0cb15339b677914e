// With no table on screen: one's own tables, the three ways to a new one, and one's progress.

/** @import { Home, OwnTable, QuickWait, Send } from "./frames.js" */
/** @import { Icon } from "./icons.js" */
import { drawLogo } from "./cards.js";
import { button, el, mark, set } from "./dom.js";
import { icon } from "./icons.js";
import { drawProgress } from "./progress.js";
import { Ring } from "./ring.js";
import { listed, say } from "./words.js";

let individual = false;

/**
 * @param {Home} home
 * @param {Send} send
 */
export function drawHome(home, send) {
  const greeting = el("p", "", say("app-hello", { name: home.name }));
  return [
    el("div", "hero felt", drawLogo(), greeting),
    // A wait may be all that they have come for.
    home.quick && drawWait(home.quick, send),
    ...home.tables.map((table) => drawOwnTable(table, send)),
    ...(home.quick ? [] : drawWays(home, send)),
    drawProgress(send),
    el(
      "div",
      "guides",
      button("action", () => send({ type: "rules" }), say("button-rules")),
      button("action", () => send({ type: "learn" }), say("button-learn")),
    ),
  ];
}

/**
 * A quick match is always in pairs, so it stands outside the box that the switch rules.
 * @param {Home} home
 * @param {Send} send
 */
function drawWays(home, send) {
  // Only its result would need them.
  const isWaiting = home.tables.some((one) => one.is_private && !one.is_lobby && !one.needs_me);
  const play = drawWay(
    "play",
    say("button-play-now"),
    say(isWaiting ? "app-play-again" : "table-solo"),
    () => send({ type: "play", individual }),
  );
  const invite = drawWay("friends", say("button-invite-friends"), say("app-invite-about"), () =>
    send({ type: "invite", individual }),
  );
  const mode = drawModes(individual, (chosen) => {
    individual = chosen;
    for (const one of mode.querySelectorAll("button"))
      set(one, { "aria-pressed": one.value === `${chosen}` });
  });
  return [
    // The switch has no say in a match that has been dealt.
    isWaiting && play,
    el("section", "box ways", !isWaiting && play, invite, mode),
    drawWay("bolt", say("table-quick"), say("app-quick-about"), () => send({ type: "quick" })),
  ];
}

/**
 * @param {OwnTable} table
 * @param {Send} send
 */
export function drawOwnTable(table, send) {
  const about = [table.text, listed(table.names)].filter(Boolean).join(" · ");
  if (!table.can_show) return el("p", "box notice", words(table.title, about));
  const node = drawWay(table.is_slow ? "clock" : "flag", table.title, about, () =>
    send({ type: "show", table: table.table }),
  );
  mark(node, { own: true, wanted: table.needs_me });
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
export function drawWay(picture, title, about, press) {
  const tile = el("span", "tile", icon(picture));
  return button(`way ${picture}`, press, tile, words(title, about), icon("next"));
}

/** @type {(title: string, about: string) => HTMLElement} */
const words = (title, about) =>
  el("span", "words", el("b", "", title), " ", el("small", "", about));

/**
 * @param {QuickWait} wait
 * @param {Send} send
 */
function drawWait({ title, waiting, clock, text }, send) {
  return el(
    "section",
    "box wait",
    el("div", "dial", icon("bolt"), new Ring().show(clock).node),
    set(el("h2", "", title), { role: "status" }),
    el("p", "", text ?? say("app-waiting", { count: waiting })),
    button("action", () => send({ type: "cancel" }), say("button-cancel")),
  );
}
