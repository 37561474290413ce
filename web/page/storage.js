// What the game needs of `localStorage` beyond reading and writing its own keys.

import { isFramed } from "./dom.js";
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

/** No API tells how long storage lasts. Every browser on an iPhone is WebKit, and has this vendor. */
const isWebKit = navigator.vendor.startsWith("Apple");
const isInstalled = matchMedia("(display-mode: standalone)").matches;
const hasGames = hasStorage() && localStorage.getItem(`${PREFIX}games`) !== null;

/**
 * WebKit clears a frame's storage when it closes, and a site's after a week away. A week is worth a word only to
 * someone who has come back.
 */
export function daysKept() {
  if (isWebKit && isFramed) return 0;
  return isWebKit && hasGames && !isInstalled ? 7 : undefined;
}

/** In UTF-16 units. WebKit counts its five million in bytes, of which a unit may take two. */
const CAPACITY = isWebKit ? 2_500_000 : 5_000_000;

/** The room that is left. Other games on the same site take their share. */
export function storageRoom() {
  try {
    const used = Object.entries(localStorage).reduce((sum, [key, text]) => sum + key.length + text.length, 0);
    return Math.max(0, CAPACITY - used);
  } catch {
    return undefined;
  }
}

/** The keys that no other tab has written since the game last asked. */
const unchanged = new Set();

/** @param {string} key */
export function mayHaveChanged(key) {
  const wasUnchanged = unchanged.has(PREFIX + key);
  unchanged.add(PREFIX + key);
  return !wasUnchanged;
}

/** What this tab alone has kept, if it may keep anything. @param {string} key */
export function readForTab(key) {
  try {
    return sessionStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {string} text
 */
export function writeForTab(key, text) {
  try {
    sessionStorage.setItem(PREFIX + key, text);
  } catch {
    // A reload will go by what the tabs share.
  }
}

let hasAsked = false;

export function keepStorage() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}

/**
 * Copies some of the game's keys, as they are, into one new key. Returns that key, or nothing if there is no room.
 * @param {string} keys With spaces between them.
 */
export function setAside(keys) {
  const names = keys.split(" ").map((name) => PREFIX + name);
  const key = `qbf-damaged.${Date.now()}`;
  try {
    localStorage.setItem(key, JSON.stringify(names.map((name) => [name, localStorage.getItem(name)])));
    return key;
  } catch {
    return undefined;
  }
}

addEventListener("storage", ({ key }) => {
  if (key === null) unchanged.clear();
  unchanged.delete(key);
  if (key === null || key.startsWith(PREFIX)) tell("storage");
});
// A page that was frozen heard none of those events.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  unchanged.clear();
  tell("storage");
});
