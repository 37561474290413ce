import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { DESKTOP, hasMoves, makeHideable, PHONE, scenario, SHORT_GAME, site } from "./support.js";

scenario("a lesson is played by touch, and a reload returns to it", { ...PHONE, viewport: { width: 360, height: 640 } }, async ({ open, reload }) => {
  let player = await open(site.framed);
  await player.press(/^New to QBF/);
  for (const square of ["d4", "c4"]) {
    await player.tap(square);
    await player.press(/^Confirm/);
    await player.sees(/^That’s it/);
    await player.press("Next");
  }
  await player.sees(/^Tap an empty square that touches/);
  player = await reload(player);
  await player.tap("e4");
  await player.press("Next lesson");
  await player.sees(/Parents and children/, "#mirror");
});

scenario("a review opens at the turning point, is stepped through and retried, and the tree follows the board", DESKTOP, async ({ open }) => {
  const player = await open(`${site.url}#7:a2,b2,c2,b3,d2,e2,b4,a1`);
  await player.press("Review");
  await player.sees(/This is where the game turned.*could have won with b1/);
  await player.keys("Home");
  await hasMoves(player, "");
  const graph = await player.button(/^Graph of who was winning/).boundingBox();
  await player.tapAt(graph.x + graph.width - 4, graph.y + graph.height / 2);
  await player.sees(/Blue won/);

  await player.keys("f");
  await player.press(/^b2: OR/);
  await player.sees(/b2 is Red’s/);
  await player.press("Close the tree view");

  await player.keys("v");
  await player.press("Retry");
  await player.sees(/Find a better move.*played b3/);
  while (!/played b4/.test(await player.status())) {
    await player.press("Skip");
    await player.sees(/Find a better move/);
  }
  await player.tap("b1");
  await player.sees(/Well found/);
});

scenario("a review goes on while no frame is drawn, as in a hidden tab", DESKTOP, async ({ context, open }) => {
  await context.addInitScript(makeHideable);
  const player = await open(`${site.url}#${readFileSync(new URL("../../docs/showcase/game.txt", import.meta.url), "utf8").trim()}`);
  await player.frame.evaluate(() => {
    const post = Worker.prototype.postMessage;
    window.jobs = 0;
    Worker.prototype.postMessage = function (message) {
      // The worker's files may still be on their way to it, before the key has been read.
      if (message.job && ++window.jobs === 1) window.hide(true);
      post.call(this, message);
    };
  });
  await player.page.keyboard.press("v");
  await player.frame.waitForFunction(() => window.jobs > 30, null, { polling: 100 });
  await player.frame.evaluate(() => window.hide(false));
  await player.sees(/This is where the game turned/);
});

scenario("an analysis takes a note from the page's own text box, and a reload returns to it", DESKTOP, async ({ open, reload }) => {
  let player = await open(site.url);
  await player.press("More");
  await player.press("Analysis");
  await player.press("Start from an empty board: 7×7");
  await player.sees(/d4: win/, "#mirror");
  await player.tap("d4");
  await player.press("Note");
  await player.frame.locator("#text").fill("<b>the centre</b>");
  await player.frame.locator("#save-text").click();
  await player.sees(/Note: <b>the centre<\/b>/);
  player = await reload(player);
  await player.sees(/Note: <b>the centre<\/b>/);
});

scenario("Back with the note box open stays on the screen, and asks before it loses the draft", DESKTOP, async ({ open }) => {
  const player = await open(`${site.url}#7:${SHORT_GAME}`);
  const field = player.frame.locator("#text");
  await player.press("Review");
  await player.button("Summary").waitFor();
  await player.keys("w");
  await field.fill("half a thought");
  await player.page.goBack();
  await player.press("Keep writing");
  await field.waitFor();
  assert.equal(await field.inputValue(), "half a thought");
  await player.keys("Escape");
  await player.press("Save");
  await player.sees(/Note: half a thought/);

  await player.keys("w");
  await field.waitFor();
  await player.page.goBack();
  await field.waitFor({ state: "hidden" });
  await player.settle();
  await player.button("Summary").waitFor();
  await player.frame.waitForFunction(() => history.state.steps === 2);
  await player.page.goBack();
  await player.button("Rematch").waitFor();
});

scenario("a puzzle is solved and remembered, and the unfinished game survives it", DESKTOP, async ({ open, reload }) => {
  let player = await open(`${site.url}#7:d4,d5`);
  await player.keys("z");
  await player.activate(/^Gentle · 0 of/);
  await player.sees(/to move and win/);
  player = await reload(player);

  // Tries each open square until one keeps the win.
  for (let tried = 0; !/Solved/.test(await player.status()); ) {
    const [moves, squares] = [await player.moves(), await player.frame.getByRole("button", { name: /, open$/ }).allTextContents()];
    assert.ok(tried < squares.length, "some move must still win");
    await player.press(squares[tried]);
    await player.sees(new RegExp(`^${moves} `), "#moves");
    await player.sees(/Solved|Keep going|move loses/);
    tried = /move loses/.test(await player.status()) ? tried + 1 : 0;
    if (tried === 0) continue;
    await player.press("Try again");
    await hasMoves(player, moves);
  }
  await player.press("Back");
  await player.button(/^Gentle · 1 of/).waitFor();
  await player.press("Play");
  await player.activate(/^Player 1 v Player 2/);
  await hasMoves(player, "d4 d5");
});
