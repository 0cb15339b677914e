// The score: in brief at the top of the table, and in full as a bar for each side.

/** @import { State } from "../frames.js" */
import { button, el, redraw, set } from "../dom.js";
import { drawName, isInPairs, ownTeam, teamLetter, teamName, tint } from "../people.js";
import { say, written } from "../words.js";

export class Scoreboard {
  /** @param {() => void} open */
  constructor(open) {
    this.node = set(button("scoreboard", open), { "aria-haspopup": "dialog" });
  }

  /** @param {State} state */
  show(state) {
    // The reader's side, and the best of the rest.
    const first = ownTeam(state) ?? (isInPairs(state) ? 0 : ranked(state)[0]);
    const second = ranked(state).filter((team) => team !== first)[0];
    const sides = [first, second].map((team) => ({
      team,
      name: shortName(state, team),
      score: state.scores[team],
    }));
    redraw(this.node, [sides, state.round], () => {
      const [ours, theirs] = sides.map(({ team, name, score }) =>
        set(
          el("span", "side", drawName(name, state.seats), " ", el("b", "", written(score))),
          tint(team),
        ),
      );
      const round = el(
        "span",
        "goal",
        el("span", "", say("round", { round: state.round })),
        " ",
        el("span", "", goal(state)),
      );
      return [ours, " ", round, " ", theirs];
    });
  }
}

/** @param {State} state */
export function drawStandings(state) {
  const full = Math.max(state.target, ...state.scores, 1);
  const rows = ranked(state).map((team) => {
    const score = state.scores[team];
    const row = el(
      "li",
      "",
      el("bdi", "", teamName(state, team)),
      " ",
      el("b", "", written(score)),
      el("i"),
    );
    return set(row, { ...tint(team), "--share": score / full });
  });
  return el("ol", "standings", ...rows);
}

/** @param {State} state */
export const goal = ({ target }) => (target ? say("goal", { target }) : say("goal-one-round"));

/** @param {State} state */
const ranked = ({ scores }) => [...scores.keys()].sort((a, b) => scores[b] - scores[a]);

/**
 * @param {State} state
 * @param {number} team
 */
function shortName(state, team) {
  if (!isInPairs(state)) return teamName(state, team);
  if (state.seat === null) return say("app-team", { mark: teamLetter(team) });
  return say(team === ownTeam(state) ? "app-us" : "app-them");
}
