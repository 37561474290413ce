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
/**
 * @typedef {object} Screen
 * @property {string} status
 * @property {string} moves
 * @property {string} invite
 * @property {string} focus
 * @property {boolean} dialog
 * @property {boolean} has_next_stop
 * @property {boolean} has_previous_stop
 * @property {Landmark[]} landmarks
 */

const root = element("mirror", HTMLElement);

/** @type {Map<string, HTMLElement>} An element stays with its landmark, so that a screen reader keeps its place. */
let nodes = new Map();
/** @type {Screen | undefined} */
let screen;

/** Whether Tab has somewhere to go within the game. In a dialog it goes round. @param {boolean} isBackward */
export const takesTab = (isBackward) => screen?.dialog || (isBackward ? screen?.has_previous_stop : screen?.has_next_stop);

/**
 * Leaves unchanged text alone, or a live region would read it out again.
 * @param {Element} node
 * @param {string} text
 */
function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/**
 * @param {HTMLElement} node
 * @param {Landmark} landmark
 */
function describe(node, { id, label, area: [left, top, width, height], is_button, is_enabled, is_on }) {
  setText(node, label);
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
}

/** @param {Landmark[]} landmarks */
function arrange(landmarks) {
  const before = nodes;
  nodes = new Map(landmarks.map(({ id }) => [id, before.get(id) ?? document.createElement("div")]));
  // What has gone goes first, so that what stays need not be moved.
  for (const [id, node] of before) if (!nodes.has(id)) node.remove();
  let next = root.firstElementChild;
  for (const landmark of landmarks) {
    const node = /** @type {HTMLElement} */ (nodes.get(landmark.id));
    describe(node, landmark);
    if (node === next) next = node.nextElementSibling;
    else root.insertBefore(node, next);
  }
}

/** @param {string} json A {@link Screen}. */
export function mirror(json) {
  screen = /** @type {Screen} */ (JSON.parse(json));
  const { status, moves, invite, focus, dialog, landmarks } = screen;
  // A dialog reads itself out until the keyboard reaches one of its buttons.
  const spoken = focus || (dialog ? landmarks.map(({ label }) => label).join(". ") : "");
  for (const [id, text] of Object.entries({ status, moves, invite, focus: spoken })) setText(element(id, HTMLElement), text);
  arrange(landmarks);
}

// No pointer can reach these elements, so a click on one comes from a screen reader.
root.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLElement) tell("press", target.dataset.id ?? "");
});
