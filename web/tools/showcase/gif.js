// Sets the film beside its captions, as play.gif.

import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { FILM, FRAME_MILLIS, frameFile, LENGTHS } from "./film.js";
import { openPosters } from "./posters.js";
import { KIT } from "./studio.js";

/** itch.io's limit for a picture. */
const MOST_BYTES = 3_000_000;
/** The tree shows briefly at the start, for whatever shows only the first frame, and for longer at the end. */
const [FIRST_MILLIS, LAST_MILLIS] = [700, 1800];

/** The frame on which a move is played. @param {number} move */
const startOf = (move) => LENGTHS.slice(0, move).reduce((sum, length) => sum + length, 0);

const FRAMES = startOf(LENGTHS.length);
const WIN = LENGTHS.length - 1;
/** The frame on which each caption lights up. The last waits for the tree. */
const CUES = [0, startOf(2), startOf(WIN - 1), startOf(WIN) + 62];

const PALETTE = join(FILM, "palette.gif");

/** @param {number} caption */
const stageFile = (caption) => join(FILM, `stage-${caption}.png`);

/** @param {import("./studio.js").Studio} studio */
async function printStages(studio) {
  const page = await openPosters(studio, 1);
  for (const caption of CUES.keys()) {
    await page.locator("#stage li").evaluateAll((steps, lit) => {
      steps.forEach((step, index) => step.classList.toggle("lit", index === lit));
    }, caption);
    await page.locator("#stage").screenshot({ path: stageFile(caption) });
  }
  await page.close();
}

/** One palette for every frame keeps what does not move from flickering. It samples the board, the tree and the fade between them. */
function choosePalette() {
  const samples = [startOf(8), startOf(WIN) - 1, startOf(WIN) + 30, startOf(WIN) + 67, FRAMES - 1].map(frameFile);
  execFileSync("convert", [stageFile(0), ...samples, "-background", "#0c1619", "-append", "+dither", "-colors", "255", "-unique-colors", PALETTE]);
}

/** @param {number} frame */
function compose(frame) {
  const [stage, file] = [stageFile(CUES.filter((cue) => cue <= frame).length - 1), join(FILM, `${frame}.gif`)];
  const board = [frameFile(frame), "-gravity", "east", "-geometry", "+16+0", "-composite"];
  execFileSync("convert", [stage, ...board, "+dither", "-remap", PALETTE, file]);
  return file;
}

/** @param {import("./studio.js").Studio} studio */
export async function gif(studio) {
  await printStages(studio);
  choosePalette();
  const frames = Array.from({ length: FRAMES }, (_, frame) => compose(frame));
  const [win, file] = [frames[FRAMES - 1], join(KIT, "play.gif")];
  const reel = [`-d${FIRST_MILLIS / 10}`, win, `-d${FRAME_MILLIS / 10}`, ...frames, `-d${LAST_MILLIS / 10}`, win];
  execFileSync("gifsicle", ["-O3", "--lossy=30", "--loopcount", ...reel, "-o", file]);
  if (statSync(file).size > MOST_BYTES) throw new Error(`${file} is too large for itch.io`);
}
