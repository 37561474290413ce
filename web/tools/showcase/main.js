// Makes the itch.io kit, or the parts of it that are named. `scripts/showcase` runs it.

import { launch } from "../browser.js";
import { serve } from "../server.js";
import { boards } from "./boards.js";
import { film } from "./film.js";
import { gif } from "./gif.js";
import { icon } from "./icon.js";
import { languages } from "./languages.js";
import { online } from "./online.js";
import { posters } from "./posters.js";
import { desktop, grove, phone, puzzle } from "./screenshots.js";
import { Studio } from "./studio.js";
import { trees } from "./trees.js";

/** In order: `posters` arranges what the parts from `phone` to `trees` captured, and `gif` what `film` did. */
const PARTS = { icon, desktop, grove, puzzle, phone, online, languages, boards, trees, posters, film, gif };

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !Object.hasOwn(PARTS, name));
if (unknown !== undefined) {
  console.error(`There is no part called '${unknown}'. The parts are: ${Object.keys(PARTS).join(" ")}`);
  process.exit(1);
}

const [server, browser] = await Promise.all([serve("dist/web"), launch()]);
try {
  for (const [name, make] of Object.entries(PARTS)) {
    if (wanted.length === 0 || wanted.includes(name)) await make(new Studio(browser, server.port));
  }
} finally {
  await browser.close();
  server.close();
}
