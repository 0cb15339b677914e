// Telegram's app around the page: through its script once that has come, and without it till then.

/** @import { WebApp } from "@twa-dev/types" */
import { launch } from "./launch.js";

/**
 * @typedef {"light" | "medium" | "heavy" | "success" | "warning" | "error"} Haptic
 * @typedef {{back: () => void, front: (isInFront: boolean) => void}} Listener
 * @typedef {{postEvent: (name: string, json: string) => void}} NativeApp
 */

const SCRIPT = "https://telegram.org/js/telegram-web-app.js";
const globals = /** @type {{Telegram?: {WebApp: WebApp}, TelegramWebviewProxy?: NativeApp}} */ (
  window
);
const isFramed = window.parent !== window;

/** @type {WebApp | undefined} */
let app;
let hasBack = false;
/** @type {(isAllowed: boolean) => void} */
let onWriteAccess = () => {};

/** @param {Listener} listener */
export function attach(listener) {
  wear(launch.colours);
  // Telegram covers the page until it is ready, which a script that hangs would never say.
  post("web_app_ready");
  post("web_app_expand");
  window.addEventListener("message", ({ source, data }) => {
    if (!app && isFramed && source === window.parent) hear(data, listener);
  });
  // The playground has no network.
  if (!launch.initData || launch.platform === "playground") return;
  const script = Object.assign(document.createElement("script"), { src: SCRIPT });
  script.addEventListener("load", () => adopt(listener));
  document.head.append(script);
}

/** @param {boolean} isShown */
export function showBack(isShown) {
  hasBack = isShown;
  if (app?.isVersionAtLeast("6.1")) app.BackButton[isShown ? "show" : "hide"]();
  // Only a frame's host can answer without the script.
  else if (!app && isFramed) post("web_app_setup_back_button", { is_visible: isShown });
}

/** @param {Haptic} kind */
export function vibrate(kind) {
  if (!app?.isVersionAtLeast("6.1")) return;
  if (kind === "light" || kind === "medium" || kind === "heavy")
    app.HapticFeedback.impactOccurred(kind);
  else app.HapticFeedback.notificationOccurred(kind);
}

/** @param {string} link At t.me. */
export function openLink(link) {
  const { pathname, search } = new URL(link);
  if (app) app.openTelegramLink(link);
  else post("web_app_open_tg_link", { path_full: pathname + search });
}

/** @returns {Promise<boolean>} Whether the bot may now write to them. */
export function askToWrite() {
  return new Promise((resolve) => {
    onWriteAccess = resolve;
    if (app?.isVersionAtLeast("6.9")) app.requestWriteAccess(resolve);
    else if (!app && isFramed) post("web_app_request_write_access");
    else resolve(false);
  });
}

/** @param {Listener} listener */
function adopt(listener) {
  const loaded = globals.Telegram?.WebApp;
  if (!loaded) return;
  app = loaded;
  app.onEvent("themeChanged", () => wear({ ...loaded.themeParams }));
  app.onEvent("backButtonClicked", listener.back);
  app.onEvent("activated", () => listener.front(true));
  app.onEvent("deactivated", () => listener.front(false));
  app.onEvent("writeAccessRequested", ({ status }) => onWriteAccess(status === "allowed"));
  if (app.isVersionAtLeast("6.1")) {
    app.setHeaderColor("secondary_bg_color");
    app.setBackgroundColor("secondary_bg_color");
  }
  // Or a thumb that slips on a card would put the table away.
  if (app.isVersionAtLeast("7.7")) app.disableVerticalSwipes();
  showBack(hasBack);
}

/**
 * @param {string} eventType
 * @param {object} [eventData]
 */
function post(eventType, eventData = {}) {
  const native = globals.TelegramWebviewProxy;
  if (native) native.postEvent(eventType, JSON.stringify(eventData));
  else if (isFramed) window.parent.postMessage(JSON.stringify({ eventType, eventData }), "*");
}

/**
 * @param {unknown} message
 * @param {Listener} listener
 */
function hear(message, listener) {
  if (typeof message !== "string" || !message.startsWith("{")) return;
  const { eventType, eventData } = JSON.parse(message);
  if (eventType === "back_button_pressed") listener.back();
  if (eventType === "visibility_changed") listener.front(eventData.is_visible);
  if (eventType === "theme_changed") wear(eventData.theme_params);
  if (eventType === "write_access_requested") onWriteAccess(eventData.status === "allowed");
}

/** @param {Record<string, string>} colours Telegram's theme. */
function wear(colours) {
  const root = document.documentElement;
  const valid = Object.entries(colours).filter(([, colour]) => /^#[\da-f]{6}$/i.test(colour));
  for (const [name, colour] of valid) {
    root.style.setProperty(`--tg-theme-${name.replaceAll("_", "-")}`, colour);
  }
  const green = Object.fromEntries(valid).bg_color?.slice(3, 5);
  const isDark = green
    ? Number.parseInt(green, 16) < 128
    : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.scheme = isDark ? "dark" : "light";
}
