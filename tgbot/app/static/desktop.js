// Telegram Desktop has one window for the app. Another table's button only raises it, and does not
// say which table that was. So there the page offers the others, and guesses when it is raised.

/** @import { Screen, Send } from "./frames.js" */
import { button, byId, el, redraw } from "./dom.js";
import { drawOwnTable } from "./home.js";
import { say } from "./words.js";

/**
 * @param {Screen | null} screen
 * @param {Send} send
 */
export function offerOthers(screen, send) {
  const isHome = screen?.type === "home";
  const other = screen && !isHome && screen.other;
  redraw(byId("others"), [isHome, other, say("locale")], () => [
    // A table that they only want to watch or join is in no list.
    isHome && el("p", "hint", say("app-one-window")),
    other && drawOwnTable(other, send),
    other && button("action", () => send({ type: "home" }), say("app-all-tables")),
  ]);
}

/**
 * The window has been raised. It turns to a table that needs them, if this one can spare them.
 * @param {Screen | null} screen
 * @param {Send} send
 */
export function follow(screen, send) {
  if (!screen || screen.type === "home" || !screen.other?.needs_me) return;
  const { table, is_my_turn, is_slow } = screen.other;
  const isPlaying = screen.type === "state" && !screen.over && screen.role !== "watching";
  const isNeededHere = isPlaying && (!screen.is_slow || screen.moves.length > 0);
  if (!isNeededHere || (is_my_turn && !is_slow)) send({ type: "show", table });
}
