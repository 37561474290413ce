// The way from the page into the game.

/** @typedef {"socket opened" | "socket text" | "socket closed" | "reconnected" | "may sleep"} Traffic */
/** @typedef {"language" | `font ${string}`} Download */
/** @typedef {Traffic | Download | "record" | "link" | "remark" | "draft" | "text" | "no text" | "press" | "back" | "storage" | "wake"} Kind */
/** @typedef {(kind: Kind, bytes: Uint8Array) => void} Receiver */

/** One byte more than the largest backup that the game accepts: enough for it to refuse the rest unread. */
export const MOST_BYTES = 8_000_001;

/** @type {Receiver | undefined} */
let receiver;

/** @type {(nothing?: undefined) => void} */
let beginListening;
/** Until this resolves, what the game is told is lost. */
export const listening = new Promise((resolve) => (beginListening = resolve));

/** @param {Receiver} given */
export function listen(given) {
  receiver = given;
  beginListening();
}

/**
 * @param {Kind} kind
 * @param {string | Uint8Array} data
 */
export function tell(kind, data = "") {
  const bytes = typeof data === "string" ? new TextEncoder().encode(data.slice(0, MOST_BYTES)) : data;
  // Never from inside a call that the game is making.
  queueMicrotask(() => receiver?.(kind, bytes));
}
