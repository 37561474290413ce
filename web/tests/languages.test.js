// Languages, their fonts, and typing through an input method.

import assert from "node:assert/strict";
import { readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { ITCH } from "../tools/server.js";
import { messages, TAGS } from "../tools/words.js";
import { denyStorage, DESKTOP, eventually, loseContext, recovers, scenario, SHORT_GAME, site } from "./support.js";

const IDS = ["page-", "more", "language"];
const WORDS = Object.fromEntries(TAGS.map((tag) => [tag, { ...messages("en", ...IDS), ...messages(tag, ...IDS) }]));

const urlOf = (server) => `http://127.0.0.1:${server.port}/`;
const fetched = (server) => server.sent.map(({ path }) => basename(path, ".br")).filter((name) => /\.(json|txt|otf)$/.test(name)).sort();

async function speaks(player, tag) {
  await player.button(WORDS[tag].more).waitFor({ state: "attached" });
  const ofPage = () => [document.documentElement.lang, document.title, document.querySelector("#game").ariaLabel];
  await eventually(() => player.page.evaluate(ofPage), [tag, WORDS[tag]["page-title"], WORDS[tag]["page-canvas"]]);
}

async function choose(player, from, to) {
  await player.activate(WORDS[from].language);
  await player.activate(WORDS[to]["language-name"]);
}

/** For `addInitScript`: notes each text that the loading page has shown, and each that the game has. */
function noteTexts() {
  window.texts = new Set();
  const note = () => {
    const pitch = document.querySelector("#pitch");
    if (pitch && getComputedStyle(pitch).visibility === "visible") window.texts.add(pitch.textContent);
    for (const button of document.querySelectorAll("#mirror > *")) window.texts.add(button.textContent);
  };
  new MutationObserver(note).observe(document, { childList: true, subtree: true, attributes: true });
}

test("itch.io's host sends 60 kB at most for a language, or 400 kB with its font", (report) => {
  const folder = join(site.folder, site.release);
  for (const tag of TAGS.filter((tag) => tag !== "en")) {
    const sent = readdirSync(folder).filter((name) => name.startsWith(`${tag}.`) && /\.(br|json)$/.test(name));
    const bytes = (names) => names.reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);
    const words = bytes(sent.filter((name) => !name.includes(".otf")));
    report.diagnostic(`${tag}: ${words} bytes of words, ${bytes(sent)} with its font`);
    assert.ok(words > 0 && words <= 60_000 && bytes(sent) <= 400_000, tag);
  }
});

scenario("the browser's language is there from the first paint, and offline", { ...DESKTOP, serviceWorkers: "allow" }, async ({ context, open, reload }) => {
  const server = await site.serve(site.folder, ITCH);
  await context.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["tlh", "ja-JP", "en"] }));
  await context.addInitScript(noteTexts);
  let player = await open(urlOf(server));
  await speaks(player, "ja");
  const texts = await player.page.evaluate(() => [...window.texts]);
  const shows = (tag) => ["page-pitch", "more"].map((id) => texts.includes(WORDS[tag][id]));
  assert.deepEqual([shows("ja"), shows("en")], [[true, true], [false, false]]);
  assert.deepEqual(fetched(server), ["ja.bold.otf", "ja.json", "ja.regular.otf", "ja.txt"]);

  await eventually(() => player.page.evaluate(async () => Boolean(navigator.serviceWorker.controller && (await caches.match("index.html")))), true);
  server.close();
  player = await reload(player);
  await speaks(player, "ja");
});

scenario("a language that fails is owned up to, and a choice outlasts the address's", { ...DESKTOP, expectedErrors: /403/ }, async ({ open, reload }) => {
  const host = { ...ITCH, refuses: /ko\.bold/ };
  const server = await site.serve(site.folder, host);
  let player = await open(`${urlOf(server)}?lang=ko`);
  await player.sees(/한국어 could not be downloaded/);
  await speaks(player, "en");
  assert.equal(await player.page.evaluate(() => window.qbfHost.publicAddress()), urlOf(server), "a friend reads their own language");

  await choose(player, "en", "ru");
  await player.keys("Escape");
  await speaks(player, "ru");
  await eventually(() => player.page.url(), urlOf(server));
  player = await reload(player);
  await speaks(player, "ru");

  delete host.refuses;
  await choose(player, "ru", "ko");
  await player.keys("Escape");
  await speaks(player, "ko");
});

scenario("a download that stalls starts again", DESKTOP, async ({ context, open }) => {
  await context.route(/de\.txt/, () => {}, { times: 1 });
  await speaks(await open(`${site.url}?lang=de`), "de");
});

scenario("with storage denied, the reload after a lost context shows no English", DESKTOP, async ({ context, open }) => {
  await context.addInitScript(denyStorage);
  await context.addInitScript(noteTexts);
  const player = await open(site.url);
  await choose(player, "en", "de");
  await player.keys("Escape");
  await speaks(player, "de");
  await loseContext(player);
  await recovers(player);
  await speaks(player, "de");
  const texts = await player.page.evaluate(() => [...window.texts]);
  assert.deepEqual(["page-pitch", "more"].filter((id) => texts.includes(WORDS.en[id])), []);
});

scenario("a page that is sent in place of a font is not taken for one", DESKTOP, async ({ context, open }) => {
  const server = await site.serve(site.folder, ITCH);
  await context.route(/ko\.bold/, (route) => route.fulfill({ contentType: "text/html", body: "<!doctype html>" }));
  const player = await open(`${urlOf(server)}?lang=ko`);
  await player.sees(/한국어 could not be downloaded/);
  await speaks(player, "en");
});

scenario("English fetches no language, and a note from an input method brings its own fonts", DESKTOP, async ({ context, open }) => {
  const server = await site.serve(site.folder, ITCH);
  const player = await open(`${urlOf(server)}#7:${SHORT_GAME}`);
  const field = player.frame.locator("#text");
  await player.press("Review");
  await player.button("Summary").waitFor();
  await player.keys("w");
  await field.waitFor();
  assert.deepEqual(fetched(server), []);

  const devtools = await context.newCDPSession(player.page);
  const compose = (text) => devtools.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  const pressTaken = (key) => devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, code: key, windowsVirtualKeyCode: 229 });
  await compose("さくら");
  await pressTaken("Enter");
  await devtools.send("Input.insertText", { text: "サクラ" });
  await compose("ㅎ");
  await player.keys("Escape");
  await compose("");
  await devtools.send("Input.insertText", { text: " Анна" });
  assert.ok(await field.isVisible());
  await player.frame.locator("#save-text").click();
  await player.sees(/Note: サクラ Анна$/);
  const faces = ["greek-cyrillic.bold", "greek-cyrillic.regular", "greek-cyrillic.serif", "kana.bold", "kana.regular"];
  await eventually(() => fetched(server), faces.map((face) => `${face}.otf`));
});
