// Saves the trees that posters.html arranges, as a player would with Share.

import { join } from "node:path";
import { BOARD_WINDOW, follow, RAW, showsMoves } from "./studio.js";

/** Games played for their shape. A trunk leaves buds beside the root, so they end by resignation. */
const TREES = {
  cover: "11:f1,f2,f3,f4,e4,e5,d5,g4,g5,g6,f6,g7,g8,d6,d7,c7,h8,h6,h9,c8,c5,c4,i9,h4,i4,j9,k9,j8,j10,f8,f9,e7,e9,e10,e11,d9,d11,h10,i5,j5,j6,k6,k7,h11,f11,g10,b5,b6,a6,a7,b8,b9,a9,b10,c10,resign",
  tall: "13:g1,g2,g3,g4,g5,g6,f6,f7,h6,f8,f9,g8,h7,i7,i8,j7,e7,k7,d7,e9,e10,i9,i10,h9,d8,k6,d10,j9,c7,f4,l6,b7,c10,c9,e11,f11,e12,h4,e13,c11,d12,e4,e5,f13,b11,i4,i5,k5,j4,k8,l8,i11,h11,h12,g12,h13,i13,j11,j12,k12,m8,m7,l9,l10,l11,m10,k10,d4,d6,b6,b8,a8,a9,resign",
  blue: "11:f1,f2,f3,f4,f5,f6,g6,g7,e4,h7,i7,e6,j7,d4,d3,g4,h4,h3,i4,h5,c4,j6,j5,k6,d6,c5,e7,e8,e9,f8,e10,d10,d11,d8,c10,c9,b10,j8,h8,j9,i9,k9,j10,b5,b6,a6,b7,c7,b8,a8,a9,f10,g10,f11,g9,h10,resign",
};

/** @param {import("./studio.js").Studio} studio */
export async function trees(studio) {
  const player = await studio.open({ game: "7:", theme: "night", device: { viewport: BOARD_WINDOW } });
  for (const [name, game] of Object.entries(TREES)) {
    await follow(player, game);
    await showsMoves(player, game);
    await player.keys("s");
    const [picture] = await Promise.all([player.page.waitForEvent("download"), player.keys("p")]);
    await picture.saveAs(join(RAW, `tree-${name}.png`));
  }
  await player.page.close();
}
