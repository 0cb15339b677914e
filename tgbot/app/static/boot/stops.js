// The screen for a page that cannot go on. It says why, and leads back to the chat.

const stops = (() => {
  /** @type {{codes: Record<string, string>, texts: Record<string, Record<string, string>>}} */
  const { codes, texts } = JSON.parse(document.body.dataset.stops || "");
  let language = client.language;

  /** @type {(tag: string, textContent?: string, more?: object) => HTMLElement} */
  const draw = (tag, textContent, more) =>
    Object.assign(document.createElement(tag), { textContent }, more);

  /** @param {Node[]} children */
  function mount(...children) {
    const node = draw("div", "", { className: "stop" });
    const screen = /** @type {HTMLElement} */ (document.getElementById("screen"));
    node.append(...children);
    screen.textContent = "";
    screen.append(node);
    return node;
  }

  /**
   * @param {string} why A text's key.
   * @param {{logo?: Node, retry?: {label: string, press: () => void}}} [extras]
   */
  function show(why, { logo, retry } = {}) {
    const parts = language.split("-");
    const lang = codes[parts.slice(0, 2).join("-")] || codes[parts[0]] || "en";
    const say = (/** @type {string} */ key) => texts[lang][key] || texts.en[key];
    const alert = draw("p", say(why));
    alert.setAttribute("role", "alert");
    const node = Object.assign(mount(logo || draw("h1", "Mau-Mau"), alert), { lang });
    if (retry) node.append(draw("button", say(retry.label), { onclick: retry.press }));
    const close = () => client.post("web_app_close");
    if (client.isThere) node.append(draw("button", say("stop-to-chat"), { onclick: close }));
  }

  return {
    show,
    spin: () => mount(draw("i", "", { className: "spinner" })),
    /** @param {string} chosen The language in which the bot speaks to them. */
    speak(chosen) {
      language = chosen;
    },
  };
})();
