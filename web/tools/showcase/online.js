// Plays a game between a laptop and a phone, through a relay on the loopback address, and photographs both.

import { join } from "node:path";
import { startRelay } from "../relay.js";
import { listing, opening, PHONE, RAW, shoot, showsMoves } from "./studio.js";

/** @typedef {import("../browser.js").Player} Player */
/** @typedef {import("./studio.js").Studio} Studio */

const GAME = "9:e5,d5,e4,e3,e2,d6,f3,d3,e1,d7,e7,c7,f5,d1,g5,h5,g6,f7,g4,c5,f8,c4,c1,b7,b6,d8";

const LAPTOP = { width: 1000, height: 620 };
/** The moves are played in a window that is cheaper to draw. */
const SMALL = { width: 480, height: 340 };

/**
 * @param {Player} player
 * @param {string} name
 */
async function giveName(player, name) {
  await player.keys("n");
  await player.frame.locator("#text").fill(name);
  await player.frame.locator("#save-text").click();
  await player.button(new RegExp(name)).waitFor({ state: "attached" });
}

/** @param {Player} host */
async function invite(host) {
  await host.activate(/^Invite a friend/);
  for (const choice of ["Board: 9×9", /: 10\+10$/]) await host.activate(choice);
  await giveName(host, "Ana");
  await host.activate("Invite");
  await host.sees(/^qbf-invite\./, "#invite");
  return (await host.frame.locator("#invite").textContent()) ?? "";
}

/** @param {Player[]} players In the order of their turns. */
async function play(players) {
  for (const [index, square] of listing(GAME).split(" ").entries()) {
    await players[index % 2].activate(new RegExp(`^${square}, `));
    await showsMoves(players[(index + 1) % 2], opening(GAME, index + 1));
  }
}

/** @param {Studio} studio */
export async function online(studio) {
  const relay = await startRelay();
  try {
    const host = await studio.open({ device: { viewport: SMALL, deviceScaleFactor: 1.5 }, relay: relay.url });
    const guest = await studio.open({ device: PHONE, theme: "night", game: await invite(host), relay: relay.url });
    await guest.button("Join").waitFor();
    await giveName(guest, "Kenji");
    await guest.activate("Join");
    await host.sees(/^Place the root/);
    await play([host, guest]);

    await host.page.setViewportSize(LAPTOP);
    await host.activate("Greet");
    await host.activate(/^Nice move/);
    await guest.sees(/Nice move/);
    // At the same moment, so that their clocks agree.
    await Promise.all([shoot(host, join(RAW, "online-laptop.png")), shoot(guest, join(RAW, "online-phone.png"))]);
    await Promise.all([host.page.close(), guest.page.close()]);
  } finally {
    await relay.kill();
  }
}
