// Opens the build in dist/web for its picture to be taken.

import { readFileSync } from "node:fs";
import { Player } from "../browser.js";
import { profile } from "./profile.js";

/** @typedef {import("playwright-core").BrowserContextOptions} Device */

export const KIT = "docs/showcase";
/** Captures wait here to be composed. */
export const RAW = "dist/showcase";

export const LONG_GAME = readFileSync(`${KIT}/game.txt`, "utf8").trim();
const UNFINISHED = "9:e1,e2,d2,c2,d3,d4,b2,c4,b3,a2,f2,f3,d5,g3,e5,a1,c1,d6,d7,g4,h3,g5,e7,i3";

const JPEG_QUALITY = 82;

export const PHONE = { viewport: { width: 360, height: 660 }, deviceScaleFactor: 1.5, hasTouch: true, isMobile: true };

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
   * @param {string} [scene.language] A tag.
   * @param {string} [scene.game] As in a link: `7:d4,d5`, or an invitation. With none, it opens on home.
   * @param {string} [scene.unfinished] The game that waits on home.
   * @param {string} [scene.relay] With none, it is given one that never answers, in place of the public ones.
   * @param {() => void} [scene.script] Runs in the page before the game does.
   */
  async open({ device, theme = "felt", language = "en", game, unfinished = UNFINISHED, relay, script }) {
    const page = await this.browser.newPage({ serviceWorkers: "block", reducedMotion: "reduce", ...device });
    await page.addInitScript((items) => void Object.assign(localStorage, items), profile(theme, unfinished));
    if (script) await page.addInitScript(script);
    const host = `127.0.0.1:${this.port}`;
    await page.goto(`http://${host}/?lang=${language}&relay=${relay ?? `ws://${host}`}${game ? `#${game}` : ""}`);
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

/**
 * Photographs the whole screen, with the mouse out of the way.
 * @param {Player} player
 * @param {string} path
 */
export async function shoot(player, path) {
  await player.page.mouse.move(1, 1);
  await player.settle();
  await player.page.screenshot({ path, quality: path.endsWith(".jpg") ? JPEG_QUALITY : undefined });
}
