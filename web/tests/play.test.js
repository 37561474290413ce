import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { DESKTOP, hasMoves, paste, PHONE, playToTheEnd, scenario, SHORT_GAME, site } from "./support.js";

async function newGame(player, ...choices) {
  await player.press("New");
  for (const choice of [...choices, /^(Start|Abandon and start)$/]) await player.press(choice);
}

scenario("a whole game by mouse in a frame, with motion, and a reload", { ...DESKTOP, reducedMotion: "no-preference" }, async ({ open, reload }) => {
  let player = await open(site.framed);
  assert.equal(await player.frame.locator("#status").getAttribute("aria-live"), "polite");
  await newGame(player, "Board: 7×7");
  await player.tap("d4");
  await player.sees(/^d4 \w+$/, "#moves");
  const moves = await player.moves();
  player = await reload(player);
  await hasMoves(player, moves);
  await playToTheEnd(player);
  await player.press("Rematch");
  await player.sees(/switch to Red, or stay Blue/);
});

scenario("a whole game by touch on the smallest phone, in a frame", PHONE, async ({ open }) => {
  const player = await open(site.framed);
  const square = await player.button("e5, open").boundingBox();
  await player.press("New");
  await player.button("Start").waitFor();
  await player.tapAt(square.x + 5, square.y + 5);
  await player.press("Cancel");
  assert.match(await player.status(), /place the root on any square/, "no tap falls through a dialog");
  await newGame(player, "Board: 7×7", "Places the root: Human", "May switch: 1");
  await playToTheEnd(player);
  const state = await player.frame.evaluate(() => [scrollY, visualViewport.scale, document.activeElement.id]);
  assert.deepEqual(state, [0, 1, "game"], "no scroll, no zoom and no text field");
});

scenario("13×13 takes touches in both orientations at a pixel ratio of 3, with full-size buttons", { ...PHONE, deviceScaleFactor: 3 }, async ({ open }) => {
  const player = await open(`${site.url}#13:`);
  await player.tap("m13");
  await player.press("Confirm");
  await hasMoves(player, "m13");
  await player.page.setViewportSize({ width: 568, height: 320 });
  await player.frame.waitForFunction(() => document.querySelector("#mirror").lastChild.offsetTop < 320);
  await player.press("Switch to Red");
  await player.tap("l13");
  await player.tap("l13");
  await hasMoves(player, "m13 swap l13");
  for (const label of ["Undo", "Hint", "Record", "New", "More"]) {
    const { width, height } = await player.button(label).boundingBox();
    assert.ok(Math.min(width, height) > 43.9, label);
  }
});

scenario("undo drops Master's search, and the keyboard and a screen reader can play", DESKTOP, async ({ open }) => {
  const player = await open(`${site.url}#13:g7,g8`);
  await player.press(/^Player 2/);
  await player.press("Blue: 8");
  await player.keys("Escape", "ArrowUp", "ArrowUp");
  await player.sees(/g9 is open/, "#focus");
  await player.page.keyboard.press("Enter");
  await player.sees(/Master is thinking/);
  await player.keys("u");
  await player.page.waitForTimeout(2500);
  assert.equal(await player.moves(), "g7 g8");
  await player.button("f7, open").dispatchEvent("click");
  await player.sees(/Master played/);
  assert.equal(player.page.workers().length, 1);
});

scenario("records go in and out of a frame that has no clipboard permission", DESKTOP, async ({ open }) => {
  const player = await open(site.framed);
  await paste(player, "Size: 7\n1. d4 <b>d5</b> x9");
  await player.sees(/x9/);
  await player.press("Close");
  await paste(player, "> Size: 7\r\n> 1. D4 switch D5");
  await hasMoves(player, "d4 swap d5");

  await player.press("Record");
  await player.press("Copy");
  await player.sees(/on the clipboard/);
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.press("Save a file")]);
  assert.match(readFileSync(await download.path(), "utf8"), /Size: 7[^]*d4 swap d5/);
  await player.press("Share");
  assert.match(await player.frame.locator("#shared").inputValue(), /^Game: QBF/);
  await player.frame.locator("#close-share-box").click();
  await player.keys("Escape", "u");
  await hasMoves(player, "d4 swap");
  await player.keys("Control+v");
  await hasMoves(player, "d4 swap d5");

  await player.frame.locator("#file").setInputFiles({ name: "big.txt", mimeType: "text/plain", buffer: Buffer.alloc(3e6, "d4 ") });
  await player.sees(/MB/);
  assert.equal(await player.moves(), "d4 swap d5");
});

scenario("links open, ask before replacing, survive a reload and explain their faults", DESKTOP, async ({ open, reload }) => {
  let player = await open(`${site.url}#7:f6,e6`);
  await player.sees(/^Red to move/);
  await player.tap("e5");
  await hasMoves(player, "f6 e6 e5");
  player = await reload(player);
  await hasMoves(player, "f6 e6 e5");
  await player.press("Record");
  await player.press("Share");
  assert.equal(await player.frame.locator("#shared").inputValue(), `${site.url}#7:f6,e6,e5`);
  await player.frame.locator("#close-share-box").click();

  await player.page.goto(`${site.url}#9:e5,swap,d5`);
  await player.press("Keep my game");
  await player.page.goto(`${site.url}#9:e5,a1`);
  await player.sees(/Move 2.*a1.*touches no checker/);
  assert.equal(await player.moves(), "f6 e6 e5");
  await player.page.goto(`${site.url}#7:${SHORT_GAME}`);
  await player.sees(/wins as Red/);
});

scenario("when nothing moves, no frame is drawn", { ...DESKTOP, reducedMotion: "no-preference" }, async ({ open }) => {
  const player = await open(`${site.url}#7:d4,d5`);
  await player.tap("d6");
  await hasMoves(player, "d4 d5 d6");
  await player.frame.evaluate(() => {
    const request = requestAnimationFrame;
    window.lastFrame = performance.now();
    window.requestAnimationFrame = (draw) => ((window.lastFrame = performance.now()), request(draw));
  });
  await player.frame.waitForFunction(() => performance.now() - window.lastFrame > 3000, null, { polling: 200 });
});
