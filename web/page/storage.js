// What the game needs of `localStorage` beyond reading and writing its own keys.

import { tell } from "./events.js";

const PREFIX = "qbf.";

export function hasStorage() {
  try {
    localStorage.getItem(PREFIX);
    return true;
  } catch {
    return false;
  }
}

/** Copies all the game's keys, as they are, into one new key. Returns that key, or nothing if there is no room. */
export function setAside() {
  const key = `qbf-damaged.${Date.now()}`;
  try {
    localStorage.setItem(key, JSON.stringify(Object.entries(localStorage).filter(([name]) => name.startsWith(PREFIX))));
    return key;
  } catch {
    return undefined;
  }
}

addEventListener("storage", ({ key }) => {
  if (key?.startsWith(PREFIX)) tell("storage");
});
// A page that was frozen heard none of those events.
addEventListener("pageshow", ({ persisted }) => persisted && tell("storage"));
