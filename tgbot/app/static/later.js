// What a first hand can do without. It is fetched once the rest has come, and so delays no card.

export const later = Promise.all([
  import("./desktop.js"),
  import("./feedback.js"),
  import("./home.js"),
  import("./lobby.js"),
  import("./review/review.js"),
  import("./table/effects.js"),
  import("./table/menus.js"),
  import("./table/results.js"),
  import("./votes.js"),
]).then(
  ([desktop, feedback, home, lobby, review, effects, menus, results, votes]) => ({
    ...desktop,
    ...feedback,
    ...home,
    ...lobby,
    ...review,
    ...effects,
    ...menus,
    ...results,
    ...votes,
  }),
  loader.recover,
);
