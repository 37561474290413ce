// Captures the itch.io kit in docs/showcase from the build in dist/web. `scripts/showcase` runs it.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launch, Player } from "./browser.js";
import { serve } from "./server.js";

const KIT = "docs/showcase";
const [SIZE, LIST] = readFileSync(join(KIT, "game.txt"), "utf8").trim().split(":");
const MOVES = LIST.split(",");
const MIDGAME = 24;
const DESKTOP = { viewport: { width: 1280, height: 800 } };
const PHONE = { viewport: { width: 390, height: 800 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

const [server, browser] = await Promise.all([serve("dist/web"), launch()]);

/**
 * @param {number} moves How much of the game to open.
 * @param {import("playwright-core").BrowserContextOptions} options
 */
async function open(moves, options) {
  const page = await browser.newPage({ serviceWorkers: "block", reducedMotion: "reduce", ...options });
  await page.goto(`http://127.0.0.1:${server.port}/#${SIZE}:${MOVES.slice(0, moves)}`);
  return new Player(page, page.mainFrame(), options.hasTouch ?? false).ready();
}

/**
 * @param {Player} player
 * @param {string} name
 */
async function shoot(player, name) {
  await player.page.mouse.move(1, 1);
  await player.settle();
  await player.page.screenshot({ path: join(KIT, `${name}.jpg`), quality: 90 });
}

/** @param {Player} player */
async function faceMaster(player) {
  await player.press(/^Player 2/);
  await player.press("Blue: Master");
  await player.press("Close");
}

async function screenshots() {
  const player = await open(MIDGAME, DESKTOP);
  await faceMaster(player);
  await player.press("Confirm moves");
  await player.tap(MOVES[MIDGAME]);
  await shoot(player, "play");
  await player.keys("Escape", "f");
  await player.tap(MOVES[2]);
  await shoot(player, "tree");
  await player.keys("f", "t", "4");
  await shoot(player, "tutorial");
  await player.keys("q", "q");
  await shoot(player, "home");
  await player.page.close();

  const reviewer = await open(MOVES.length, DESKTOP);
  await reviewer.press("Review");
  await reviewer.sees(/Graph of Red’s chances(?!, still)/, "#mirror");
  await shoot(reviewer, "review");
  await reviewer.page.close();

  const phone = await open(MIDGAME, PHONE);
  await faceMaster(phone);
  await phone.tap(MOVES[MIDGAME]);
  await shoot(phone, "phone");
  await phone.page.close();
}

async function cover() {
  const { page } = await open(MIDGAME + 4, DESKTOP);
  const clip = (await page.getByText("Board", { exact: true }).boundingBox()) ?? undefined;
  const board = (await page.screenshot({ clip })).toString("base64");
  await page.close();
  const font = readFileSync("assets/fonts/Inter-SemiBold.otf").toString("base64");
  const canvas = await browser.newPage({ viewport: { width: 630, height: 500 } });
  await canvas.setContent(`<style>@font-face { font-family: Title; src: url(data:font/otf;base64,${font}) }</style>
    <body style="margin:0;height:500px;overflow:hidden;color:#f1e7d3;font-family:Title;background:radial-gradient(circle at 25% 20%,#463a31,#201a17 75%)">
    <img src="data:image/png;base64,${board}" style="position:fixed;left:232px;top:28px;width:450px;border-radius:9px;rotate:6deg;box-shadow:0 14px 40px #000">
    <div style="position:fixed;left:24px;top:120px;width:200px">
      <div style="font-size:86px;line-height:1;letter-spacing:3px">QBF</div>
      <div style="font-size:23px;margin:14px 0 22px;color:#e9c25a">Grow a tree.<br>Claim its root.</div>
      <div style="font-size:17px;color:#bdae96">a game by<br>Mark Steere</div>
    </div>`);
  await canvas.evaluate(() => document.fonts.ready);
  await canvas.screenshot({ path: join(KIT, "cover.png") });
  await canvas.close();
}

/** The game's last moves. The page's clock is stepped by hand, so no frame is lost however slowly it draws. */
async function animation() {
  const [SHOWN, STEP_MILLIS] = [6, 60];
  const player = await open(MOVES.length - SHOWN, { viewport: { width: 840, height: 540 }, reducedMotion: "no-preference" });
  const folder = mkdtempSync(join(tmpdir(), "qbf-"));
  let [now, frames] = [await player.page.evaluate(() => performance.now() + 10_000), 0];
  const advance = () => player.page.evaluate((time) => void (performance.now = () => time), (now += STEP_MILLIS));
  await advance();
  for (const [index, square] of MOVES.slice(-SHOWN).entries()) {
    await player.tap(square);
    await player.page.mouse.move(1, 1);
    for (let step = 0; step < (index === SHOWN - 1 ? 44 : 16); step++) {
      await advance();
      await player.settle();
      await player.page.screenshot({ path: join(folder, `${1000 + frames++}.png`) });
    }
  }
  // One palette, from the first frame and the last, keeps what does not move from flickering.
  const [palette, last] = [join(folder, "palette.gif"), join(folder, `${999 + frames}.png`)];
  execFileSync("convert", [join(folder, "1000.png"), last, "-append", "+dither", "-colors", "255", "-unique-colors", palette]);
  execFileSync("mogrify", ["+dither", "-remap", palette, "-format", "gif", join(folder, "*.png")]);
  const reel = ["-delay", String(STEP_MILLIS / 10), join(folder, "1*.gif"), "(", "+clone", "-set", "delay", "150", ")"];
  execFileSync("convert", [...reel, "-layers", "optimize-frame", "-layers", "optimize-transparency", "-loop", "0", join(KIT, "play.gif")]);
  rmSync(folder, { recursive: true });
}

const wanted = process.argv.slice(2);
for (const part of [screenshots, cover, animation]) {
  if (wanted.length === 0 || wanted.includes(part.name)) await part();
}
await browser.close();
server.close();
