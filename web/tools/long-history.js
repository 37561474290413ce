// A backup of a long history, in release 1.1's format. Its games are the showcase's, over and over.

import { GROVE, match, sealed } from "./showcase/profile.js";

const LONG_AGO = 1_700_000_000_000;
const HOUR = 3_600_000;
const LARGE_ANALYSIS_MOVES = 1000;
const FILES = "abcdefghi";

/**
 * One of a 9×9 square's eight images.
 * @param {string} square
 * @param {number} symmetry
 */
function reflect(square, symmetry) {
  if (!/^[a-i]\d$/.test(square)) return square;
  const place = [FILES.indexOf(square[0]), Number(square[1]) - 1].map((line, axis) => (symmetry & (1 << axis) ? 8 - line : line));
  const [file, rank] = symmetry & 4 ? place.reverse() : place;
  return `${FILES[file]}${rank + 1}`;
}

/** Every image of the 9×9 games, until there are enough moves. */
function largeTree() {
  const games = GROVE.map((line) => line.split(" ")[2]).filter((link) => link.startsWith("9:"));
  const lines = games.flatMap((link) => [...Array(8).keys()].map((symmetry) => link.slice(2).split(",").map((square) => reflect(square, symmetry))));
  /** @type {Map<string, [number, number, string]>} By its parent and move: a position, its parent and that move. */
  const moves = new Map();
  for (const line of lines) {
    if (moves.size >= LARGE_ANALYSIS_MOVES) break;
    let parent = 0;
    for (const move of line) {
      const step = moves.get(`${parent} ${move}`) ?? [moves.size + 1, parent, move];
      moves.set(`${parent} ${move}`, step);
      parent = step[0];
    }
  }
  return { size: 9, last_id: moves.size, moves: [...moves.values()], notes: [] };
}

/**
 * @param {number} games
 * @param {number} analyses
 */
export function longHistory(games, analyses) {
  const past = Array.from({ length: games }, (_, index) => {
    const [level, colour, link] = GROVE[index % GROVE.length].split(" ");
    const ended = LONG_AGO + index * (HOUR + 1);
    return [["past", `${ended}`], { ...match(link, Number(level), colour), day: Math.floor(ended / HOUR / 24), counting: "counts" }];
  });
  const lineup = { players: ["human", "human"], played_by: [[], []], names: [null, null] };
  const analysis = { game: { size: 9, moves: [] }, lineup, tree: largeTree() };
  const all = Array.from({ length: analyses }, (_, index) => [["all", `${LONG_AGO + index}`], analysis]);
  return JSON.stringify({ "qbf-backup": 1, saved: { games: sealed(2, past), analyses: sealed(2, all) } });
}
