// What the page remembers for its next first paint, so that it need not know how the game saves its settings.

/* exported memos, readMemo, writeMemo */

/** @type {Map<string, string>} Where storage is denied, `recovery.js` carries these across its reload. */
const memos = new Map(((history.state || {}).note || {}).memos);

/** @param {string} key */
function readMemo(key) {
  try {
    return localStorage.getItem(key) || "";
  } catch (denial) {
    return memos.get(key) || "";
  }
}

/**
 * @param {string} key
 * @param {string} text An empty one is forgotten.
 */
function writeMemo(key, text) {
  memos.set(key, text);
  try {
    if (text) localStorage.setItem(key, text);
    else localStorage.removeItem(key);
  } catch (denial) {
    // The game has saved nothing either.
  }
}
