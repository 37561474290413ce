// Whole games through a real relay, which each test starts on the loopback address.

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { startRelay } from "../tools/relay.js";
import { DESKTOP, hasMoves, makeHideable, scenario, SHORT_GAME, site } from "./support.js";

const running = [];
afterEach(() => Promise.all(running.splice(0).map((program) => program.kill())));

function keep(program) {
  running.push(program);
  return program;
}

async function invite(host) {
  await host.activate(/^Invite a friend/);
  for (const label of ["Board: 7×7", "Invite"]) await host.press(label);
  await host.sees(/^qbf-invite\./, "#invite");
  return host.frame.locator("#invite").textContent();
}

/** Notifications are as on Android, where only the service worker may show one. */
function noteCalls() {
  window.calls = { sounds: 0, notifications: [], links: [] };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function () {
    window.calls.sounds++;
    start.call(this);
  };
  window.Notification = class {
    static permission = "default";
    static requestPermission = async () => (this.permission = "granted");
    constructor() {
      throw new TypeError("Illegal constructor");
    }
  };
  const showNotification = async (_, { body, data }) => {
    window.calls.notifications.push(body);
    window.calls.links.push(data);
  };
  if (navigator.serviceWorker) navigator.serviceWorker.getRegistration = async () => ({ showNotification, getNotifications: async () => [] });
}

/** The desktop game under a display of its own, with a way to press its keys. */
async function startDesktop(...words) {
  const screen = ["-displayfd", "1", "-noreset", "-screen", "0", "1280x800x24"];
  const [number] = await once(keep(spawn("Xvfb", screen, { stdio: ["ignore", "pipe", "ignore"] })).stdout, "data");
  const env = { ...process.env, DISPLAY: `:${String(number).trim()}`, WAYLAND_DISPLAY: undefined };
  const target = process.env.CARGO_TARGET_DIR ?? fileURLToPath(new URL("../../target", import.meta.url));
  const game = keep(spawn(join(target, "debug/qbf"), [...words, "--data-dir", join(site.root, "desktop")], { env, stdio: ["ignore", "pipe", "ignore"] }));
  const xdotool = (script) => promisify(execFile)("xdotool", script.split(" "), { env, timeout: 90_000 });
  await xdotool("search --sync --onlyvisible --name ^QBF$ windowsize 480 340 windowfocus --sync");
  return { printed: once(game.stdout, "data").then(String), keys: (keys) => xdotool(`key ${keys}`) };
}

scenario("a game between a foreign frame and a page, which follows it while hidden", DESKTOP, async ({ context, open, reload }) => {
  const relay = keep(await startRelay());
  const sockets = [];
  context.on("page", (page) => page.on("websocket", (socket) => sockets.push(socket.url())));
  const frame = `<iframe src="${site.url}?relay=${relay.url}" style="position:fixed;inset:0;width:100%;height:100%;border:0"></iframe>`;
  writeFileSync(join(site.root, "online.html"), `<!doctype html><link rel="icon" href="data:,">${frame}`);
  const host = await open(site.thirdParty.replace("portal.html", "online.html"));
  assert.deepEqual(sockets, []);
  const invitation = await invite(host);
  assert.equal(await host.button("Copy link").count(), 0, "a frame has no address of its own");
  assert.equal(await host.button("Notify me when it’s my move").count(), 0, "nor notifications");

  // Another origin, so that the two share no storage.
  const page = await context.newPage();
  for (const script of [makeHideable, noteCalls]) await page.addInitScript(script);
  let guest = await open(`${site.url.replace("127.0.0.1", "localhost")}?relay=${relay.url}#${invitation}`, page);
  await guest.button("Join").waitFor();
  assert.deepEqual(sockets, [`${relay.url}/`], "joining is the player’s own act");
  for (const label of ["Join", "More", "Invitation", "Notify me when it’s my move", "Done"]) await guest.press(label);
  await guest.sees(/^Waiting for your friend/);

  await guest.press("Home");
  await page.evaluate(() => window.hide(true));
  await host.tap("f6");
  await host.sees(/Your move was seen/);
  await guest.sees(/^● Your move against your friend/, "title");
  await page.waitForFunction(() => window.calls.links.length > 0, null, { polling: 100 });
  const { sounds, notifications } = await page.evaluate(() => window.calls);
  assert.deepEqual([sounds > 0, notifications], [true, ["Your move against your friend"]]);
  await page.evaluate(() => window.hide(false));
  await guest.sees(/^QBF/, "title");
  await page.evaluate(() => navigator.serviceWorker.dispatchEvent(new MessageEvent("message", { data: window.calls.links[0] })));
  await guest.sees(/^Switch to Red, or stay Blue/);

  guest = await reload(guest);
  for (const [index, square] of SHORT_GAME.entries()) {
    const mover = index % 2 ? guest : host;
    if (index === 0) continue;
    await mover.sees(index === 1 ? /^Switch to Red, or stay Blue/ : /^Your move/);
    await mover.tap(square);
  }
  await guest.sees(/^Your friend beat you/);
  await hasMoves(host, SHORT_GAME.join(" "));
  assert.deepEqual([...new Set(sockets)], [`${relay.url}/`]);
});

scenario("a game against the desktop, with the relay killed and restarted empty", { ...DESKTOP, expectedErrors: /WebSocket connection to 'ws:\/\/127\.0\.0\.1/ }, async ({ open }) => {
  const relay = keep(await startRelay());
  const host = await open(`${site.url}?relay=${relay.url}`);
  const invitation = await invite(host);
  await host.press("Share");
  const link = await host.frame.locator("#shared").inputValue();
  assert.equal(link, `${site.url}?relay=${relay.url}#${invitation}`);
  await host.frame.locator("#close-share-box").click();

  const desktop = await startDesktop(link, "--relay", relay.url);
  // C is Join, and does nothing once the dialog has gone.
  for (let tries = 0; /Nobody has joined/.test(await host.status()); tries++) {
    assert.ok(tries < 90, "the desktop never joined");
    await desktop.keys("c");
    await sleep(1000);
  }
  // After Esc, the first arrow shows the cursor on the last move.
  const answer = async (arrows) => {
    await host.sees(/Your move was seen/);
    await desktop.keys(`Escape Up ${arrows} Return`);
    await host.sees(/^Your move/);
  };
  await host.tap("f6");
  await answer("Left");

  await relay.kill();
  await host.tap("e5");
  await host.sees(/Your move is waiting\. No relay can be reached/);
  keep(await startRelay(relay.port));
  await answer("Left Up");
  await host.tap("e7");
  await answer("Right Right Down");
  await host.tap("g7");
  await hasMoves(host, SHORT_GAME.join(" "));
  await host.sees(/^You beat your friend/);
  const record = await Promise.race([desktop.printed, sleep(90_000, "the desktop printed nothing", { ref: false })]);
  assert.deepEqual(record.match(/\b[a-g][1-7]\b/g), SHORT_GAME);
});
