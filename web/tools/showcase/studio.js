// Opens the build in dist/web for its picture to be taken.

import { readFileSync } from "node:fs";
import { Player } from "../browser.js";
import { profile } from "./profile.js";

/** @typedef {import("playwright-core").BrowserContextOptions} Device */

export const KIT = "docs/showcase";
/** Captures wait here to be composed. */
export const RAW = "dist/showcase";

export const LONG_GAME = readFileSync(`${KIT}/game.txt`, "utf8").trim();

/** Software rendering pays for every pixel. This window's board is 502 points wide. */
export const BOARD_WINDOW = { width: 514, height: 830 };

export class Studio {
  /**
   * @param {import("playwright-core").Browser} browser
   * @param {number} port The game's.
   */
  constructor(browser, port) {
    this.browser = browser;
    this.port = port;
  }

  /**
   * Opens the game in a profile of its own.
   * @param {object} scene
   * @param {Device} scene.device
   * @param {string} [scene.theme] A file's name in assets/themes.
   * @param {string} [scene.game] As in a link: `7:d4,d5`. With none, it opens on home.
   * @param {string} [scene.unfinished] The game that waits on home.
   * @param {() => void} [scene.script] Runs in the page before the game does.
   */
  async open({ device, theme = "felt", game, unfinished = opening(LONG_GAME, 26), script }) {
    const page = await this.browser.newPage({ serviceWorkers: "block", reducedMotion: "reduce", ...device });
    await page.addInitScript((items) => void Object.assign(localStorage, items), profile(theme, unfinished));
    if (script) await page.addInitScript(script);
    // Nothing here plays online, but the default relays must be out of reach all the same.
    await page.goto(`http://127.0.0.1:${this.port}/?relay=ws://127.0.0.1:${this.port}${game ? `#${game}` : ""}`);
    return new Player(page, page.mainFrame(), device.hasTouch ?? false).ready();
  }
}

/**
 * A game's first moves.
 * @param {string} game
 * @param {number} count If it is negative, how many to leave off.
 */
export function opening(game, count) {
  const [size, moves] = game.split(":");
  return `${size}:${moves.split(",").slice(0, count)}`;
}

/**
 * Follows a link to a game, which is far quicker than loading the page again.
 * @param {Player} player
 * @param {string} game
 */
export function follow({ page }, game) {
  return page.evaluate((hash) => void (location.hash = hash), game);
}

/**
 * The moves as the page lists them for screen readers, so that an illegal game is never photographed.
 * @param {string} game
 */
export const listing = (game) => game.split(":")[1].replaceAll(",", " ");

/**
 * @param {Player} player
 * @param {string} game
 */
export async function showsMoves(player, game) {
  await player.sees(new RegExp(`^${listing(game)}$`), "#moves");
  await player.settle();
}

/** @param {Player} player */
export async function boardArea({ page }) {
  const area = await page.locator("#mirror").getByText("Board", { exact: true }).boundingBox();
  if (!area) throw new Error("the board is nowhere");
  return area;
}
