// The server sends the whole scene whenever it changes, and the desk shows the difference.

import { Desk } from "./desk.js";
import { find } from "./dom.js";

const offline = find(document, ".offline");
const events = new EventSource("/events");
/** @type {Desk | undefined} */
let desk;
/** @type {string | undefined} */
let run;

events.onmessage = ({ data }) => {
  const scene = JSON.parse(data);
  run ??= scene.run;
  if (scene.run !== run) {
    location.reload();
    return;
  }
  desk ??= new Desk(scene);
  desk.show(scene);
  offline.hidden = true;
};

events.onerror = () => {
  offline.hidden = false;
};
