// What Telegram put in the address. The page reads it itself, and so need not wait for the script.

const hash = new URLSearchParams(location.hash.slice(1));
const initData = hash.get("tgWebAppData") ?? "";

/** @param {string | null} json */
function parsed(json) {
  try {
    return JSON.parse(json ?? "") ?? {};
  } catch {
    return {};
  }
}

// Unchecked, so it gives only first guesses, which the bot then corrects.
const user = parsed(new URLSearchParams(initData).get("user"));

/**
 * So that a reload comes back to what is on screen, and not to what first opened the page.
 * @param {string} table
 */
export function putInAddress(table) {
  const address = new URL(location.href);
  address.searchParams.set("table", table);
  history.replaceState(null, "", address);
}

export const launch = {
  initData,
  table: new URLSearchParams(location.search).get("table")?.match(/^[\w-]{1,64}$/)?.[0],
  platform: hash.get("tgWebAppPlatform"),
  /** @type {Record<string, string>} */
  colours: parsed(hash.get("tgWebAppThemeParams")),
  language: `${user.language_code || navigator.language}`.toLowerCase(),
  allowsWriting: user.allows_write_to_pm === true,
};
