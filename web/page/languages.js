// Fetches languages and fonts for the game, and keeps the page in the game's language.

import { listening, tell } from "./events.js";
import { file, unlessLate } from "./files.js";
import { keepSmall } from "./offline.js";

/** Each is named for its piece and its face, as in `ja.bold.otf`. */
const FONTS = (document.body.dataset.fonts ?? "").split(" ");

/** @type {Map<string, string>} The Fluent text of each language that has come, with its font. */
const translations = new Map();
/** @type {Set<string>} The pieces that failed to come. */
const failedFonts = new Set();

export const preferredLanguages = () => [...navigator.languages];

/** @param {string} tag */
export const translation = (tag) => translations.get(tag);

/** Some hosts answer for a missing file with a page, and egui would panic on that. @param {Uint8Array} [bytes] */
const isFont = (bytes) => ["OTTO", "\0\x01\0\0"].includes(new TextDecoder().decode(bytes?.subarray(0, 4)));

/** Resolves to whether the piece came. The game gets all its faces or none. @param {string} piece */
export async function fetchFont(piece) {
  const names = FONTS.filter((name) => name.startsWith(`${piece}.`));
  const faces = await Promise.all(names.map(file));
  if (!faces.every(isFont)) {
    failedFonts.add(piece);
    return false;
  }
  failedFonts.delete(piece);
  listening.then(() => names.forEach((name, index) => tell(`font ${name}`, faces[index])));
  return true;
}

/** @param {string} tag */
async function download(tag) {
  // The loading page has asked for the first language's few words already.
  const pageWords = loader.firstWords.then(() => fetchPageWords(tag));
  const [fluent, hasFont] = await Promise.all([file(`${tag}.txt`), fetchFont(tag), pageWords]);
  if (!fluent || !hasFont) return;
  keepSmall(`${tag}.json`);
  translations.set(tag, new TextDecoder().decode(fluent));
}

/** Resolves once the language has come or failed. English is built in. @param {string} tag */
export const prepareLanguage = async (tag) => tag === "en" || unlessLate(download(tag).catch(() => {}));

/** @param {string} tag */
export const fetchLanguage = (tag) => void prepareLanguage(tag).then(() => tell("language", tag));

/**
 * @param {string} shown
 * @param {string} [saved]
 */
export function setLanguage(shown, saved) {
  showPageWords(shown);
  rememberLanguage(saved);
}

addEventListener("online", () => failedFonts.forEach(fetchFont));
