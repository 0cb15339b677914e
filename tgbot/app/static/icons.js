// Line drawings on a grid of 24.

import { svg } from "./dom.js";

const PATHS = {
  back: "M14.5 5l-7 7 7 7",
  next: "M9.5 5l7 7-7 7",
  close: "M6.5 6.5l11 11m0-11l-11 11",
  menu: "M5 7h14M5 12h14M5 17h14",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  play: "M8 5l11 7-11 7z",
  bolt: "M13.5 3L5 13.5h6L10.5 21 19 10.5h-6z",
  friends: "M9 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7zM2.5 20a6.5 6 0 0113 0M19 7v6m-3-3h6",
  share: "M12 15V3.5M8 7l4-4 4 4M7 11H5v9h14v-9h-2",
  smile: "M12 21a9 9 0 100-18 9 9 0 000 18zM8.5 14.5q3.5 3.5 7 0M9 9.5v.5m6-.5v.5",
  robot:
    "M7.5 8h9a3 3 0 013 3v5a3 3 0 01-3 3h-9a3 3 0 01-3-3v-5a3 3 0 013-3zM12 8V4.5M9.3 12.5v1.5m5.4-1.5v1.5M2 12.5v2m20-2v2",
  asleep: "M4 11h8l-8 9h8M14.5 4H20l-5.5 6.5H20",
  crown: "M5 18L3.5 7.5l5 4L12 5l3.5 6.5 5-4L19 18z",
  trophy: "M7 4h10v6a5 5 0 01-10 0zM7 6H3.5q0 5.5 4 6M17 6h3.5q0 5.5-4 6M12 15v5m-4 0h8",
  flag: "M6 21V4m0 1h12l-2.5 4 2.5 4H6",
  eye: "M2.5 12q9.5-13 19 0-9.5 13-19 0zM12 14.5a2.5 2.5 0 100-5 2.5 2.5 0 000 5z",
  bulb: "M9 17v-1.5a6.3 6.3 0 116 0V17zM10 20.5h4",
  clock: "M12 21a9 9 0 100-18 9 9 0 000 18zM12 7.5V12l3 2",
};

/** @typedef {keyof typeof PATHS} Icon */

/** @param {Icon} name */
export const icon = (name) =>
  svg("svg", { class: "icon", viewBox: "0 0 24 24" }, svg("path", { d: PATHS[name] }));
