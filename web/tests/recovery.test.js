// The browser takes the graphics away.

import assert from "node:assert/strict";
import { denyStorage, DESKTOP, hasMoves, isExplained, loseContext, makeHideable, recovers, scenario, site } from "./support.js";

const hasReloaded = ({ frame }) => frame.evaluate(() => !window.hasLostContext);

/** Plays a move, and gives the game with the computer's reply. */
async function isAnswered(player) {
  const moves = await player.moves();
  await player.press(/, open$/);
  await player.sees(new RegExp(`^${moves} \\w+ \\w+$`), "#moves");
  return player.moves();
}

scenario("a lost context comes back by itself, though not while the tab is hidden", DESKTOP, async ({ context, open }) => {
  await context.addInitScript(makeHideable);
  const player = await open(`${site.url}#7:d4,d5`);
  await player.tap("d6");
  await hasMoves(player, "d4 d5 d6");
  await player.frame.evaluate(() => window.hide(true));
  await loseContext(player);
  await player.frame.locator("#cover").waitFor();
  await player.page.waitForTimeout(1000);
  assert.equal(await hasReloaded(player), false);
  await player.frame.evaluate(() => window.hide(false));
  await recovers(player);
  await player.tap("c4");
  await hasMoves(player, "d4 d5 d6 c4");
});

scenario("a frame with no storage keeps its game and its opponent, and never reloads in a loop", DESKTOP, async ({ context, open }) => {
  await context.addInitScript(denyStorage);
  const player = await open(site.framed);
  // A root near the edge can be won in four moves. From the centre, the game outlasts this test.
  await player.keys("n");
  await player.press("Start");
  await player.press(/^d4, /);
  await player.sees(/^d4 \w+$/, "#moves");
  const moves = await isAnswered(player);
  await loseContext(player);
  await recovers(player);
  await hasMoves(player, moves);

  await loseContext(player);
  await isExplained(player, /keeps taking the graphics away/);
  assert.equal(await hasReloaded(player), false);
  await player.frame.locator("#reload").click();
  await recovers(player);
  await hasMoves(player, moves);
  await isAnswered(player);
  await player.sees(/denies storage/);
});
