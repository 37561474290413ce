// Photographs the boards that show the rules in posters.html.

import { join } from "node:path";
import { BOARD_WINDOW, boardArea, follow, opening, RAW, showsMoves } from "./studio.js";

const LESSON = "7:c1,c2,d2,d3,b2,b3,e2,b4,a3";

/** How many moves each shows. They are seen by looking back, when no words light up a square. */
const EARLIER = { claim: 4, grow: 3 };

/** @param {import("./studio.js").Studio} studio */
export async function boards(studio) {
  const player = await studio.open({ game: LESSON, device: { viewport: BOARD_WINDOW, deviceScaleFactor: 2 } });
  const clip = await boardArea(player);
  await showsMoves(player, LESSON);
  // The tree of a finished game covers its position.
  await player.keys("x");
  await player.page.screenshot({ path: join(RAW, "win.png"), clip });

  await follow(player, opening(LESSON, 5));
  await showsMoves(player, opening(LESSON, 5));
  for (const [name, count] of Object.entries(EARLIER)) {
    await player.keys("PageUp");
    await showsMoves(player, opening(LESSON, count));
    await player.page.screenshot({ path: join(RAW, `${name}.png`), clip });
  }
  await player.page.close();
}
