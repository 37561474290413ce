// Prints the sections of posters.html.

import { join } from "node:path";
import { KIT } from "./studio.js";

/** Each is named for its section. The banner is a PNG so that its ground is exactly the page’s colour. */
const POSTERS = [
  { file: "preview.jpg", scale: 1, quality: 86 },
  { file: "cover.png", scale: 1 },
  { file: "banner.png", scale: 1 },
  { file: "rules.jpg", scale: 1.5, quality: 88 },
  { file: "phones.jpg", scale: 1.125, quality: 82 },
  { file: "online.jpg", scale: 1.125, quality: 82 },
  { file: "languages.jpg", scale: 1.125, quality: 82 },
];

/**
 * @param {import("./studio.js").Studio} studio
 * @param {number} deviceScaleFactor
 */
export async function openPosters({ browser }, deviceScaleFactor) {
  const page = await browser.newPage({ deviceScaleFactor });
  await page.goto(new URL("posters.html", import.meta.url).href);
  await page.evaluate(() => document.fonts.ready);
  return page;
}

/** @param {import("./studio.js").Studio} studio */
export async function posters(studio) {
  for (const { file, scale, quality } of POSTERS) {
    const page = await openPosters(studio, scale);
    await page.locator(`#${file.split(".")[0]}`).screenshot({ path: join(KIT, file), quality });
    await page.close();
  }
}
