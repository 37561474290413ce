// Films the board through one short game, a frame at a time.

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { installClock, tick } from "./clock.js";
import { BOARD_WINDOW, boardArea, follow, listing, opening, RAW } from "./studio.js";

/** It grows in the shape of a tree, and the last claim runs from the top corner to the root. */
export const SHORT_GAME = "7:d1,d2,d3,e3,d4,f3,g3,f4,f5,g5,c3,d5,c5,c6,c7,f6,d7,b5,b4,a5,b7,a7";

export const FRAME_MILLIS = 40;
/** The game’s clock runs a little fast, so that nobody waits long for the tree. */
const SPEED = 1.25;

/** For the empty board and then each move: how many frames it lasts. The last is the win's, and its tree's. */
export const LENGTHS = [4, 10, 9, 8, 6, 5, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 5, 6, 18, 106];

export const FILM = join(RAW, "film");

/** @param {number} index */
export const frameFile = (index) => join(FILM, `${1000 + index}.png`);

/** @param {import("./studio.js").Studio} studio */
export async function film(studio) {
  rmSync(FILM, { recursive: true, force: true });
  mkdirSync(FILM, { recursive: true });
  /** @type {import("./studio.js").Device} */
  const device = { viewport: BOARD_WINDOW, reducedMotion: "no-preference" };
  const player = await studio.open({ game: opening(SHORT_GAME, 0), theme: "night", device, script: installClock });
  const clip = { ...(await boardArea(player)), scale: 1 };
  // Playwright's own screenshot waits for more frames, and packs each picture hard.
  const camera = await player.page.context().newCDPSession(player.page);
  for (let second = 0; second < 3; second++) await tick(player, 1000);

  let index = 0;
  for (const [count, length] of LENGTHS.entries()) {
    await follow(player, opening(SHORT_GAME, count));
    for (let frame = 0; frame < length; frame++) {
      await tick(player, FRAME_MILLIS * SPEED);
      const { data } = await camera.send("Page.captureScreenshot", { clip, optimizeForSpeed: true });
      writeFileSync(frameFile(index++), data, "base64");
    }
  }
  if ((await player.moves()) !== listing(SHORT_GAME)) throw new Error(`${SHORT_GAME} was not played out`);
  await player.page.close();
}
