// Photographs whole screens: a desktop's for the kit, and a phone's for posters.html to arrange.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { follow, KIT, opening, RAW } from "./studio.js";

/** @typedef {import("../browser.js").Player} Player */
/** @typedef {import("./studio.js").Studio} Studio */

const GAME = readFileSync(join(KIT, "game.txt"), "utf8").trim();
/** Blue is to move. */
const MIDGAME = 25;

const DESKTOP = { viewport: { width: 1152, height: 720 }, deviceScaleFactor: 1.25 };
const PHONE = { viewport: { width: 360, height: 660 }, deviceScaleFactor: 1.5, hasTouch: true, isMobile: true };

/**
 * @param {Player} player
 * @param {string} path
 */
async function shoot(player, path) {
  await player.page.mouse.move(1, 1);
  await player.settle();
  await player.page.screenshot({ path, quality: path.endsWith(".jpg") ? 90 : undefined });
}

/**
 * Opens the middle of the game, with Master as Blue and its reply just made.
 * @param {Studio} studio
 * @param {import("./studio.js").Device} device
 */
async function faceMaster(studio, device) {
  const player = await studio.open(opening(GAME, MIDGAME), device);
  for (const label of [/^Player 2/, "Blue: Master", "Close"]) await player.press(label);
  await player.sees(/Master played/);
  return player;
}

/** @param {Studio} studio */
export async function desktop(studio) {
  const player = await faceMaster(studio, DESKTOP);
  await shoot(player, join(KIT, "play.jpg"));
  await player.keys("f");
  await shoot(player, join(KIT, "tree.jpg"));
  await player.keys("f", "q");
  await shoot(player, join(KIT, "home.jpg"));
  await follow(player, GAME);
  await player.press("Review");
  await player.sees(/Graph of Red’s chances(?!, still)/, "#mirror");
  await shoot(player, join(KIT, "review.jpg"));
  await player.page.close();
}

/** @param {Studio} studio */
export async function phone(studio) {
  const player = await faceMaster(studio, PHONE);
  await shoot(player, join(RAW, "phone-play.png"));
  await player.keys("t", "4");
  await player.sees(/Take the root from a distance/);
  await shoot(player, join(RAW, "phone-lesson.png"));
  await player.keys("q", "z");
  await player.press(/^Gentle: 0 of/);
  await player.sees(/to move and win/);
  await shoot(player, join(RAW, "phone-puzzle.png"));
  await player.page.close();
}
