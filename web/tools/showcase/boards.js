// Photographs the boards that show the rules in posters.html.

import { join } from "node:path";
import { BOARD_WINDOW, boardArea, follow, opening, RAW, showsMoves } from "./studio.js";

const LESSON = "7:c1,c2,d2,d3,b2,b3,e2,b4,a3";

const BOARDS = { grow: opening(LESSON, 3), claim: opening(LESSON, 4), win: LESSON };

/** @param {import("./studio.js").Studio} studio */
export async function boards(studio) {
  const player = await studio.open({ game: "7:", device: { viewport: BOARD_WINDOW, deviceScaleFactor: 2 } });
  for (const [name, game] of Object.entries(BOARDS)) {
    await follow(player, game);
    await showsMoves(player, game);
    // The tree of a finished game covers its position.
    if (game === LESSON) await player.keys("x");
    await player.page.screenshot({ path: join(RAW, `${name}.png`), clip: await boardArea(player) });
  }
  await player.page.close();
}
