// What this device remembers. A browser may forbid storage in a frame, and then nothing lasts.

/** @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(`maumau-${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function keep(name, value) {
  try {
    localStorage.setItem(`maumau-${name}`, value);
  } catch {
    // It still holds until the page closes.
  }
}

export const preferences = {
  sound: recall("sound") === "true",
  haptics: recall("haptics") !== "false",
};

/** @param {keyof typeof preferences} name */
export function toggle(name) {
  preferences[name] = !preferences[name];
  keep(name, `${preferences[name]}`);
}
