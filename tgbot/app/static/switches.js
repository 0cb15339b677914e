// What is either on or off.

/** @import { Send } from "./frames.js" */
import { button, el, set } from "./dom.js";
import { say } from "./words.js";

/**
 * It does not move by itself, since the bot may refuse the change, or never hear of it.
 * @param {string} label
 * @param {boolean} isOn
 * @param {(isOn: boolean) => void} turn
 */
export function drawSwitch(label, isOn, turn) {
  const node = button("switch", () => turn(!isOn), label, el("i"));
  return set(node, { role: "switch", "aria-checked": isOn });
}

/** @type {(isAllowed: boolean, send: Send) => HTMLElement} */
export const drawLatecomers = (isAllowed, send) =>
  drawSwitch(say("button-allow-latecomers"), isAllowed, (allowed) =>
    send({ type: "latecomers", allowed }),
  );
