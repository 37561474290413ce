// The saved data of a player who is halfway up the ladder, as release 1.1 stored it. The game converts it.

import { readFileSync } from "node:fs";
import { crc32 } from "node:zlib";

/** The level that the player has reached. */
const OPPONENT = 5;
/** Past games, the latest first. A line has the opponent's level, the player's colour and the game. */
export const GROVE = readFileSync(new URL("grove.txt", import.meta.url), "utf8").trim().split("\n");
const DAY_MILLIS = 86_400_000;

/**
 * A key's lines.
 * @param {number} version
 * @param {unknown[]} entries
 */
export function sealed(version, entries) {
  const lines = [{ version, entries: entries.length }, ...entries].map((line) => JSON.stringify(line));
  return lines.map((line) => `${crc32(line).toString(16).padStart(8, "0")} ${line}`);
}

/** @type {(version: number, entries: unknown[]) => string} */
const stored = (version, entries) => JSON.stringify(`${sealed(version, entries).join("\n")}\n`);

/**
 * @param {string} link
 * @param {number} level
 * @param {string} colour The player's.
 */
export function match(link, level, colour) {
  const [size, moves] = link.split(":");
  const players = colour === "red" ? ["human", { computer: level }] : [{ computer: level }, "human"];
  return {
    game: { size: Number(size), moves: moves.split(",") },
    lineup: { players, played_by: players.map((player) => [player]), names: [null, null] },
  };
}

/** @param {string} unfinished It is the player's move. */
function games(unfinished) {
  const now = Date.now();
  /** @type {[string[], unknown][]} */
  const past = GROVE.map((line, age) => {
    const [level, colour, link] = line.split(" ");
    const time = now - ((age + 1) * DAY_MILLIS) / 2;
    return [["past", `${time}`], { ...match(link, Number(level), colour), day: Math.floor(time / DAY_MILLIS), counting: "counts" }];
  });
  const untouched = { helped: false, is_unaided: false, paused: false, pending: null, stayed: false, time_control: null, undone: [] };
  const mover = unfinished.split(",").length % 2 === 0 ? "red" : "blue";
  return stored(2, [[["live", `${now}`], { ...match(unfinished, OPPONENT, mover), ...untouched }], ...past]);
}

/**
 * The items of `localStorage`.
 * @param {string} theme
 * @param {string} unfinished As in a link.
 */
export function profile(theme, unfinished) {
  const tips = ["root", "switch", "open", "claim", "light", "closed", "settled"];
  return {
    "qbf.settings": stored(3, [[["theme"], theme]]),
    "qbf.games": games(unfinished),
    "qbf.lessons": stored(2, [[["tutorial_answered"], true]]),
    "qbf.tips": stored(2, [[["seen"], tips]]),
  };
}
