// What opens over a match: the menu, the full score, and the reactions.

/** @import { Send, State } from "../frames.js" */
import { button, el, set } from "../dom.js";
import { drawOwnTable } from "../home.js";
import { preferences, toggle } from "../kept.js";
import { askFirst, closePanel, openPanel } from "../panel.js";
import { isLesson } from "../people.js";
import { drawLatecomers, drawSwitch } from "../switches.js";
import { drawVote } from "../votes.js";
import { say } from "../words.js";
import { drawStandings, goal } from "./scores.js";

// The bot drops any that come sooner.
const REACTION_MILLISECONDS = 2000;
let reactedAt = Number.NEGATIVE_INFINITY;

/**
 * @param {State} state
 * @param {Send} send
 */
export function openMenu(state, send) {
  const hasASeat = state.role !== "watching" && !state.over && !isLesson(state);
  const answer = closing(send);
  openPanel(
    "settings",
    state.title || say("app-menu"),
    state.other && drawOwnTable(state.other, send),
    // The table has room for the first alone.
    ...state.votes.slice(1).map((vote) => drawVote(vote, answer)),
    drawPreference("sound"),
    drawPreference("haptics"),
    // Those who can react have it beside the phrases.
    state.seat === null && drawMute(state, send),
    state.allows_latecomers !== null && drawLatecomers(state.allows_latecomers, answer),
    el("p", "hint keys", say("app-keys")),
    // Someone who leaves because of another never sees the result, which offers this too.
    drawReport(state, send),
    el(
      "div",
      "guides",
      button("action", () => send({ type: "rules" }), say("button-rules")),
      hasASeat && button("action quiet", () => askToLeave(state, send), say("button-leave")),
    ),
  );
}

/**
 * @param {State} state
 * @param {string[]} story The last moves, oldest first.
 */
export function openScores(state, story) {
  const rules = state.house_rules.map((rule) => say(`rule-${rule.replaceAll("_", "-")}-explained`));
  /** @type {(title: string, lines: string[]) => HTMLElement[]} */
  const section = (title, lines) =>
    lines.length
      ? [el("h3", "", title), el("ul", "lines", ...lines.map((line) => el("li", "", line)))]
      : [];
  openPanel(
    "scores",
    `${say("round", { round: state.round })} · ${goal(state)}`,
    drawStandings(state),
    ...section(say("button-settings-rules"), rules),
    ...section(say("app-last-moves"), [...story].reverse()),
  );
}

/**
 * @param {State} state
 * @param {Send} send
 */
export const drawReport = ({ can_report, table }, send) =>
  can_report &&
  button(
    "action report",
    () => send({ type: "report", match: table }),
    say("button-report-players"),
  );

/**
 * @param {State} state
 * @param {string[][]} reactions Each one's emoji and words.
 * @param {Send} send
 */
export function openReactions(state, reactions, send) {
  const react = (/** @type {string} */ emoji) => {
    reactedAt = performance.now();
    send({ type: "react", emoji });
    closePanel();
  };
  const row = el(
    "fieldset",
    "emojis",
    ...reactions.map(([emoji, text]) =>
      button("", () => react(emoji), el("span", "emoji", emoji), " ", text),
    ),
  );
  const wait = reactedAt + REACTION_MILLISECONDS - performance.now();
  row.disabled = wait > 0;
  setTimeout(() => row.removeAttribute("disabled"), Math.max(wait, 0));
  openPanel("reactions", say("app-react"), row, drawMute(state, send));
}

/**
 * @param {State} state
 * @param {Send} send
 */
function askToLeave(state, send) {
  const words = {
    question: say("app-leave"),
    cost: state.role !== "waiting" && say(state.has_stake ? "leave-costs" : "leave-free"),
    yes: say("button-leave"),
    no: say("app-stay"),
  };
  askFirst(words, () => send({ type: "leave" }));
}

/** @param {keyof typeof preferences} name */
function drawPreference(name) {
  const node = drawSwitch(say(`app-switch-${name}`), preferences[name], () => {
    toggle(name);
    set(node, { "aria-checked": preferences[name] });
  });
  return node;
}

/** @type {(send: Send) => Send} For a request that makes the open panel out of date. */
const closing = (send) => (request) => {
  closePanel();
  send(request);
};

/** @type {(state: State, send: Send) => HTMLElement} */
const drawMute = ({ is_muted }, send) =>
  drawSwitch(say("app-switch-reactions"), !is_muted, (isOn) =>
    closing(send)({ type: "mute", muted: !isOn }),
  );
