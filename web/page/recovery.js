// A browser may take the graphics away at any time. The game cannot rebuild them, so the page reloads around it.

import { leaveNote } from "./address.js";
import { canvas, element } from "./dom.js";
import { tell } from "./events.js";
import { hasStorage } from "./storage.js";

/** Enough for the game to hear of a change in storage, and to save. */
const FRAMES_TO_SAVE = 6;

/** @type {{ items?: Map<string, string> } | undefined} What the page before this one left, if it lost its graphics. */
const note = history.state?.note;
export const isRecovered = note !== undefined;

/** What the game has saved where storage is denied. */
const items = note?.items ?? new Map();

/** Lends the game a storage that lives in `items`. Returns a function that takes it back. */
function lendStorage() {
  const real = Object.getOwnPropertyDescriptor(window, "localStorage") ?? {};
  const value = { getItem: (/** @type {string} */ key) => items.get(key) ?? null, setItem: items.set.bind(items), removeItem: items.delete.bind(items) };
  Object.defineProperty(window, "localStorage", { value, configurable: true });
  tell("storage");
  return () => {
    Object.defineProperty(window, "localStorage", real);
    tell("storage");
  };
}

const isDenied = !hasStorage();
const takeStorageBack = isDenied && isRecovered ? lendStorage() : undefined;

/** The game has read what it left for itself, and must learn that nothing will be saved. */
export const endRecovery = () => takeStorageBack?.();

/** One reload never follows another unless the player has done something in between, so there can be no loop. */
let mayReload = !isRecovered;
for (const act of ["pointerdown", "keydown", "visibilitychange"]) addEventListener(act, () => (mayReload = true), { capture: true });

/**
 * @param {() => boolean} isSo
 * @param {string} event That after which it may be.
 */
async function until(isSo, event) {
  while (!isSo()) await new Promise((resolve) => addEventListener(event, resolve, { capture: true, once: true }));
}

/** A hidden tab would only lose its graphics again, and may be following an online game. */
const untilShown = () => until(() => !document.hidden, "visibilitychange");

async function recover() {
  element("cover", HTMLElement).hidden = false;
  await untilShown();
  if (isDenied) lendStorage();
  for (let frames = 0; frames < FRAMES_TO_SAVE; frames++) await new Promise(requestAnimationFrame);
  leaveNote({ items, memos });
  if (!mayReload) return showTrouble("page-graphics-lost-again");
  if (!navigator.onLine && !navigator.serviceWorker?.controller) {
    showTrouble("page-graphics-lost-offline");
    await until(() => navigator.onLine, "online");
  }
  await untilShown();
  location.reload();
}

canvas.addEventListener("webglcontextlost", recover, { once: true });
