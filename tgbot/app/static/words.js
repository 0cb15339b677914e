// The bot's Fluent catalogues, which it sends ready parsed.

/**
 * @typedef {{select: string, variants: Record<string, Pattern>, default: string}} Choice
 * @typedef {string | (string | {variable: string} | Choice)[]} Pattern
 * @typedef {Record<string, string | number>} Values
 */

/** @type {Record<string, Pattern>} */
let patterns = {};
let plurals = new Intl.PluralRules("en");
let numbers = new Intl.NumberFormat("en");
let spoken = "";

/**
 * @param {string} language One of ours, or any code of Telegram's.
 */
export async function learn(language) {
  if (language === spoken) return;
  stops.speak(language);
  patterns = await loader
    .get(`words/${encodeURIComponent(language)}`)
    .then(async (file) => JSON.parse(await file.text()))
    .catch(loader.recover);
  spoken = language;
  document.documentElement.lang = say("locale");
  plurals = new Intl.PluralRules(say("locale"));
  numbers = new Intl.NumberFormat(say("locale"));
}

/**
 * @param {string} key
 * @param {Values} [values]
 */
export const say = (key, values = {}) => format(patterns[key] ?? key, values);

/**
 * @param {Pattern} pattern
 * @param {Values} values
 * @returns {string}
 */
function format(pattern, values) {
  if (typeof pattern === "string") return pattern;
  const parts = pattern.map((part) => {
    if (typeof part === "string") return part;
    if ("variable" in part) return written(values[part.variable]);
    const value = values[part.select];
    const form = typeof value === "number" ? plurals.select(value) : value;
    return format(
      part.variants[value] ?? part.variants[form] ?? part.variants[part.default],
      values,
    );
  });
  return parts.join("");
}

/** @param {string | number} value */
export const written = (value) => (typeof value === "number" ? numbers.format(value) : value);

/** @param {string[]} names */
export const listed = (names) => new Intl.ListFormat(say("locale")).format(names);
