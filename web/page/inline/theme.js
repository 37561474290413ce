// The build puts this in the page's head, so that the very first paint is in the player's theme.

/* global readMemo, writeMemo */
/* exported followTheme */

const THEME_KEY = "qbf.theme";

/** @param {string} id One that is unknown gives the default. */
function showTheme(id) {
  const root = document.documentElement;
  root.dataset.theme = id;
  const colour = getComputedStyle(root).getPropertyValue("--page").trim();
  /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=theme-color]")).content = colour;
}

/** @param {string} id The theme that the game has taken up. */
function followTheme(id) {
  showTheme(id);
  writeMemo(THEME_KEY, id);
}

showTheme(readMemo(THEME_KEY));
