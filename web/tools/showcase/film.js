// Films the board through one short game, a frame at a time.

import { rmSync } from "node:fs";
import { join } from "node:path";
import { installClock, tick } from "./clock.js";
import { BOARD_WINDOW, boardArea, follow, listing, opening, RAW } from "./studio.js";

/** Every move takes the root, and the last claim runs the length of the tree. */
const GAME = "7:d3,d4,d5,e5,f5,c5,b5,b6,a6,a7";

export const FRAME_MILLIS = 40;
/** The game’s clock runs a little fast, so that the win comes within five seconds. */
const SPEED = 1.25;

/** For the empty board and then each move: how many frames it lasts. The last is the win's. */
export const LENGTHS = [5, 11, 9, 9, 8, 7, 7, 8, 8, 18, 67];

export const FILM = join(RAW, "film");

/** @param {number} index */
export const frameFile = (index) => join(FILM, `${1000 + index}.png`);

/** @param {import("./studio.js").Studio} studio */
export async function film(studio) {
  rmSync(FILM, { recursive: true, force: true });
  // It opens on the win, so that the film begins by clearing the board on which it ends.
  const player = await studio.open(GAME, { viewport: BOARD_WINDOW, reducedMotion: "no-preference" }, installClock);
  const clip = await boardArea(player);
  for (let second = 0; second < 3; second++) await tick(player, 1000);

  let index = 0;
  for (const [count, length] of LENGTHS.entries()) {
    const game = opening(GAME, count);
    await follow(player, game);
    for (let tries = 0; (await player.moves()) !== listing(game); tries++) {
      if (tries === 20) throw new Error(`${game} did not open`);
      await tick(player, 0);
    }
    for (let frame = 0; frame < length; frame++) {
      await tick(player, FRAME_MILLIS * SPEED);
      await player.page.screenshot({ path: frameFile(index++), clip });
    }
  }
  await player.page.close();
}
