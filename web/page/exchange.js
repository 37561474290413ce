// Records, links, backups and pictures, in and out: the clipboard, sharing and files.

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
  if (toClipboard(record)) tell("remark", say("page-copied"));
  else show(record, say("page-press-copy"));
}

/**
 * @param {string | undefined} fragment For what fits in a link.
 * @param {string} text
 */
export function share(fragment, text) {
  const page = publicAddress();
  if (!fragment) show(text, say("page-share-text"));
  else if (!page) show(text, say("page-share-record"));
  else show(`${page}#${fragment}`, say("page-share-link"));
}

/** @param {File} saved */
function save(saved) {
  const href = URL.createObjectURL(saved);
  Object.assign(document.createElement("a"), { href, download: saved.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  tell("remark", say("page-downloaded", { file: saved.name }));
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  save(new File([text], name, { type: "text/plain" }));
}

/**
 * Sends a picture where the browser can. A frame may be refused that, and so may a tap that is no longer fresh.
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} png It is a view of the game's memory, and good only until the first wait.
 */
export async function sharePicture(name, png) {
  const picture = new File([png], name, { type: "image/png" });
  if (!navigator.canShare?.({ files: [picture] })) return save(picture);
  try {
    await navigator.share({ files: [picture] });
  } catch (error) {
    const isCancelled = error instanceof DOMException && error.name === "AbortError";
    if (!isCancelled) save(picture);
  }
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
    tell("remark", say("page-file-not-opened"));
  }
  file.value = "";
}

/** @type {Record<string, () => void>} */
const buttons = {
  "open-pasted": () => open(pasted.value),
  "choose-file": () => file.click(),
  "close-paste-box": () => pasteBox.close(),
  "copy-shared": () => {
    shareNote.textContent = toClipboard(shared.value) ? say("page-copied") : say("page-copy-by-hand");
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
