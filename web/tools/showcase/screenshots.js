// Photographs whole screens: a desktop's for the kit, and a phone's for posters.html to arrange.

import { join } from "node:path";
import { SHORT_GAME } from "./film.js";
import { KIT, LONG_GAME, opening, PHONE, RAW, shoot } from "./studio.js";

/** @typedef {import("../browser.js").Player} Player */
/** @typedef {import("./studio.js").Studio} Studio */

const MIDGAME = "9:e5,f5,d5,d4,g5,d3,h5,f6,f4,h4,e3,i5,c4,h6,h7,d2,d6,g7,i7,h8,d7,b4,e7,d8,h3,b5,i3,d1,a4,g3,h9,d9";

/**
 * Every desktop's picture is 1440×900. A narrower window has larger words, and fewer trees across the grove.
 * @param {number} width In points.
 */
const desktopOfWidth = (width) => ({ viewport: { width, height: width / 1.6 }, deviceScaleFactor: 1440 / width });

/**
 * Goes from home to the profile's unfinished game.
 * @param {Player} player
 */
async function resume(player) {
  await player.press(/^Continue against/);
  await player.sees(/Your move/);
}

/** @param {Studio} studio */
export async function desktop(studio) {
  const felt = await studio.open({ device: desktopOfWidth(1280), unfinished: MIDGAME });
  await shoot(felt, join(KIT, "home.jpg"));
  await resume(felt);
  await shoot(felt, join(KIT, "play.jpg"));
  await felt.page.close();

  const paper = await studio.open({ device: desktopOfWidth(1280), theme: "paper", game: LONG_GAME });
  await paper.press("Review");
  await paper.sees(/This is where the game turned/);
  await paper.sees(/Graph of who was winning(?!, still)/, "#mirror");
  await shoot(paper, join(KIT, "review.jpg"));
  await paper.page.close();
}

/** @param {Studio} studio */
export async function grove(studio) {
  const night = await studio.open({ device: desktopOfWidth(1200), theme: "night" });
  await night.press("You");
  await night.sees(/Your grove/);
  await shoot(night, join(KIT, "tree.jpg"));
  await night.page.close();
}

/** @param {Studio} studio */
export async function puzzle(studio) {
  const night = await studio.open({ device: desktopOfWidth(880), theme: "night" });
  await night.activate("Puzzles");
  // The list shifts once a mistake has been found in the past games.
  await night.sees(/\d to try again/, "#mirror");
  await night.activate(/^The mirror/);
  await night.sees(/to move and win/);
  await night.activate("Hint");
  await night.keys("Enter");
  await night.sees(/One of them is right/);
  await shoot(night, join(KIT, "puzzle.jpg"));
  await night.page.close();
}

/** @param {Studio} studio */
export async function phone(studio) {
  const felt = await studio.open({ device: PHONE });
  await resume(felt);
  await shoot(felt, join(RAW, "phone-play.png"));
  await felt.page.close();

  const night = await studio.open({ device: PHONE, theme: "night", unfinished: opening(SHORT_GAME, -1) });
  await resume(night);
  await night.tap(SHORT_GAME.slice(-2));
  await night.sees(/You beat/);
  await shoot(night, join(RAW, "phone-tree.png"));
  await night.page.close();

  const paper = await studio.open({ device: PHONE, theme: "paper" });
  await paper.keys("t", "4");
  await paper.sees(/Claim the root from a distance/);
  await shoot(paper, join(RAW, "phone-lesson.png"));
  await paper.page.close();
}
