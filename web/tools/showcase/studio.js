// Opens the build in dist/web for its picture to be taken.

import { Player } from "../browser.js";

/** @typedef {import("playwright-core").BrowserContextOptions} Device */

export const KIT = "docs/showcase";
/** Captures wait here to be composed. */
export const RAW = "dist/showcase";

/** Software rendering pays for every pixel. This is the smallest window whose board is 500 points wide. */
export const BOARD_WINDOW = { width: 514, height: 774 };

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
   * Opens a game in a fresh profile.
   * @param {string} game As in a link: `7:d4,d5`.
   * @param {Device} device
   * @param {() => void} [script] Runs in the page before the game does.
   */
  async open(game, device, script) {
    const page = await this.browser.newPage({ serviceWorkers: "block", reducedMotion: "reduce", ...device });
    if (script) await page.addInitScript(script);
    // Nothing here plays online, but the default relays must be out of reach all the same.
    await page.goto(`http://127.0.0.1:${this.port}/?relay=ws://127.0.0.1:${this.port}#${game}`);
    return new Player(page, page.mainFrame(), device.hasTouch ?? false).ready();
  }
}

/**
 * A game's first moves.
 * @param {string} game
 * @param {number} count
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

/** @param {Player} player */
export async function boardArea({ page }) {
  const area = await page.locator("#mirror").getByText("Board", { exact: true }).boundingBox();
  if (!area) throw new Error("the board is nowhere");
  return area;
}
