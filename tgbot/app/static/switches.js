// What is either on or off.

/** @import { Send } from "./frames.js" */
import { button, el, set } from "./dom.js";
import { say } from "./words.js";

/**
 * @param {string} label
 * @param {boolean} isOn
 * @param {(isOn: boolean) => void} turn
 */
export function drawSwitch(label, isOn, turn) {
  const flip = () => {
    const isNowOn = node.getAttribute("aria-checked") !== "true";
    set(node, { "aria-checked": isNowOn });
    turn(isNowOn);
  };
  const node = button("switch", flip, label, el("i"));
  return set(node, { role: "switch", "aria-checked": isOn });
}

/** @type {(isAllowed: boolean, send: Send) => HTMLElement} */
export const drawLatecomers = (isAllowed, send) =>
  drawSwitch(say("button-allow-latecomers"), isAllowed, (allowed) =>
    send({ type: "latecomers", allowed }),
  );
