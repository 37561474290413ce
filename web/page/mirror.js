// An invisible copy of the canvas's text and buttons, each in its place, for screen readers.

import { element } from "./dom.js";
import { tell } from "./events.js";

/**
 * @typedef {object} Landmark
 * @property {string} id
 * @property {string} label
 * @property {[number, number, number, number]} area
 * @property {boolean} is_button
 * @property {boolean} is_enabled
 * @property {boolean | null} is_on
 */
/** @typedef {{ status: string, moves: string, invite: string, focus: string, dialog: boolean, landmarks: Landmark[] }} Screen */

const root = element("mirror", HTMLElement);

/**
 * Leaves unchanged text alone, or a live region would read it out again.
 * @param {Element} node
 * @param {string} text
 */
function say(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** @param {string} json A {@link Screen}. */
export function mirror(json) {
  /** @type {Screen} */
  const { status, moves, invite, focus, dialog, landmarks } = JSON.parse(json);
  const stage = element("stage", HTMLElement);
  // A dialog reads itself out until the keyboard reaches one of its buttons.
  const spoken = focus || (dialog ? landmarks.map(({ label }) => label).join(". ") : "");
  for (const [id, text] of Object.entries({ status, moves, invite, focus: spoken })) say(element(id, HTMLElement), text);
  stage.dataset.dialog = String(dialog);

  while (root.children.length > landmarks.length) root.lastElementChild?.remove();
  landmarks.forEach(({ id, label, area: [left, top, width, height], is_button, is_enabled, is_on }, index) => {
    const node = root.children[index] ?? root.appendChild(document.createElement("div"));
    say(node, label);
    const attributes = {
      style: `left:${left}px;top:${top}px;width:${width}px;height:${height}px`,
      "data-id": id,
      role: is_button ? "button" : null,
      "aria-disabled": is_button && !is_enabled ? "true" : null,
      "aria-pressed": is_on === null ? null : String(is_on),
    };
    for (const [name, value] of Object.entries(attributes)) {
      if (value === null) node.removeAttribute(name);
      else if (node.getAttribute(name) !== value) node.setAttribute(name, value);
    }
  });
}

// No pointer can reach these elements, so a click on one comes from a screen reader.
root.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLElement) tell("press", target.dataset.id ?? "");
});
