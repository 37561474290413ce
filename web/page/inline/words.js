// The page's words, which the build takes from the game's Fluent files. English is in the page, and any other language
// in a small file. The build puts this in the page's head, so that the first paint shows no English to others.

/* exported say, firstLanguage, nearestLanguage, noteLanguage, fetchPageWords, showPageWords */

/** @typedef {Record<string, string>} Words */

/** The page keeps its own note of the saved language, as it does of the theme. */
const LANGUAGE_KEY = "qbf.page-language";

/** @type {{ release: string, tags: string[], english: Words }} */
const WORDS = JSON.parse(/** @type {HTMLElement} */ (document.getElementById("script-words")).textContent || "");
const pageWords = new Map([["en", WORDS.english]]);

/**
 * @param {string} id
 * @param {Record<string, string | number>} values
 */
function say(id, values = {}) {
  const text = (pageWords.get(document.documentElement.lang) || {})[id] || WORDS.english[id];
  return text.replace(/\{\$(\w+)\}/g, (_, name) => String(values[name]));
}

/** The game's own rule, from `src/words/listed.rs`. @param {string | null} wanted */
function nearestLanguage(wanted) {
  /** @param {(tag: string) => string} part */
  const find = (part) => WORDS.tags.find((tag) => part(tag.toLowerCase()) === part((wanted || "").toLowerCase()));
  return find((whole) => whole) || find((whole) => whole.split(/[-_]/)[0]);
}

function notedLanguage() {
  try {
    return localStorage.getItem(LANGUAGE_KEY);
  } catch (denial) {
    return null;
  }
}

/** @param {string} [tag] None, if the player follows the browser. */
function noteLanguage(tag) {
  try {
    if (tag) localStorage.setItem(LANGUAGE_KEY, tag);
    else localStorage.removeItem(LANGUAGE_KEY);
  } catch (denial) {
    // The game has saved nothing either.
  }
}

/** @param {string} tag */
async function fetchPageWords(tag) {
  if (!pageWords.has(tag)) pageWords.set(tag, await (await fetch(`${WORDS.release}/${tag}.json`)).json());
}

/** The build marks each element that has words, with the id of their message. @param {string} tag */
function showPageWords(tag) {
  document.documentElement.lang = pageWords.has(tag) ? tag : "en";
  for (const place of ["text", "aria-label", "placeholder"]) {
    document.querySelectorAll(`[data-${place}]`).forEach((element) => {
      const text = say(element.getAttribute(`data-${place}`) || "");
      if (place === "text") element.textContent = text;
      else element.setAttribute(place, text);
    });
  }
  document.documentElement.classList.remove("wordless");
}

const firstLanguage = [new URLSearchParams(location.search).get("lang"), notedLanguage(), ...navigator.languages].map(nearestLanguage).find(Boolean) || "en";
document.documentElement.classList.toggle("wordless", firstLanguage !== "en");
