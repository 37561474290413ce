// The page's address and history: links in, and a Back button that acts within the game before it leaves the site.

import { isFramed } from "./dom.js";
import { tell } from "./events.js";

/** Whether a link has been opened in this tab. Until one is, the address is left alone. */
let hasLink = false;
/** @type {string | undefined} */
let kept;
/** How many steps back the game can take. The history holds an entry for each, marked with its number. */
let wanted = 0;
/** Whether the history is on a move that we asked for. */
let isTravelling = false;
/** Whether the player has chosen a language, so that `?lang=` no longer holds. */
let hasLeftLanguage = false;

/** @returns {number} */
const stepsHeld = () => history.state?.steps ?? 0;

const thisPage = () => location.href.split("#")[0];

function withoutLanguage() {
  const url = new URL(thisPage());
  if (url.searchParams.has("lang")) url.searchParams.delete("lang");
  return url.href;
}

/** @param {string} [fragment] */
export const address = (fragment) => (hasLeftLanguage ? withoutLanguage() : thisPage()) + (fragment ? `#${fragment}` : "");

/**
 * Where a link to the game points. A frame's own address will not do, so there the build must have been told one.
 * Whoever opens it reads their own language.
 */
export const publicAddress = () => (isFramed ? document.body.dataset.address || undefined : withoutLanguage());

export const languageInAddress = () => new URLSearchParams(location.search).get("lang") ?? undefined;

export function dropLanguageFromAddress() {
  hasLeftLanguage = true;
  align();
}

/** Every `?relay=`, as one list. */
export function relaysInAddress() {
  const parameters = new URLSearchParams(location.search);
  return parameters.has("relay") ? parameters.getAll("relay").join(" ") : undefined;
}

/** A link leaves the address once it is opened, so that a reload keeps the moves made since. */
export function link() {
  const { hash } = location;
  hasLink ||= hash.length > 1;
  history.replaceState({ steps: stepsHeld() }, "", address());
  return hash.length > 1 ? hash : undefined;
}

/** @param {string} [fragment] The game to keep in the address, if any. */
export function keepLink(fragment) {
  kept = fragment;
  align();
}

/**
 * Leaves a note for the page that a reload will bring, and the game in the address if it is unsaved.
 * @param {object} note
 */
export function leaveNote(note) {
  // The game is still running, and from here on must leave the history alone.
  isTravelling = true;
  history.replaceState({ steps: stepsHeld(), note }, "", address(kept));
}

/** @param {number} steps */
export function setBackSteps(steps) {
  wanted = steps;
  align();
}

function align() {
  if (isTravelling) return;
  if (stepsHeld() > wanted) {
    isTravelling = true;
    history.go(wanted - stepsHeld());
    return;
  }
  const url = address(hasLink ? kept : undefined);
  // Safari limits how often the history may change, and throws past that.
  try {
    for (let steps = stepsHeld() + 1; steps <= wanted; steps++) history.pushState({ steps }, "", url);
    if (location.href !== url) history.replaceState(history.state, "", url);
  } catch {
    // Back will leave the site a step sooner.
  }
}

/** Returns whether any was open. */
function closeBoxes() {
  const boxes = [...document.querySelectorAll("dialog")].filter((box) => box.open);
  for (const box of boxes) box.close();
  return boxes.length > 0;
}

addEventListener("popstate", ({ state }) => {
  if (state === null) {
    closeBoxes();
    // A new fragment made an entry of its own, which is not one of the game's steps.
    const fragment = link();
    history.replaceState({ steps: wanted + 1 }, "");
    if (fragment) tell("link", fragment);
  } else if (!isTravelling && stepsHeld() < wanted && !closeBoxes()) {
    // Back has closed none of the page's own boxes, so the step is the game's.
    for (; wanted > stepsHeld(); wanted--) tell("back");
  }
  isTravelling = false;
  align();
});
