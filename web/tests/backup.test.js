import assert from "node:assert/strict";
import { DESKTOP, hasMoves, scenario, site } from "./support.js";

scenario("Safari's frame says once that it forgets, and a backup brings the game back", DESKTOP, async ({ context, open, reload }) => {
  await context.addInitScript(() => {
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
    if (navigator.storage) navigator.storage.persist = async () => (window.hasAskedToPersist = true);
  });
  let player = await open(site.framed);
  await player.frame.evaluate(() => (location.hash = "7:f6,e6,e5,d6,e7,g6"));
  await hasMoves(player, "f6 e6 e5 d6 e7 g6");
  await player.press(/^This browser forgets/);
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.press("Save a backup")]);
  assert.match(download.suggestedFilename(), /^qbf-backup-\d{4}-\d\d-\d\d\.txt$/);
  await player.press("Close");
  await player.sees(/^(?!.*This browser)/, "#mirror");

  // As when the browser closes.
  await player.frame.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()));
  player = await reload(player);
  await player.press(/^This browser forgets/);
  await player.press("Load a backup");
  await player.frame.locator("#file").setInputFiles(await download.path());
  await player.sees(/The backup is loaded/, "#mirror");
  await player.press("Close");
  await player.activate(/^Player 1 v Player 2/);
  await player.tap("g7");
  await player.frame.waitForFunction(() => window.hasAskedToPersist);
});
