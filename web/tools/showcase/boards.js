// Photographs the boards that posters.html arranges.

import { join } from "node:path";
import { BOARD_WINDOW, boardArea, follow, listing, opening, RAW } from "./studio.js";

const LESSON = "7:c1,c2,d2,d3,b2,b3,e2,b4,a3";

const BOARDS = {
  grow: opening(LESSON, 3),
  claim: opening(LESSON, 4),
  win: LESSON,
  // A finished game, chosen for its shape.
  tree: "7:d1,d2,d3,c2,e3,e4,e5,d5,f4,d6,c5,c4,b4,b3,a4,a5,a6,b6,b7,c7,g4,g5,g6,f6,f7,e7",
};

/** @param {import("./studio.js").Studio} studio */
export async function boards(studio) {
  const player = await studio.open("7:", { viewport: BOARD_WINDOW, deviceScaleFactor: 2 });
  for (const [name, game] of Object.entries(BOARDS)) {
    await follow(player, game);
    await player.sees(new RegExp(`^${listing(game)}$`), "#moves");
    await player.settle();
    await player.page.screenshot({ path: join(RAW, `${name}.png`), clip: await boardArea(player) });
  }
  await player.page.close();
}
