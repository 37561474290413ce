// A text box for the game, with the phone's own keyboard. The game hears each change, and asks before it lets one go.

import { canvas, element } from "./dom.js";
import { tell } from "./events.js";

const box = element("text-box", HTMLDialogElement);
const field = element("text", HTMLTextAreaElement);
let textAtFirst = "";

/**
 * @param {string} title
 * @param {string} text
 * @param {number} limit
 */
export function askForText(title, text, limit) {
  element("text-title", HTMLElement).textContent = title;
  Object.assign(field, { value: text, maxLength: limit });
  textAtFirst = text;
  box.returnValue = "";
  if (!box.open) box.showModal();
  field.focus();
}

field.oninput = () => tell("draft", field.value);
element("save-text", HTMLButtonElement).onclick = () => box.close("save");
element("cancel-text", HTMLButtonElement).onclick = () => box.close();
box.onclose = () => {
  tell(box.returnValue === "save" ? "text" : "no text", field.value);
  canvas.focus({ preventScroll: true });
};

/** The key code of a key that an input method has taken. Safari has ended the composition by then, so only this tells. */
const TAKEN = 229;

// Esc then drops the unfinished word, and must not close any box.
addEventListener("keydown", (event) => {
  if (event.key === "Escape" && (event.isComposing || event.keyCode === TAKEN)) event.preventDefault();
});

addEventListener("beforeunload", (event) => {
  if (box.open && field.value !== textAtFirst) event.preventDefault();
});
