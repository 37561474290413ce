import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { DESKTOP, hasMoves, paste, PHONE, playToTheEnd, scenario, SHORT_GAME, site } from "./support.js";

scenario("a whole game by mouse in a frame, with motion, and a reload", { ...DESKTOP, reducedMotion: "no-preference" }, async ({ open, reload }) => {
  let player = await open(site.framed);
  assert.equal(await player.frame.locator("#status").getAttribute("aria-live"), "polite");
  await player.press("Play Seedling");
  await player.tap("d4");
  await player.sees(/^d4/, "#moves");
  player = await reload(player);
  await player.sees(/^d4/, "#moves");
  await playToTheEnd(player);
  await player.press("Rematch");
  await player.sees(/Switch to Red, or stay Blue/);
});

scenario("a whole game by touch on the smallest phone, in a frame", PHONE, async ({ open }) => {
  const player = await open(site.framed);
  await player.press("Play Seedling");
  const square = await player.button("d4, open").boundingBox();
  await player.keys("i");
  await player.tapAt(square.x + 5, square.y + 5);
  await player.press("Close");
  assert.equal(await player.moves(), "", "no tap falls through a dialog");
  await playToTheEnd(player);
  const state = await player.frame.evaluate(() => [scrollY, visualViewport.scale, document.activeElement.id]);
  assert.deepEqual(state, [0, 1, "game"], "no scroll, no zoom and no text field");
});

scenario("a double tap on Confirm does not answer the switch", PHONE, async ({ open }) => {
  const player = await open(`${site.url}#7:`);
  await player.tap("d4");
  const { x, y } = await player.button(/^Confirm/).boundingBox();
  // The page's clock stands still, so the taps are close together however slowly it draws.
  await player.frame.evaluate(() => ((now) => (performance.now = () => now))(performance.now() + 2000));
  for (let taps = 0; taps < 2; taps++) {
    await player.page.touchscreen.tap(x + 30, y + 20);
    await player.sees(/Switch to Red/);
    await player.settle();
  }
  assert.equal(await player.moves(), "d4");
});

scenario("Back closes a dialog, then leaves a screen, then leaves the site", DESKTOP, async ({ open }) => {
  const player = await open(site.url);
  await player.press("Play Seedling");
  await player.press("More");
  await player.button("Settings").waitFor();
  await player.page.goBack();
  await player.button("Hint").waitFor();
  // By now the game is asleep, and Back has to wake it.
  await player.page.waitForTimeout(1500);
  await player.page.goBack();
  await player.button(/ Seedling$/).waitFor();

  await player.press("You");
  await player.press("Play");
  await player.frame.waitForFunction(() => history.state.steps === 0);
  await player.page.goBack();
  assert.equal(player.page.url(), "about:blank");
});

scenario("Tab goes through the buttons and says when it has left the game, and the browser's zoom is left alone", DESKTOP, async ({ open }) => {
  const player = await open(`${site.url}#7:d4,d5`);
  const reached = [];
  while (await player.frame.locator("#away").isHidden()) {
    assert.ok(reached.length < 40, `Tab never leaves: ${reached}`);
    await player.keys("Tab");
    reached.push(await player.frame.locator("#focus").textContent());
  }
  assert.ok(["Home", "Undo", "More"].every((label) => reached.includes(label)), String(reached));
  await player.tapAt(100, 100);
  await player.frame.locator("#away").waitFor({ state: "hidden" });
  const zoom = (canvas) => [canvas.dispatchEvent(new WheelEvent("wheel", { ctrlKey: true, cancelable: true })), getComputedStyle(canvas).touchAction];
  assert.deepEqual(await player.frame.locator("#game").evaluate(zoom), [true, "pinch-zoom"]);
});

scenario("13×13 takes touches in both orientations at a pixel ratio of 3, with full-size buttons", { ...PHONE, deviceScaleFactor: 3 }, async ({ open }) => {
  const player = await open(`${site.url}#13:`);
  await player.tap("m13");
  await player.press(/^Confirm/);
  await hasMoves(player, "m13");
  await player.page.setViewportSize({ width: 568, height: 320 });
  await player.frame.waitForFunction(() => [...document.querySelectorAll("#mirror > *")].some((node) => node.offsetLeft > 320));
  await player.press("Switch to Red");
  await player.tap("l13");
  await player.tap("l13");
  await hasMoves(player, "m13 swap l13");
  for (const label of ["Home", "Undo", "Hint", "More"]) {
    const { width, height } = await player.button(label).boundingBox();
    assert.ok(Math.min(width, height) > 43.9, label);
  }
});

