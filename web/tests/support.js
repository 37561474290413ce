// The unpacked ZIP under a sub-path, a page from another origin that frames it, and a browser to visit them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { launch, Player, TIMEOUT } from "../tools/browser.js";
import { serve } from "../tools/server.js";

// Software rendering pays for every pixel, so only the tests about pixel ratios use a high one.
export const DESKTOP = { viewport: { width: 800, height: 560 }, deviceScaleFactor: 0.4, reducedMotion: "reduce" };
export const PHONE = { viewport: { width: 320, height: 568 }, deviceScaleFactor: 0.6, hasTouch: true, isMobile: true, reducedMotion: "reduce" };
/** Red wins this 7×7 game with its last move. */
export const SHORT_GAME = "f6 e6 e5 d6 e7 g6 g7".split(" ");

export const site = {};
const servers = [];
let browser;

site.serve = async (folder, host) => servers[servers.push(await serve(folder, 0, host)) - 1];

before(async () => {
  site.root = mkdtempSync(join(tmpdir(), "qbf-"));
  site.folder = join(site.root, "html/1234");
  mkdirSync(site.folder, { recursive: true });
  execFileSync("unzip", ["-q", fileURLToPath(new URL("../../dist/qbf-web.zip", import.meta.url)), "-d", site.folder]);
  site.release = readdirSync(site.folder).find((name) => /^r\d+$/.test(name));
  browser = await launch();
  const [games, portal] = [await site.serve(site.root), await site.serve(site.root)];
  site.url = `http://127.0.0.1:${games.port}/html/1234/`;
  const page = `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
    <iframe src="${site.url}index.html" style="position:fixed;inset:0;width:100%;height:100%;border:0"></iframe>`;
  writeFileSync(join(site.root, "portal.html"), page);
  site.framed = `http://127.0.0.1:${portal.port}/portal.html`;
  site.thirdParty = `http://localhost:${portal.port}/portal.html`;
});

after(async () => {
  await browser.close();
  servers.forEach((server) => server.close());
  rmSync(site.root, { recursive: true });
});

/** A test in a fresh profile. A console error fails it, as does a request to any other site. */
export function scenario(name, { expectedErrors, ...options }, play) {
  test(name, async () => {
    const context = await browser.newContext({ serviceWorkers: "block", ...options });
    const errors = [];
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    context.on("weberror", (failure) => errors.push(String(failure.error())));
    context.on("request", (request) => /^(blob:)?http:\/\/(127\.0\.0\.1|localhost):/.test(request.url()) || errors.push(request.url()));
    const visit = async (url, page) => {
      page ??= await context.newPage();
      await page.goto(url);
      return new Player(page, page.frames().at(-1), options.hasTouch ?? false);
    };
    const open = async (url, page) => (await visit(url, page)).ready();
    const reload = async ({ page, touch }) => {
      await page.reload();
      return new Player(page, page.frames().at(-1), touch).ready();
    };
    try {
      await play({ context, visit, open, reload });
      assert.deepEqual(errors.filter((error) => !expectedErrors?.test(error)), []);
    } finally {
      await context.close();
    }
  });
}

export async function eventually(find, expected) {
  for (const start = Date.now(); Date.now() - start < TIMEOUT && String(await find()) !== String(expected); ) await sleep(100);
  assert.deepEqual(await find(), expected);
}

export async function hasMoves(player, moves) {
  await player.sees(new RegExp(`^${moves}$`), "#moves");
}

export async function paste(player, text) {
  await player.keys("r");
  await player.press("Paste");
  await player.frame.locator("#pasted").fill(text);
  await player.frame.locator("#open-pasted").click();
}

/** Plays the first open square on each turn until the game is over. */
export async function playToTheEnd(player) {
  for (;;) {
    await player.sees(/Your move|Place the root on any| beat |wants your root/, "#mirror");
    if (await player.button("Play on as Blue").count()) await player.press("Play on as Blue");
    await player.sees(/^Your move|^Place the root on any| beat /);
    if (/ beat /.test(await player.status())) return;
    const moves = await player.moves();
    await player.press(/, open$/);
    // A newcomer's first root needs no confirming.
    if (player.touch && moves) {
      await player.sees(/^Place/);
      assert.equal(await player.moves(), moves, "one tap counts once");
      await player.press(/^Confirm/);
    }
    await player.sees(new RegExp(`^${moves}.+`), "#moves");
  }
}

/** From the home screen to the computer's first move. */
export async function playsOn(player) {
  await player.keys("n");
  await player.press(/Seedling starts$/);
  await player.press("Start");
  await player.sees(/^\w+$/, "#moves");
}

export async function isExplained(player, message) {
  await player.sees(message, "#trouble");
  await player.frame.getByRole("button", { name: "Reload" }).waitFor();
}

export const loseContext = ({ frame }) =>
  frame.evaluate(() => {
    window.hasLostContext = true;
    document.querySelector("#game").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
  });

/** Waits for the reload that follows. */
export async function recovers(player) {
  await player.frame.waitForFunction(() => !window.hasLostContext, null, { polling: 100 });
  await player.ready();
}

/** For `addInitScript`. */
export function denyStorage() {
  const refuse = () => {
    throw new DOMException("denied", "SecurityError");
  };
  for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get: refuse });
}

/** A driven browser never hides a tab. This lets a test do what hiding does: stop its frames, and say so. */
export function makeHideable() {
  const request = requestAnimationFrame;
  const held = [];
  let isHidden = false;
  window.requestAnimationFrame = (draw) => request((time) => (isHidden ? held.push(draw) : draw(time)));
  Object.defineProperty(document, "hidden", { get: () => isHidden });
  Object.defineProperty(document, "visibilityState", { get: () => (isHidden ? "hidden" : "visible") });
  window.hide = (wanted) => {
    isHidden = wanted;
    document.dispatchEvent(new Event("visibilitychange"));
    held.splice(0).forEach((draw) => request(draw));
  };
}
