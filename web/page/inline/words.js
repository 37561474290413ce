// The page's words, which the build takes from the game's Fluent file.

/* exported say */

/** @type {Record<string, string>} */
const WORDS = JSON.parse(/** @type {HTMLElement} */ (document.getElementById("script-words")).textContent || "");

/**
 * @param {string} id
 * @param {Record<string, string | number>} values
 */
function say(id, values = {}) {
  return WORDS[id].replace(/\{\$(\w+)\}/g, (_, name) => String(values[name]));
}
