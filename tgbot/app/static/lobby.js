// A table before its deal. The bot says what the reader may do there.

/** @import { Lobby, LobbyChoice, Send } from "./frames.js" */
import { button, el, labelled, set } from "./dom.js";
import { drawModes, drawWay } from "./home.js";
import { icon } from "./icons.js";
import { askFirst } from "./panel.js";
import { drawAvatar, drawName, teamLetter, tint } from "./people.js";
import { drawLatecomers } from "./switches.js";
import { openLink } from "./telegram.js";
import { drawVote } from "./votes.js";
import { say } from "./words.js";

// As many as a request can name.
const MOST_PLACES = 10;

/**
 * @param {Lobby} lobby
 * @param {Send} send
 */
export function drawLobby(lobby, send) {
  const { can, link } = lobby;
  const home = labelled(
    button("round", () => send({ type: "home" }), icon("back")),
    say("app-home"),
  );
  /** @type {(type: LobbyChoice, classes: string, label: string) => HTMLElement | false} */
  const offer = (type, classes, label) =>
    can.includes(type) && button(classes, () => send({ type }), label);
  const sides = lobby.is_individual
    ? [drawEveryone(lobby, send)]
    : [0, 1].map((team) => drawTeam(lobby, team, send));
  return [
    el(
      "header",
      "top",
      home,
      el("h1", "", lobby.title || say("app-lobby")),
      offer("leave", "action quiet", say("button-stand")),
    ),
    lobby.notice.length > 0 &&
      set(el("p", "box changed", lobby.notice.join("\n")), { role: "alert" }),
    ...lobby.votes.map((vote) => drawVote(vote, send)),
    el("div", "sides felt", ...sides),
    can.includes("rivals") &&
      drawWay("bolt", say("button-find-rivals"), say("invite-hint-rivals"), () =>
        send({ type: "rivals" }),
      ),
    el(
      "ul",
      "chips",
      ...lobby.rules.map((rule) => el("li", "", rule)),
      !(lobby.allows_latecomers || can.includes("latecomers")) &&
        el("li", "", say("button-no-latecomers")),
    ),
    el(
      "div",
      "guides",
      button("action", () => send({ type: "rules" }), say("button-rules")),
      offer("set-up", "action", say("button-set-up")),
    ),
    can.includes("mode") &&
      drawModes(lobby.is_individual, (individual) => send({ type: "mode", individual })),
    can.includes("computers") && drawComputers(lobby, send),
    can.includes("latecomers") && el("div", "box", drawLatecomers(lobby.allows_latecomers, send)),
    el(
      "p",
      "hint",
      say(can.includes("start") || lobby.seat === null ? "app-lobby-hint" : "app-lobby-wait"),
    ),
    el(
      "footer",
      "",
      link && button("action", () => share(link), icon("share"), say("button-share")),
      offer("join", "action primary", say("button-join")),
      offer("start", "action primary", say("button-start")),
    ),
  ];
}

/** @param {string} url */
function share(url) {
  const text = encodeURIComponent(say("invite-message"));
  openLink(`https://t.me/share/url?url=${encodeURIComponent(url)}&text=${text}`);
}

/**
 * @param {Lobby} lobby
 * @param {Send} send
 */
const drawEveryone = (lobby, send) =>
  el("ul", "places everyone", ...lobby.seats.map((_, seat) => drawPlace(lobby, seat, send)));

/**
 * @param {Lobby} lobby
 * @param {number} team
 * @param {Send} send
 */
function drawTeam(lobby, team, send) {
  const seats = [...lobby.seats.keys()].filter((seat) => lobby.seats[seat].team === team);
  const mayMove = lobby.can.includes("side") && !seats.some((seat) => seat === lobby.seat);
  return el(
    "section",
    "side",
    set(el("h2", "", say("app-team", { mark: teamLetter(team) })), tint(team)),
    el("ul", "places", ...seats.map((seat) => drawPlace(lobby, seat, send))),
    mayMove && button("move-here", () => send({ type: "side", team }), say("app-move-here")),
  );
}

/**
 * @param {Lobby} lobby
 * @param {number} seat
 * @param {Send} send
 */
function drawPlace(lobby, seat, send) {
  const { name, team, is_kept, is_host } = lobby.seats[seat];
  if (name === null) {
    const label = say(lobby.is_individual ? "app-computer" : "app-free-seat");
    return el("li", "place free", el("span", "avatar", icon("robot")), el("b", "", label));
  }
  const isOwn = seat === lobby.seat;
  const notes = [isOwn && say("you"), is_host && say("app-host"), is_kept && say("app-kept")];
  const words = {
    question: say("app-remove-ask", { name }),
    cost: say("app-remove-costs"),
    yes: say("app-remove-yes"),
    no: say("button-cancel"),
  };
  const ask = () => askFirst(words, () => send({ type: "remove", seat }));
  const remove = button("round", ask, icon("close"));
  return el(
    "li",
    is_kept ? "place kept" : "place",
    drawAvatar({ name, team, played_by: "person" }),
    drawName(name, lobby.seats),
    el("small", "", notes.filter(Boolean).join(" · ")),
    lobby.can.includes("remove") &&
      !isOwn &&
      !is_kept &&
      labelled(remove, say("button-kick", { name })),
  );
}

/**
 * @param {Lobby} lobby
 * @param {Send} send
 */
function drawComputers(lobby, send) {
  const count = lobby.seats.filter((seat) => seat.name === null).length;
  /** @type {(by: number, label: string) => HTMLElement} */
  const step = (by, label) => {
    const node = button(
      "round",
      () => send({ type: "computers", count: count + by }),
      icon(by > 0 ? "plus" : "minus"),
    );
    node.disabled = count + by < 0 || lobby.seats.length + by > MOST_PLACES;
    return labelled(node, label);
  };
  return el(
    "div",
    "box stepper",
    el("span", "", say("app-computers")),
    step(-1, say("app-fewer-computers")),
    el("b", "", `${count}`),
    step(1, say("app-more-computers")),
  );
}
