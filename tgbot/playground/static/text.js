// A message's text and entities, as DOM nodes. Telegram's offsets are UTF-16, like JavaScript's.

import { element } from "./dom.js";

const TAGS = {
  bold: "b",
  italic: "i",
  underline: "u",
  strikethrough: "s",
  code: "code",
  pre: "pre",
  blockquote: "blockquote",
  expandable_blockquote: "blockquote",
};

// A browser may break a line after any emoji, which would part 🌈 from its +4.
const EMOJI_WORD = /(?<!\S)(\p{Extended_Pictographic}\S{1,3})(?!\S)/u;

/** Entities come sorted, the outermost first. `chat` says the commands and opens the links. */
export function formatted(text, entities, chat) {
  const waiting = [...entities];

  function fill(parent, start, end) {
    let position = start;
    while (waiting.length && waiting[0].offset < end) {
      const entity = waiting.shift();
      const from = Math.max(entity.offset, position);
      const to = Math.min(entity.offset + entity.length, end);
      const node = wrapper(entity, text.slice(from, to), chat);
      parent.append(...plain(text.slice(position, from)), fill(node, from, to));
      position = to;
    }
    parent.append(...plain(text.slice(position, end)));
    return parent;
  }

  return fill(document.createDocumentFragment(), 0, text.length);
}

function plain(text) {
  return text
    .split(EMOJI_WORD)
    .map((part, index) => (index % 2 ? element("span", { className: "unbroken" }, part) : part));
}

function wrapper(entity, text, chat) {
  switch (entity.type) {
    case "bot_command":
      return link(() => chat.say(text));
    case "text_link":
      return entity.url.startsWith("tg://user")
        ? element("span", { className: "mention" })
        : link(() => chat.open(entity.url));
    case "spoiler":
      return element("span", { className: "spoiler", tabIndex: 0 });
    default:
      return element(TAGS[entity.type] ?? "span");
  }
}

// The bot's URL never becomes an href, so no scheme can run script.
function link(act) {
  const onclick = (event) => {
    event.preventDefault();
    act();
  };
  return element("a", { href: "#", onclick });
}
