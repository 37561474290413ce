// Calling a player whose tab is hidden: in its title, and with a notification that opens the game.

import { isFramed } from "./dom.js";
import { tell } from "./events.js";

/** @type {Notification[]} */
const shown = [];

/** iOS stops a page that is out of view, so it never has news to tell. An iPad calls itself a Mac. */
const isIos = /Mac|iPhone|iPad/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;

export const canNotify = () => "Notification" in window && Notification.permission !== "denied" && !isFramed && !isIos;

const registration = async () => navigator.serviceWorker?.getRegistration();

/**
 * @param {string} text
 * @param {string} [link] If a notification is wanted, what pressing it opens.
 */
export function callPlayer(text, link) {
  if (!document.hidden) return;
  document.title = say("page-call", { news: text });
  if (link && canNotify() && Notification.permission === "granted") notify(text, link).catch(() => {});
}

/**
 * @param {string} body
 * @param {string} link
 */
async function notify(body, link) {
  const options = { body, tag: link, data: link };
  try {
    const notification = new Notification("QBF", options);
    notification.onclick = () => {
      focus();
      tell("link", link);
    };
    shown.push(notification);
  } catch {
    // Android grants permission, and then lets only the service worker use it.
    await (await registration())?.showNotification("QBF", options);
  }
}

export async function askToNotify() {
  if (canNotify() && (await Notification.requestPermission()) === "granted") return;
  tell("remark", say("page-no-notifications"));
}

async function closeNotifications() {
  for (const notification of shown.splice(0)) notification.close();
  for (const notification of (await (await registration())?.getNotifications()) ?? []) notification.close();
}

// The service worker passes on the link of a notification that was pressed. A frame may not even ask for it.
if (canNotify() && "serviceWorker" in navigator) navigator.serviceWorker.onmessage = ({ data }) => tell("link", String(data));

document.addEventListener("visibilitychange", () => {
  if (document.hidden) return;
  document.title = say("page-title");
  closeNotifications().catch(() => {});
});
