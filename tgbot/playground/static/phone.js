// A Mini App in a phone's frame. The page plays Telegram's part, as Telegram Web does.

import { find, template } from "./dom.js";

/** @import { Pane } from "./pane.js" */
/** @import { Launch } from "./scene.js" */

const VERSION = "8.0";
const DARK = matchMedia("(prefers-color-scheme: dark)");
// Telegram's name for each colour, and ours.
const THEME = {
  bg_color: "--panel",
  secondary_bg_color: "--page",
  section_bg_color: "--panel",
  header_bg_color: "--panel",
  text_color: "--ink",
  hint_color: "--faint",
  link_color: "--accent",
  accent_text_color: "--accent",
  button_color: "--blue",
  button_text_color: "--on-colour",
  destructive_text_color: "--red",
};

export class Phone {
  root = template("phone");
  #frame = find(this.root, "iframe");
  #listening = new AbortController();
  #pane;
  #origin;

  /**
   * @param {Pane} pane The private chat of the person who has opened it.
   * @param {Launch} launch
   */
  constructor(pane, { url, init_data }) {
    this.#pane = pane;
    this.#origin = new URL(url).origin;
    this.root.ariaLabel = this.#frame.title = `${pane.title}’s phone`;
    this.#part("h2").textContent = this.root.ariaLabel;
    this.root.dataset.colour = pane.root.dataset.colour;
    this.#frame.src = `${url}#${launchParameters(init_data)}`;
    this.#frame.onload = () => this.#frame.focus();

    this.#part(".back").onclick = () => this.#tell("back_button_pressed");
    this.#part(".minimise").onclick = () => this.#setInFront(false);
    this.#part(".restore").onclick = () => this.#setInFront(true);
    this.#part(".close").onclick = () => this.close();
    const { signal } = this.#listening;
    addEventListener("message", (event) => this.#hear(event), { signal });
    DARK.addEventListener("change", () => this.#tellTheme(), { signal });
  }

  close() {
    this.#listening.abort();
    this.root.remove();
  }

  /** @param {MessageEvent<string>} event */
  #hear({ source, origin, data }) {
    if (source !== this.#frame.contentWindow || origin !== this.#origin) return;
    const { eventType, eventData } = JSON.parse(data);
    switch (eventType) {
      case "web_app_request_theme":
        return this.#tellTheme();
      case "web_app_setup_back_button":
        this.#part(".back").toggleAttribute("disabled", !eventData.is_visible);
        return;
      case "web_app_open_tg_link":
        return this.#pane.open(`https://t.me${eventData.path_full}`);
      case "web_app_request_write_access":
        return this.#allowWriting();
      case "web_app_close":
        return this.close();
    }
  }

  async #allowWriting() {
    const allowed = await this.#pane.act("/allow-writing");
    this.#tell("write_access_requested", { status: allowed ? "allowed" : "cancelled" });
  }

  /** @param {boolean} isInFront */
  #setInFront(isInFront) {
    this.#part(".restore").hidden = isInFront;
    this.#frame.inert = !isInFront;
    if (isInFront) this.#frame.focus();
    this.#tell("visibility_changed", { is_visible: isInFront });
  }

  #tellTheme() {
    this.#tell("theme_changed", { theme_params: theme() });
  }

  /**
   * @param {string} eventType
   * @param {object} [eventData]
   */
  #tell(eventType, eventData) {
    this.#frame.contentWindow?.postMessage(JSON.stringify({ eventType, eventData }), this.#origin);
  }

  /** @param {string} selector */
  #part(selector) {
    return find(this.root, selector);
  }
}

/** @param {string} initData */
function launchParameters(initData) {
  return new URLSearchParams({
    tgWebAppData: initData,
    tgWebAppVersion: VERSION,
    tgWebAppPlatform: "playground",
    tgWebAppThemeParams: JSON.stringify(theme()),
  });
}

function theme() {
  const style = getComputedStyle(document.documentElement);
  const colours = Object.entries(THEME).map(([key, ours]) => [key, style.getPropertyValue(ours)]);
  return Object.fromEntries(colours);
}
