// The build puts this in the page's head, so that the very first paint is in the player's theme.

/* exported followTheme */

/** The page keeps its own note of the theme, and so need not know how the game saves its settings. */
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
  try {
    localStorage.setItem(THEME_KEY, id);
  } catch (denial) {
    // The next visit loads in the default.
  }
}

try {
  showTheme(localStorage.getItem(THEME_KEY) || "");
} catch (denial) {
  // Storage is denied, so nothing was saved.
}
