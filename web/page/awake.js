// Keeps the screen on while the game asks for that.

import { tell } from "./events.js";

/** @type {Promise<WakeLockSentinel | void> | undefined} */
let lock;
let isWanted = false;
let hasWarned = false;

/** A frame's host may forbid it, and so may a battery that is low. */
async function take() {
  try {
    return await navigator.wakeLock.request("screen");
  } catch {
    if (document.hidden || hasWarned) return undefined;
    hasWarned = true;
    return tell("may sleep");
  }
}

/** The browser takes the lock away whenever the page is hidden. */
function renew() {
  lock?.then((held) => held?.release());
  lock = isWanted && !document.hidden ? take() : undefined;
}

/** @param {boolean} isNeeded */
export function stayAwake(isNeeded) {
  isWanted = isNeeded;
  hasWarned = false;
  renew();
}

document.addEventListener("visibilitychange", renew);
