// Everything that the game asks of the page. `src/app/platform/web/host.rs` is the other side.

import { canvas, element } from "./dom.js";
import { startEngine } from "./engine.js";
import { tell } from "./events.js";
import { fetchBytes } from "./files.js";
import { keepUp } from "./hidden.js";
import { prepareOffline } from "./offline.js";
import { endRecovery, isRecovered } from "./recovery.js";

export { dropLanguageFromAddress, keepLink, languageInAddress, link, publicAddress, relaysInAddress, setBackSteps } from "./address.js";
export { stayAwake } from "./awake.js";
export { askToNotify, callPlayer, canNotify } from "./calls.js";
export { dropSearch, think } from "./engine.js";
export { listen } from "./events.js";
export { askForRecord, copy, download, share, sharePicture } from "./exchange.js";
export { fetchBytes } from "./files.js";
export { fetchFont, fetchLanguage, preferredLanguages, setLanguage, translation } from "./languages.js";
export { mirror } from "./mirror.js";
export { askForText } from "./prompt.js";
export { closeSocket, openSocket, sendText } from "./sockets.js";
export { playSound } from "./sound.js";
export { daysKept, hasStorage, keepStorage, mayHaveChanged, readForTab, setAside, storageRoom, writeForTab } from "./storage.js";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
reducedMotion.addEventListener("change", () => tell("wake"));

export const prefersReducedMotion = () => reducedMotion.matches;

/** @param {string} id */
export const setTheme = (id) => followTheme(id);

export const isApple = () => /Mac|iPhone|iPad/.test(navigator.userAgent);

const coarsePointer = matchMedia("(pointer: coarse)");

export const isTouch = () => coarsePointer.matches;

/** A frame does not know that the page around it was reloaded, but its tab's own storage remembers. */
const hasBeenHere = (() => {
  try {
    const seen = sessionStorage.getItem("qbf.visited") !== null;
    sessionStorage.setItem("qbf.visited", "");
    return seen;
  } catch {
    return false;
  }
})();

export const isReload = () => hasBeenHere || isRecovered;

const DAY = 86_400_000;

/** Days since 1970, by the player's own calendar. */
export function today() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY;
}

/** @param {number} day */
export const date = (day) => new Date(day * DAY).toISOString().slice(0, 10);

/** The first frame is on screen, so whatever could wait may be fetched. */
export function ready() {
  endRecovery();
  if (!element("reload", HTMLButtonElement).hidden) return;
  element("cover", HTMLElement).hidden = true;
  performance.mark("playable");
  canvas.focus({ preventScroll: true });
  startEngine();
  prepareOffline(fetchBytes);
}

/** @param {string} reason */
export function fail(reason) {
  console.warn(reason);
  showTrouble("page-crashed");
}

addEventListener("error", ({ error }) => {
  if (error instanceof WebAssembly.RuntimeError) fail(error.message);
});

/** @param {string} url */
export const visit = (url) => void open(url, "_blank", "noopener");

/** @param {string} text */
export const print = (text) => console.info(text);

/** @param {number} millis */
export const pause = (millis) => new Promise((resolve) => setTimeout(resolve, millis)).then(keepUp);
