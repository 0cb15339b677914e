// The server sends the whole scene whenever it changes, and the board shows the difference.

import { Board } from "./board.js";

const offline = document.querySelector(".offline");
const events = new EventSource("/events");
let board;
let run;

events.onmessage = ({ data }) => {
  const scene = JSON.parse(data);
  run ??= scene.run;
  if (scene.run !== run) {
    location.reload();
    return;
  }
  board ??= new Board(scene);
  board.show(scene);
  offline.hidden = true;
};

events.onerror = () => {
  offline.hidden = false;
};
