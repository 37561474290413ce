// The page's words, which the build takes from the game's Fluent files. English is in the page, and any other language
// in a small file. The build puts this in the page's head, so that the first paint shows no English to others.

/* global readMemo, writeMemo */
/* exported say, firstLanguage, rememberLanguage, fetchPageWords, showPageWords */

/** @typedef {Record<string, string>} Words */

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

/** @param {string} tag The saved one. None, if the player follows the browser. */
function rememberLanguage(tag = "") {
  writeMemo(LANGUAGE_KEY, tag);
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

const firstLanguage = [new URLSearchParams(location.search).get("lang"), readMemo(LANGUAGE_KEY), ...navigator.languages].map(nearestLanguage).find(Boolean) || "en";
document.documentElement.classList.toggle("wordless", firstLanguage !== "en");
