// Records, links and backups, in and out: the clipboard, sharing and files.

import { publicAddress } from "./address.js";
import { canvas, element } from "./dom.js";
import { MOST_BYTES, tell } from "./events.js";

/** More text than this would stall the box, so it goes straight to the game. */
const MOST_SHOWN = 1_000_000;

const pasteBox = element("paste-box", HTMLDialogElement);
const pasted = element("pasted", HTMLTextAreaElement);
const file = element("file", HTMLInputElement);
const shareBox = element("share-box", HTMLDialogElement);
const shared = element("shared", HTMLTextAreaElement);
const shareNote = element("share-note", HTMLElement);

/**
 * Copies by the old command, which works in a frame that is refused `navigator.clipboard`.
 * @param {string} text
 */
function toClipboard(text) {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "unseen" });
  (shareBox.open ? shareBox : document.body).append(field);
  field.select();
  const isCopied = document.execCommand("copy");
  field.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return isCopied;
}

/**
 * @param {string} text
 * @param {string} note
 */
function show(text, note) {
  shared.value = text;
  shareNote.textContent = note;
  element("send-shared", HTMLButtonElement).hidden = !("share" in navigator);
  if (!shareBox.open) shareBox.showModal();
  element("copy-shared", HTMLButtonElement).focus();
}

/** @param {string} record */
export function copy(record) {
  if (toClipboard(record)) tell("remark", "It is on the clipboard.");
  else show(record, "Press Copy, or select the text and copy it yourself.");
}

/**
 * @param {string | undefined} fragment For what fits in a link.
 * @param {string} text
 */
export function share(fragment, text) {
  const page = publicAddress();
  if (!fragment) show(text, "Copy this, and send it on.");
  else if (!page) show(text, "This page’s address cannot hold a game, so send the record. Record, then Paste, opens it.");
  else show(`${page}#${fragment}`, "This link holds the game. Send it back and forth to play a friend.");
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  tell("remark", `Look for ${name} in your downloads.`);
}

/** What was pasted last time is still there, selected, so that a slip can be mended. */
export function askForRecord() {
  if (!pasteBox.open) pasteBox.showModal();
  pasted.select();
}

/** @param {string | Uint8Array} record */
function open(record) {
  pasteBox.close();
  tell("record", record);
}

/** @param {File | undefined} chosen */
async function openFile(chosen) {
  try {
    if (chosen) open(new Uint8Array(await chosen.slice(0, MOST_BYTES).arrayBuffer()));
  } catch {
    pasteBox.close();
    tell("remark", "That file could not be opened.");
  }
  file.value = "";
}

/** @type {Record<string, () => void>} */
const buttons = {
  "open-pasted": () => open(pasted.value),
  "choose-file": () => file.click(),
  "close-paste-box": () => pasteBox.close(),
  "copy-shared": () => {
    shareNote.textContent = toClipboard(shared.value) ? "Copied." : "Select the text and copy it yourself.";
  },
  "send-shared": () => void navigator.share({ text: shared.value }).catch(() => {}),
  "close-share-box": () => shareBox.close(),
};
for (const [id, press] of Object.entries(buttons)) element(id, HTMLButtonElement).onclick = press;
for (const box of [pasteBox, shareBox]) box.onclose = () => canvas.focus({ preventScroll: true });
file.onchange = () => openFile(file.files?.[0]);

addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text") ?? "";
  if (!text || (pasteBox.open ? text.length < MOST_SHOWN : document.querySelector("dialog[open]"))) return;
  event.preventDefault();
  open(text);
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  openFile(event.dataTransfer.files[0]);
});
