// Renders the icon's PNG files from its SVG.

import { readFileSync } from "node:fs";

/** @param {import("./studio.js").Studio} studio */
export async function icon({ browser }) {
  const page = await browser.newPage();
  await page.setContent(`<body style="margin: 0">${readFileSync("assets/icon/icon.svg", "utf8")}`);
  for (const side of [192, 512]) {
    await page.setViewportSize({ width: side, height: side });
    await page.screenshot({ path: `assets/icon/icon-${side}.png`, omitBackground: true });
  }
  await page.close();
}
