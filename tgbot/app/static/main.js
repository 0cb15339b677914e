// Signs in and fetches the texts at once, while the rest of the page is still on its way.

import { Line } from "./line.js";
import { launch } from "./telegram/launch.js";
import { learn } from "./words.js";

/** @import { App } from "./app.js" */

const line = new Line(
  launch,
  (frame) => inTurn((app) => app.receive(frame)),
  (status) => inTurn((app) => app.showStatus(status)),
);
const started = Promise.all([import("./app.js"), learn(launch.language)]).then(
  ([{ App }]) => new App(line),
);
// A browser never asks again for a module that it has failed to get.
started
  .then(async () => (await import("./later.js")).later)
  .catch(() => setTimeout(() => location.reload(), 2000));
/** @type {Promise<unknown>} */
let queue = started;

/**
 * Keeps the frames in order, although a welcome may have to wait for its language.
 * @param {(app: App) => unknown} step
 */
function inTurn(step) {
  queue = queue.then(async () => step(await started)).catch(reportError);
}

if (launch.initData) line.open();
else inTurn((app) => app.showStatus("signed-out"));