scenario("undo drops Master's search, and the keyboard and a screen reader can play", DESKTOP, async ({ open }) => {
  const player = await open(`${site.url}#13:g7,g8`);
  await player.press("Change who plays Blue");
  await player.press("Who plays Blue: Master");
  await player.keys("Escape", "ArrowUp", "ArrowUp");
  await player.sees(/g9 is a bud/, "#focus");
  await player.page.keyboard.press("Enter");
  await player.sees(/Master is thinking/);
  await player.keys("u");
  await player.page.waitForTimeout(2500);
  assert.equal(await player.moves(), "g7 g8");
  await player.activate("f7, open");
  await hasMoves(player, "g7 g8 f7 \\w+");
  assert.equal(player.page.workers().length, 1);
});

scenario("records go in and out of a frame that has no clipboard permission", DESKTOP, async ({ open }) => {
  const player = await open(site.framed);
  await paste(player, "Size: 7\n1. d4 <b>d5</b> x9");
  await player.sees(/x9/);
  await player.press("Close");
  await paste(player, "> Size: 7\r\n> 1. D4 switch D5");
  await hasMoves(player, "d4 swap d5");

  await player.keys("r");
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

scenario("links open beside other games, survive a reload and explain their faults", DESKTOP, async ({ open, reload }) => {
  let player = await open(`${site.url}#7:f6,e6`);
  await player.sees(/^Red to move/);
  await player.tap("e5");
  await hasMoves(player, "f6 e6 e5");
  player = await reload(player);
  await hasMoves(player, "f6 e6 e5");
  await player.keys("r");
  await player.press("Share");
  assert.equal(await player.frame.locator("#shared").inputValue(), `${site.url}#7:f6,e6,e5`);
  await player.frame.locator("#close-share-box").click();

  await player.page.goto(`${site.url}#9:e5,swap,d5`);
  await hasMoves(player, "e5 swap d5");
  await player.page.goto(`${site.url}#_=_`);
  await player.page.goto(`${site.url}#9:e5,a1`);
  await player.sees(/Move 2.*a1.*touches no checker/);
  await player.page.goto(`${site.url}#7:${SHORT_GAME}`);
  await player.sees(/Player 1 beat Player 2/);
  await player.press("Home");
  await player.button(/7×7 · 3 moves/).waitFor();
  await player.button(/9×9 · 3 moves/).waitFor();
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

scenario("the mirror keeps each element with its button, so that a screen reader keeps its place", DESKTOP, async ({ open }) => {
  const player = await open(`${site.url}#7:d4,d5`);
  const elements = [await player.button("Undo").elementHandle(), await player.button("c4, open").elementHandle()];
  await player.tap("d3");
  await hasMoves(player, "d4 d5 d3");
  const labels = elements.map((element) => element.evaluate((node) => node.isConnected && node.textContent));
  assert.deepEqual(await Promise.all(labels), ["Undo", "c4, open"]);
});

scenario("a game's tree is sent as a picture where the browser can send one, and saved where it cannot", DESKTOP, async ({ open }) => {
  const player = await open(`${site.url}#7:${SHORT_GAME}`);
  const share = async () => {
    await player.press("Share");
    await player.press(/^A picture/);
  };
  await player.frame.evaluate(() => {
    navigator.canShare = () => !window.sent;
    navigator.share = async ({ files: [file] }) => (window.sent = [file.type, (await createImageBitmap(file)).width > 500]);
  });
  await share();
  assert.deepEqual(await (await player.frame.waitForFunction(() => window.sent)).jsonValue(), ["image/png", true]);
  const [download] = await Promise.all([player.page.waitForEvent("download"), share()]);
  assert.match(download.suggestedFilename(), /\.png$/);
  assert.equal(readFileSync(await download.path()).toString("latin1", 1, 4), "PNG");
});
