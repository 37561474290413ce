import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { askWorker } from "../tools/browser.js";
import { denyStorage, DESKTOP, eventually, hasMoves, isExplained, playsOn, scenario, site } from "./support.js";

const stored = (player) => player.frame.evaluate(() => ({ ...localStorage }));

scenario("a third-party frame plays, and either keeps the game or says that it cannot", DESKTOP, async ({ open }) => {
  const player = await open(site.thirdParty);
  await playsOn(player);
  const isKept = await stored(player).then((items) => "qbf.games" in items, () => false);
  assert.equal(/denies storage/.test(await player.status()), !isKept);
});

scenario("with storage denied, a link's address keeps the moves", DESKTOP, async ({ context, open, reload }) => {
  await context.addInitScript(denyStorage);
  const player = await open(`${site.url}#7:d4,d5`);
  await player.sees(/denies storage/);
  await player.tap("d6");
  await hasMoves(player, "d4 d5 d6");
  await hasMoves(await reload(player), "d4 d5 d6");
});

scenario("with storage full, play goes on, other games' data stays, and saving is tried again", DESKTOP, async ({ open }) => {
  const player = await open(site.framed);
  await player.frame.evaluate(() => {
    for (let size = 1 << 22, key = 0; size > 0; ) {
      try {
        localStorage.setItem(`other${key++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  const keys = () => player.frame.evaluate(() => Object.keys(localStorage).sort());
  const before = await keys();
  await playsOn(player);
  await player.sees(/Not saving. Storage is full/);
  assert.deepEqual(await keys(), before);

  await player.frame.evaluate(() => localStorage.removeItem("other0"));
  await player.sees(/^(?!.*Not saving)/);
  assert.ok("qbf.games" in (await stored(player)), "it saves as soon as there is room");
});

scenario("damaged and newer data is announced and left alone, until the damage is set aside", DESKTOP, async ({ context, open }) => {
  const items = { "qbf.games": "{not json", "qbf.settings": JSON.stringify('{"version":99}') };
  await context.addInitScript((items) => location.pathname.endsWith("index.html") && Object.assign(localStorage, items), items);
  const player = await open(site.framed);
  await playsOn(player);
  await player.keys("o");
  await player.sees(/Not saving.*games.*left as it is/);
  const kept = await stored(player);
  assert.deepEqual(kept, { ...kept, ...items });

  await player.press(/^Not saving/);
  await player.press("Set it aside");
  await player.sees(/kept as qbf-damaged.*settings.*newer/);
  const after = await stored(player);
  assert.ok(Object.entries(after).some(([key, value]) => key.startsWith("qbf-damaged") && value.includes("{not json")));
  assert.ok("qbf.games.index" in after && after["qbf.settings"] === items["qbf.settings"]);
});

scenario("what the first release saved opens on its game", DESKTOP, async ({ context, open }) => {
  const sample = JSON.parse(readFileSync(new URL("../../tests/data/saves/version-1.json", import.meta.url), "utf8"));
  const items = Object.fromEntries(Object.entries(sample).map(([key, value]) => [`qbf.${key}`, JSON.stringify(JSON.stringify(value))]));
  await context.addInitScript((items) => location.protocol === "http:" && Object.assign(localStorage, items), items);
  const player = await open(site.url);
  await player.press("Redo");
  await hasMoves(player, "e5 swap d5 c5");
});

scenario("two tabs follow each other's moves, and both go on saving", DESKTOP, async ({ open, reload }) => {
  const [first, second] = [await open(`${site.url}#7:d4,d5`), await open(site.url)];
  await first.tap("d6");
  await hasMoves(second, "d4 d5 d6");
  await second.tap("c4");
  await hasMoves(first, "d4 d5 d6 c4");
  await first.tap("b4");
  await hasMoves(await reload(first), "d4 d5 d6 c4 b4");
});

scenario("each of two tabs reloads to its own screen", DESKTOP, async ({ open, reload }) => {
  const first = await open(`${site.url}#7:d4,d5`);
  const second = await open(`${site.url}#9:e5,e6`);
  await hasMoves(second, "e5 e6");
  await hasMoves(await reload(first), "d4 d5");
  await first.keys("z");
  await first.button(/^Daily puzzle/).waitFor();
  await hasMoves(await reload(second), "e5 e6");
});

scenario("play goes on if the worker cannot start", DESKTOP, async ({ context, open }) => {
  await context.addInitScript(() => (window.Worker = undefined));
  await playsOn(await open(site.framed));
});

scenario("play goes on if the worker's module is refused, as by a browser with no SIMD", DESKTOP, async ({ context, open }) => {
  await context.route("**/engine.wasm*", (route) => route.fulfill({ body: "invalid" }));
  const player = await open(site.url);
  await playsOn(player);
  assert.equal(player.page.workers().length, 0);
});

scenario("play goes on while the engine's weights are stuck on their way", DESKTOP, async ({ context, open }) => {
  await context.route("**/weights.bin*", () => {});
  await playsOn(await open(site.url));
});

scenario("a worker that starts late is passed over, and used once it is there", DESKTOP, async ({ context, open }) => {
  let arrive;
  const arrival = new Promise((resolve) => (arrive = resolve));
  await context.route("**/engine.wasm*", (route) => arrival.then(() => route.continue()));
  const { page } = await open(site.url);
  // The wait for the worker is counted in ticks, and this once they come quickly.
  await page.evaluate(() => {
    const real = setInterval;
    window.setInterval = (tick) => ((window.setInterval = real), real(tick, 10));
  });
  assert.equal(await page.evaluate(askWorker), undefined);
  arrive();
  await eventually(() => page.evaluate(askWorker).then(Boolean), true);
});

scenario("play goes on if the worker dies without a word", DESKTOP, async ({ open }) => {
  const player = await open(site.url);
  await playsOn(player);
  await player.page.workers()[0].evaluate(() => void setTimeout(close));
  await player.press(/, open$/);
  await player.sees(/^\w+( \w+){2}$/, "#moves");
});

for (const file of ["main.js", "host.js", "qbf_bg.wasm"]) {
  scenario(`a failed download of ${file} is explained`, { ...DESKTOP, expectedErrors: /Failed to load/ }, async ({ context, visit }) => {
    await context.route(`**/${file}*`, (route) => route.fulfill({ status: 403 }));
    await isExplained(await visit(site.framed), /could not be downloaded/);
  });
}

scenario("no WebGL2 is explained", DESKTOP, async ({ context, visit }) => {
  await context.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await isExplained(await visit(site.framed), /needs WebGL2/);
});

scenario("a panic is explained", { ...DESKTOP, expectedErrors: /unreachable|borrow/ }, async ({ open }) => {
  const player = await open(site.framed);
  // bevy_pkv panics if storage is taken away just after the page has found it there.
  await player.frame.evaluate(() => {
    const storage = localStorage;
    let looks = 0;
    Object.defineProperty(window, "localStorage", { get: () => (looks++ ? null : storage) });
  });
  await player.press("Play Seedling");
  await isExplained(player, /went wrong inside the game/);
});

scenario("a surface past WebGL's limit is shrunk to fit, and taps still land", { ...DESKTOP, viewport: { width: 1100, height: 320 }, deviceScaleFactor: 2 }, async ({ context, open }) => {
  await context.addInitScript(() => {
    const { getParameter } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      return name === this.MAX_TEXTURE_SIZE ? 2048 : getParameter.call(this, name);
    };
  });
  const player = await open(`${site.url}#9:`);
  assert.ok((await player.frame.locator("#game").evaluate((canvas) => canvas.width)) <= 2048);
  await player.tap("i1");
  await player.sees(/^i1/, "#moves");
});
