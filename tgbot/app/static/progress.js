// The reader's level, coins and challenges, and the ways to all that goes with them.

/** @import { Progress, Send } from "./frames.js" */
import { button, el, pictured, redraw } from "./dom.js";
import { icon } from "./icons.js";
import { drawBar, drawEntry } from "./listing.js";
import { say, written } from "./words.js";

// It is filled by itself, so that figures which come late spoil no tap elsewhere on the page.
const figures = el("div", "figures");

/** @param {Send} send */
export function drawProgress(send) {
  const ways = ["ranking", "shop", "history"].map((type) => {
    const [picture, ...words] = say(`button-to-${type}`).split(" ");
    return button("", () => send({ type }), el("span", "mark", picture), " ", words.join(" "));
  });
  return el("section", "box progress", figures, el("div", "ways-on", ...ways));
}

/**
 * @param {Progress | null} progress
 * @param {Send} send
 */
export function showProgress(progress, send) {
  // After a break in the line, the last figures stay until the new ones come.
  if (!progress) return;
  const { level, title, xp_into, xp_for, coins, challenges } = progress;
  redraw(figures, progress, () => [
    button(
      "",
      () => send({ type: "challenges" }),
      el(
        "span",
        "entry level",
        pictured(el("span", "avatar", `${level}`), `${say("picture-level")} ${level}`),
        el(
          "span",
          "words",
          el("b", "", title),
          drawBar(xp_into / xp_for),
          el("small", "", `${written(xp_into)}/${written(xp_for)} XP`),
        ),
        el("span", "value", `${written(coins)} 🪙`),
        icon("next"),
      ),
      ...challenges.map(({ share, ...challenge }) => drawEntry(challenge)),
    ),
  ]);
}
