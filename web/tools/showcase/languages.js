// Photographs a phone in several languages, for posters.html to arrange.

import { join } from "node:path";
import { messages } from "../words.js";
import { PHONE, RAW, shoot } from "./studio.js";

/** Each step from home is a key, and the message on a button of the screen that it leads to. */
const SCENES = [
  { language: "ja", theme: "felt", steps: [["q", "home-tab"]] },
  { language: "es", theme: "paper", steps: [["p", "game-hint"]] },
  { language: "ru", theme: "night", steps: [["l", "grove-filter"]] },
  { language: "ko", theme: "felt", steps: [["z", "puzzle-next"], ["4", "quiz-skip"]] },
];

/** @param {import("./studio.js").Studio} studio */
export async function languages(studio) {
  for (const { language, theme, steps } of SCENES) {
    const player = await studio.open({ device: PHONE, theme, language });
    for (const [key, id] of steps) {
      await player.keys(key);
      await player.button(messages(language, id)[id]).waitFor();
    }
    await shoot(player, join(RAW, `language-${language}.png`));
    await player.page.close();
  }
}
