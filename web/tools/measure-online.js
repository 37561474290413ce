// Measures online play between two pages of dist/web, through a relay on this machine. See docs/protocol.md.

import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { launch, Player } from "./browser.js";
import { startRelay } from "./relay.js";
import { serve } from "./server.js";

const MOVES = "e5 e6 e4 e7 e3 e8 d5 c5 f5 g5 b5".split(" ");
const IDLE_SECONDS = 20;

const folder = fileURLToPath(new URL("../../dist/web", import.meta.url));
const [relay, server, browser] = await Promise.all([startRelay(), serve(folder), launch()]);

async function open(fragment = "") {
  const page = await browser.newPage({ viewport: { width: 800, height: 560 }, deviceScaleFactor: 0.4, reducedMotion: "reduce", serviceWorkers: "block" });
  await page.goto(`http://127.0.0.1:${server.port}/?relay=${relay.url}#${fragment}`);
  // Notes the time of the last tap, and of the last change to the moves.
  await page.evaluate(() => {
    const { dataset } = document.body;
    addEventListener("pointerup", () => (dataset.tapped = String(Date.now())), { capture: true });
    new MutationObserver(() => (dataset.moved = String(Date.now()))).observe(/** @type {Node} */ (document.getElementById("moves")), { childList: true });
  });
  return new Player(page, page.mainFrame(), false).ready();
}

/** @type {(player: Player, what: string) => Promise<number>} */
const timeOf = async ({ page }, what) => Number(await page.getAttribute("body", `data-${what}`));

try {
  const host = await open();
  for (const label of [/^Invite a friend/, "Invite"]) await host.press(label);
  await host.sees(/^qbf-invite/, "#invite");
  const guest = await open((await host.page.textContent("#invite")) ?? "");
  await guest.press("Join");

  const delays = [];
  for (const [index, square] of MOVES.entries()) {
    const [mover, friend] = index % 2 ? [guest, host] : [host, guest];
    await mover.button("Greet").waitFor();
    await mover.tap(square);
    await friend.sees(new RegExp(`${square}$`), "#moves");
    await mover.sees(/Your move was seen/);
    delays.push((await timeOf(friend, "moved")) - (await timeOf(mover, "tapped")));
    await sleep(500);
  }
  delays.sort((a, b) => a - b);
  console.log(`From a tap to the friend's frame: median ${delays[delays.length >> 1]} ms, of ${delays.join(" ")}`);

  // A relay's time to answer ends with one last frame.
  await sleep(16_000);
  const session = await host.page.context().newCDPSession(host.page);
  await session.send("Performance.enable");
  const busy = async () => (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")?.value ?? NaN;
  const before = await busy();
  await sleep(IDLE_SECONDS * 1000);
  console.log(`The page's main thread in ${IDLE_SECONDS} s of waiting: ${Math.round(((await busy()) - before) * 1000)} ms`);
} finally {
  server.close();
  await Promise.all([relay.kill(), browser.close()]);
}
