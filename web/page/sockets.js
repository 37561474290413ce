// The sockets to the relays. None is opened until the game asks.

import { tell } from "./events.js";
import { keepUp, runWhenHidden } from "./hidden.js";

/** @type {Map<number, WebSocket>} */
const sockets = new Map();

/**
 * @param {number} id
 * @param {string} url
 */
export function openSocket(id, url) {
  /** @param {"socket opened" | "socket text" | "socket closed"} kind */
  const report = (kind, text = "") => {
    tell(kind, `${id} ${text}`);
    keepUp();
  };
  runWhenHidden();
  try {
    const socket = new WebSocket(url);
    socket.onopen = () => report("socket opened");
    socket.onmessage = ({ data }) => typeof data === "string" && report("socket text", data);
    socket.onclose = () => report("socket closed");
    sockets.set(id, socket);
  } catch {
    // A secure page may refuse an insecure socket outright.
    report("socket closed");
  }
}

/**
 * @param {number} id
 * @param {string} text
 */
export function sendText(id, text) {
  const socket = sockets.get(id);
  if (socket?.readyState === WebSocket.OPEN) socket.send(text);
}

/** @param {number} id */
export function closeSocket(id) {
  sockets.get(id)?.close();
  sockets.delete(id);
}

function recheck() {
  tell("reconnected");
  keepUp();
}

addEventListener("online", recheck);
// A phone can show the page again without giving it the focus.
document.addEventListener("visibilitychange", () => !document.hidden && recheck());
